import { isSecret } from '../../model/audience';
import { type Combatant, type Fight, isDown, labelOf, pointsOf } from '../../model/fight';
import type { LineContext, Suggestion } from '../../prompt/suggestion';
import { asChosen } from '../../prompt/suggestion';
import { problemOf } from '../../result';
import { check } from '../../schemas';
import type { Cast } from '../../sheets/cast';
import { capitalised, plural } from '../../words';
import { isRolled } from './rules/amount';
import type { RowChange } from './rules/apply';
import { changeCombatants, immunityOf } from './rules/apply';
import { blowInputSchema, rehearseBlow, standingOf } from './rules/blows';
import { type Change, changeSchema, isBlow, type TypedBlow } from './rules/change';
import { withName } from './rules/condition';
import { counted } from './rules/news';
import { rehearse } from './rules/rehearse';
import { AWKWARD_NAME } from './rules/roster';
import { playedBy } from './rules/row-rolls';
import { conditionsOf } from './rules/turns';

// What a line would do to the rows that it names, as a suggestion.

/** A line, and all that it is read against. */
export interface Line {
  text: string;
  fight: Fight;
  cast: Cast;
  context: LineContext;
}

/** What a line says happens, and the `words` in which it says so. */
export interface Happening {
  change: Change | TypedBlow;
  words: string;
}

/** The rows that a suggestion is for. Only several have an `aside`, which says who is left out. */
export interface Choice {
  rows: Combatant[];
  score: number;
  aside?: string;
  /** It tells a second choice from the first. */
  more?: string;
}

/** A command, and what came of rehearsing it. */
type Rehearsed = Omit<ReturnType<typeof rehearse>, 'problem'> &
  Pick<Suggestion, 'command' | 'input' | 'problem'> & {
    kind: string;
    /** The mask decides who is told. */
    usesMask: boolean;
    notesOn(one: Combatant): string[];
  };

/** A condition that they all have already is ended by its name. */
export function toggled(fight: Fight, rows: readonly Combatant[], change: RowChange): RowChange {
  const isBare = change.kind === 'condition' && (change.number ?? change.rounds ?? change.by) === undefined;
  if (change.kind !== 'cure' && !isBare) return change;
  const had = rows.map((one) => withName(conditionsOf(fight, one), change.name));
  const first = had.find(Boolean);
  return first && (!isBare || had.every(Boolean)) ? { kind: 'cure', name: first.name, secret: first.secret } : change;
}

function blow(
  { context, cast }: Line,
  rows: Combatant[],
  typed: Omit<TypedBlow, 'kind'> & { kind: string },
): Rehearsed {
  const { kind, amount, save, problem } = typed;
  const usesMask = save !== undefined && rows.some(({ hidden }) => !hidden);
  const audience = usesMask ? asChosen('move', context).audience : undefined;
  const input = { rows: rows.map(({ id }) => id), amount, heals: kind === 'heal' || undefined, save, audience };
  const rehearsed = rehearseBlow(context.head.board, cast, context.settings.dialect, input);
  const standing = standingOf(rehearsed.after, cast, rehearsed.after?.blows?.at(-1)?.id);
  return {
    ...rehearsed,
    kind,
    usesMask,
    command: 'dealBlow',
    input,
    problem: problem ?? problemOf(check(blowInputSchema, input)) ?? rehearsed.problem,
    notesOn: (one) => standing.find(({ row }) => row === one.id)?.notes ?? [],
  };
}

function changing({ context, cast, fight }: Line, rows: Combatant[], typed: RowChange, words: string): Rehearsed {
  // For a character, `hp 20` means what it does outside a fight, and leaves the maximum on her sheet alone.
  const setsPoints = typed.kind === 'max' && !/max/i.test(words) && rows.some((one) => playedBy(cast, one));
  const meant: RowChange =
    setsPoints && typed.max > 0 ? { kind: 'points', amount: `${typed.max}` } : toggled(fight, rows, typed);
  const usesMask = meant.kind === 'condition' && rows.some(({ hidden }) => !hidden);
  const change = usesMask ? { ...meant, secret: isSecret(asChosen('move', context).audience) } : meant;
  const ids = rows.map(({ id }) => id);
  const rehearsed = rehearse(context.head.board, context.settings.dialect, (copy, roll) =>
    changeCombatants(copy, ids, change, { roll, cast }),
  );
  let problem = problemOf(check(changeSchema, change)) ?? rehearsed.problem;
  // A name is public, so a number or a “hidden” must not end up in one by a slip.
  if (change.kind === 'rename' && !/["”]$/.test(words) && AWKWARD_NAME.test(change.name))
    problem = `Put “${change.name}” in quotes, if all of that is its name.`;
  if (change.kind === 'temp' && problem && rehearsed.told && rows.every(({ temp }) => temp))
    problem = 'Temporary hit points do not add up, and the greater stay. To set fewer, type temp =3.';
  return {
    ...rehearsed,
    kind: change.kind,
    usesMask,
    command: 'changeCombatant',
    input: { ids, change },
    problem,
    notesOn: (one) => (change.kind === 'condition' ? immunityOf(cast, one, change.name) : []),
  };
}

/** What is to be rolled, if anything is. The rehearsal's numbers are then not to be shown. */
function rollWords(change: Happening['change'], [first]: readonly Combatant[]): string | undefined {
  if (change.kind === 'blow') {
    const { amount, save } = change;
    const share = amount ? ` for ${save?.half ? 'half' : 'none'}` : '';
    const twice = save?.advantage && (save.advantage > 0 ? 'with advantage' : 'with disadvantage');
    return [amount && `damage ${amount}`, save && `${save.stat} save ${save.dc}${share}`, twice]
      .filter(Boolean)
      .join(', ');
  }
  const amount = 'amount' in change && (change.amount || (change.kind === 'initiative' && first?.rolls));
  return amount && isRolled(amount) ? `${change.kind} ${amount}` : undefined;
}

export function suggestionFor(
  line: Line,
  { rows, aside, more = '' }: Choice,
  { change, words }: Happening,
): Suggestion {
  const { told, news, after, problem, kind, usesMask, notesOn, command, input } =
    change.kind === 'blow' || isBlow(change) ? blow(line, rows, change) : changing(line, rows, change, words);
  const rolled = rollWords(change, rows);
  const pointsFor = (one: Combatant) => {
    const next = after?.order.find(({ id }) => id === one.id);
    if (rolled !== undefined) return pointsOf(one);
    if (!next || pointsOf(next) === pointsOf(one)) return '';
    return `${pointsOf(one) || 0} → ${pointsOf(next) || 0}${isDown(next) ? ', down' : ''}`;
  };
  const rowFor = (one: Combatant) => ({
    label: labelOf(one),
    text: [pointsFor(one), one.hidden && 'hidden', ...notesOn(one)].filter(Boolean).join(' · '),
  });
  const [first, second] = rows;
  const who = first && !second ? labelOf(first) : counted(rows);
  const isSeen = news || (rolled !== undefined && kind !== 'temp' && rows.some(({ hidden }) => !hidden));
  const usual = isSeen ? 'everyone' : 'gm';
  return {
    key: [kind, ...rows.map(({ id }) => id), ...(change.kind === 'condition' ? [change.name] : [])].join(' '),
    label: (rolled === undefined ? (told?.title ?? who) : `${who}: ${rolled}`) + more,
    veiledLabel: 'Change a combatant',
    sort: 'Fight',
    ...(aside === undefined && first
      ? { odds: pointsFor(first) || undefined, hint: capitalised(notesOn(first).join(', ')) || undefined }
      : {
          odds: plural(rows.length, 'combatant'),
          hint: aside || undefined,
          details: { kind: 'rows', rows: rows.map(rowFor) },
        }),
    audience: usesMask ? asChosen('move', line.context).audience : usual,
    tellsSecret: true,
    usesMask,
    problem: first ? problem : 'All of those are down.',
    command,
    input,
  };
}
