import { judge, rollsFor, TARGET } from '../../checks/check';
import { namesIn } from '../../checks/formula';
import { throwCheck } from '../../checks/throw';
import { diceFrom } from '../../dice/source';
import { GM_ONLY, maySee, type Viewer } from '../../model/audience';
import type { Die, EntryContent, Row, Tone } from '../../model/entry';
import { outcomeWords } from '../../model/entry';
import type { Answer, Callee, RollCall } from '../../model/roll-call';
import { awaitedBy, hidesTarget, isBlind } from '../../model/roll-call';
import { asFailure, Refusal } from '../../result';
import type { Prepared } from '../../sheets/attempt';
import type { Cast } from '../../sheets/cast';
import type { Roller } from '../../sheets/changes';
import { judged, NO_DICE } from '../../sheets/judgement';
import { STAT } from '../../sheets/moves';
import { type Following, following } from '../../sheets/offers';
import type { Outcome } from '../../sheets/play';
import { answerIn, answerWords } from '../../sheets/questions';
import { groupedBy } from '../../values';
import { listed, numeral } from '../../words';
import { rollerOfPlayed } from '../fights/rules/following';

// What one person's roll came to, and the one entry that tells all of them.

/** `isSilent` is for a roll that the GM made with no bonus to go by, and `best` is the way's. */
export function answerOf(
  roller: Roller,
  prepared: Prepared,
  { content, fallen }: Outcome,
  isSilent = false,
  best?: string,
): Answer {
  const { score: total, outcome } = judged(roller, prepared, fallen);
  const { attempt } = fallen;
  const asked = prepared.questions.filter(({ key }) => key !== TARGET);
  const lacksStat = isSilent && asked.some((each) => each.key === STAT && answerIn(attempt, each) === undefined);
  const how = [
    best ?? (prepared.stats.length > 1 && prepared.stat?.name),
    ...asked.map((each) => answerWords(each.key === STAT && !each.options ? { ...each, name: 'Gave' } : each)),
    lacksStat && 'No bonus known',
    attempt.plus,
    ...new Set(attempt.spends),
  ];
  return {
    ...{ outcome: content.outcome ?? numeral(total), tone: outcome?.tone, score: content.score, total },
    ...{ flags: content.flags, dice: content.dice, words: content.words },
    how: how.filter(Boolean).join(' · ') || undefined,
  };
}

/** A total is judged as if its dice were neither best nor worst. One that cannot decide alone waits for the GM's word. */
function judgedAsTotal({ check = NO_DICE, values, questions }: Prepared, total: number) {
  const read = namesIn((check.outcomes ?? []).map(({ when }) => when).join(' '));
  if (rollsFor(check, values).length !== 1 || (read.includes(STAT) && questions.some(({ key }) => key === STAT)))
    return undefined;
  const middling = diceFrom((sides) => Math.ceil(sides / 2));
  const rolls = throwCheck(check, values, middling).rolls.map((roll) => ({ ...roll, total }));
  return check.outcomes?.[judge({ ...check, score: total }, values, { rolls }).outcome ?? -1];
}

/** What the GM says that someone rolled. An outcome alone keeps the dice that it overrules. */
export function answerGiven(prepared: Prepared, given: { total?: number; outcome?: string }, before?: Answer): Answer {
  const chosen = prepared.check?.outcomes?.find(({ name }) => name === given.outcome);
  if (given.outcome !== undefined && !chosen)
    throw new Refusal('unknown-outcome', `“${given.outcome}” is no outcome of that roll.`);
  if (given.total === undefined) {
    const { total, dice, how } = before ?? {};
    const score = before?.score ?? (before?.tone || total === undefined ? undefined : numeral(total));
    return { outcome: chosen?.name ?? '', tone: chosen?.tone, score, total, dice, how };
  }
  const { total } = given;
  const outcome = chosen ?? judgedAsTotal(prepared, total);
  if (!outcome) return { outcome: numeral(total), total };
  return { outcome: outcome.name, tone: outcome.tone, score: numeral(total), total };
}

/** What may be spent on an answer or follows from it, as after any check. */
export function offersAfter(cast: Cast, call: RollCall, { answer }: Callee, viewer: Viewer): Following[] {
  const isGm = maySee(viewer, GM_ONLY);
  if (!answer?.played || (isBlind(call) && !isGm)) return [];
  try {
    const roller = rollerOfPlayed(cast, answer.played, viewer);
    return roller ? following(roller, answer.played, answer.taken ?? [], isGm) : [];
  } catch (thrown) {
    asFailure(thrown);
    return [];
  }
}

const faceOf = ({ sides, face }: Die) => (sides === 'F' ? ['−', '0', '+'][face + 1] : numeral(face));

function rowOf({ name: label, answer }: Callee, closed?: boolean): Row {
  if (!answer) return { label, text: closed ? 'did not roll' : 'has not rolled' };
  const { dice = [], how, tone } = answer;
  const faces = dice.length > 1 && `[${dice.map(faceOf).join(' ')}]`;
  const hint = [how, faces].filter(Boolean).join(' ') || undefined;
  return { label, text: outcomeWords(answer) ?? '', hint, tone, die: faces ? undefined : dice[0] };
}

const VERDICTS: Record<Tone | 'none', string> = { good: 'passed', mixed: 'mixed', bad: 'failed', none: 'rolled' };

/** "2 passed, 1 failed, 1 to roll" */
export function tallyOf(call: RollCall, isTold = true): string {
  const answers = call.called.flatMap(({ answer }) => answer ?? []);
  const verdicts = groupedBy(answers, ({ tone }) => VERDICTS[(isTold && tone) || 'none']);
  const counts = Object.values(VERDICTS).map((verdict) => [verdicts.get(verdict)?.length, verdict] as const);
  return [...counts, [awaitedBy(call).length, call.closed ? 'did not roll' : 'to roll']]
    .flatMap(([count, verdict]) => (count ? `${count} ${verdict}` : []))
    .join(', ');
}

/** With its target, only if that is no secret. */
export function titleOf(call: RollCall): string {
  const { subject, target } = call;
  return target === undefined || hidesTarget(call) ? subject.title : `${subject.title} against ${numeral(target)}`;
}

export function tellCall(call: RollCall): EntryContent {
  const { called, closed, target, secret } = call;
  const against = target !== undefined && hidesTarget(call) ? [`Against ${numeral(target)}`] : undefined;
  const rowsOf = (some: readonly Callee[]) => some.map((one) => rowOf(one, closed));
  const told = { title: titleOf(call), provisional: !closed || undefined };
  if (secret !== 'results') {
    const words = called.length === 1 ? called[0]?.answer?.words : undefined;
    return { ...told, outcome: tallyOf(call), rows: rowsOf(called), words, secret: against && { changes: against } };
  }
  const rolled = called.filter(({ answer }) => answer);
  return {
    ...told,
    outcome: tallyOf(call, false),
    rows: rowsOf(awaitedBy(call)),
    changes: rolled.length > 0 ? [`Rolled in secret: ${listed(rolled.map(({ name }) => name))}`] : undefined,
    secret: rolled.length > 0 || against ? { rows: rowsOf(rolled), changes: against } : undefined,
  };
}
