import { SCORE, TARGET } from '../checks/check';
import type { Thrown } from '../checks/throw';
import type { EntryContent } from '../model/entry';
import { asList } from '../model/field';
import { groupedBy } from '../values';
import { numeral, signed } from '../words';
import type { Prepared } from './attempt';
import type { Damage } from './damage';
import { labelOf } from './field';
import type { Fallen, Judgement } from './judgement';
import { answerWords } from './questions';

// A check as the journal tells it.

/** "Prowl · Desperate · Push" */
function titleOf({ title, questions, plus }: Prepared, { attempt, hidesTarget }: Fallen): string {
  const answers = questions.filter(({ key }) => !(hidesTarget && key === TARGET)).map(answerWords);
  const spent = Array.from(groupedBy(attempt.spends ?? [], String), ([name, { length }]) =>
    length > 1 ? `${name} ×${length}` : name,
  );
  return [title, ...answers, plus, ...spent].filter(Boolean).join(' · ');
}

/** A move that has no check tells its own words. */
function passagesOf({ check, move }: Prepared, result: Judgement): { text: string; isSecret: boolean }[] {
  const all = (check ? result.sequels : asList(move)).flatMap(({ text = [] }) =>
    typeof text === 'string' ? { text, when: undefined } : text,
  );
  return all
    .filter(({ when }) => result.holds(when))
    .map(({ text, when }) => ({ text: result.withAmounts(text), isSecret: result.tellsTarget(when, text) }));
}

export const addsStat = ({ check }: Prepared) =>
  check !== undefined && /[-+]\s*@stat\b/i.test(JSON.stringify([check.roll, check.score]));

/** With no check, its dice are the result, or else the save that it calls for. A DC is kept as any target is. */
function tellAction({ save }: Prepared, { hidesTarget }: Fallen, { rows, dice }: Damage): Partial<EntryContent> {
  const dc = save && `DC ${numeral(save.dc)}`;
  const called = save && `${save.stat} save${hidesTarget ? '' : `, ${dc}`}`;
  const secret = dc && hidesTarget ? { changes: [dc] } : undefined;
  if (rows.length === 0) return { outcome: called, secret };
  const words = save && `${called}. A success takes ${save.half ? 'half' : 'none'}.`;
  return { outcome: rows.map(({ text }) => text).join(', '), dice, words, secret };
}

export function tellCheck(
  prepared: Prepared,
  fallen: Fallen,
  result: Judgement,
  thrown: Thrown,
  damage: Damage,
): EntryContent {
  const { check, move } = prepared;
  if (!move) return { title: titleOf(prepared, fallen), ...tellAction(prepared, fallen, damage) };
  const { score, outcome, flags } = result;
  const label = labelOf(check?.labels, score);
  const scored = label ? `${label} (${signed(score)})` : numeral(score);
  const hidesScore = outcome && result.tellsTarget(SCORE);
  const passages = passagesOf(prepared, result);
  const textsOf = (isSecret: boolean) => passages.filter((each) => each.isSecret === isSecret).map(({ text }) => text);
  const secrets = [
    // A row's defence is written in no entry, since one can be revealed or whispered to a chat.
    ...(fallen.targets ? [] : [`Against ${numeral(fallen.values[TARGET] ?? 0)}`]),
    ...(hidesScore ? [`Score ${scored}`] : []),
    ...textsOf(true),
  ];
  return {
    title: titleOf(prepared, fallen),
    outcome: check && (outcome?.name ?? scored),
    tone: outcome ? outcome.tone : flags.find(({ tone }) => tone)?.tone,
    score: outcome && !hidesScore ? scored : undefined,
    bonus: prepared.stat && addsStat(prepared) ? fallen.values.stat : undefined,
    flags: flags.length > 0 ? flags.map(({ name, tone }) => ({ name, tone })) : undefined,
    dice: thrown.rolls.flatMap((roll) => roll.dice),
    rows: damage.rows,
    words: textsOf(false).join('\n').trim() || undefined,
    secret: fallen.hidesTarget && secrets.length > 0 ? { changes: secrets } : undefined,
  };
}
