import type { Dice } from '../dice/source';
import { asList } from '../model/field';
import { asFailure, Refusal } from '../result';
import type { DeclaredOffer } from '../rulesets/format';
import { offerOf } from '../rulesets/lookup';
import { tableIdOf } from '../rulesets/tables';
import { numeral, signed } from '../words';
import type { Prepared } from './attempt';
import {
  afterChanges,
  type Change,
  changedField,
  changesFor,
  fieldOf,
  holdersOf,
  inWords,
  type Roller,
} from './changes';
import { fieldNamed } from './character';
import { isCalled, labelOf } from './field';
import { type Fallen, type Judgement, judged } from './judgement';
import { moveNamed } from './moves';
import { preparedFor, respent } from './play';
import { costOf, isAfter, type NamedSpend, spendsFor } from './spends';

// What follows a result. It is worked out afresh each time, and nothing is applied until it is pressed.

/** One press after a result. */
export type Offer = { key: string; label: string } & (
  | { kind: 'spend'; hint?: string }
  /** One that is `taken` stays in its place, so that the next button does not slide under a second press. */
  | { kind: 'change'; taken: boolean }
  | { kind: 'table'; table: string }
  /** A result's damage, to its targets. Pressing another of these corrects the one that is `taken`. */
  | { kind: 'damage'; taken: boolean }
  /** It is followed with one target, or with `many`. */
  | { kind: 'aim'; many: boolean }
  /** These two only open something: the roll of a move, and the adding of a row to a list. */
  | { kind: 'move'; move: string }
  | { kind: 'row'; person: string; list: string }
);

/** Whether it stays on offer once its roller has rolled again, as the attacks of a multiattack need. */
export const isLasting = ({ kind }: Offer) => kind === 'damage' || kind === 'aim';

export type Taken = Pick<Offer, 'key' | 'label'>;

/** An offer, with what its press would do. `modifier` is added to a table's roll. */
export type Following = { offer: Offer; changes?: Change[]; spend?: NamedSpend; modifier?: number };

interface Result extends Judgement {
  roller: Roller;
  prepared: Prepared;
  fallen: Fallen;
  /** Whoever is offered these may not know its target. */
  isBlind: boolean;
}

/** `taken` are the changes that have been made already. Once one has, the result stands, and nothing more can be spent on it. */
export function following(roller: Roller, fallen: Fallen, taken: readonly Taken[], seesTarget: boolean): Following[] {
  const prepared = preparedFor(roller, fallen);
  const isBlind = fallen.hidesTarget === true && !seesTarget;
  const result: Result = { ...judged(roller, prepared, fallen), roller, prepared, fallen, isBlind };
  const declared = [...result.sequels, ...asList(prepared.move)].flatMap(({ offers = [] }) => offers);
  const offers = declared.flatMap((each, place) => {
    const done = taken
      .filter(({ key }) => key.startsWith(`${place} `))
      .map((one): Following => ({ offer: { ...one, kind: 'change', taken: true } }));
    const open = offered(each, `${place}`, result).filter(
      ({ offer, changes }) =>
        !done.some((one) => one.offer.key === offer.key) && !changes?.every(({ isIdle }) => isIdle),
    );
    return [...done, ...open].sort((one, other) => (one.offer.key < other.offer.key ? -1 : 1));
  });
  // The check and its move may both offer the same thing.
  const distinct = offers.filter(
    ({ offer }, place) => offers.findIndex((each) => each.offer.label === offer.label) === place,
  );
  return [...(taken.length > 0 ? [] : spendsAfter(result)), ...distinct];
}

const UNTHROWN: Dice = {
  roll() {
    throw new Refusal('needs-dice', 'It throws dice.');
  },
};

/** What a spend would make of the result, where no die has to be thrown to know. */
function foreseen(spend: NamedSpend, { roller, prepared, fallen, isBlind }: Result): Judgement | undefined {
  try {
    return isBlind ? undefined : judged(roller, prepared, respent(roller, prepared, fallen, spend, UNTHROWN).fallen);
  } catch (thrown) {
    asFailure(thrown);
    return undefined;
  }
}

function spendsAfter(result: Result): Following[] {
  const { roller, prepared, fallen, amountOf, holds } = result;
  const all = prepared.check ? spendsFor(roller, [prepared.checkName, prepared.move?.name]) : [];
  const spent = all.filter(({ name }) => fallen.attempt.spends?.includes(name)).map(({ family }) => family);
  return all
    .filter((spend) => isAfter(spend) && (spend.repeat || !spent.includes(spend.family)))
    .flatMap((spend): Following[] => {
      if (result.isBlind && result.tellsTarget(...asList(spend.cost), ...Object.values({ ...spend.add, ...spend.set })))
        return [];
      const changes = costOf(spend, 1, { roller, amountOf, rolled: fallen.attempt.field }, holds);
      if (!changes) return [];
      const after = foreseen(spend, result);
      const isIdle = after?.outcome !== undefined && after.outcome.name === result.outcome?.name;
      // One that can be repeated may get there in two presses.
      if (isIdle && !spend.repeat) return [];
      const words = after && ((!isIdle && after.outcome?.name) || labelOf(prepared.check?.labels, after.score));
      // A bare number would run into a name such as "Invoke for +2".
      const label = after ? `${spend.name}: ${words?.toLowerCase() ?? `total ${numeral(after.score)}`}` : spend.name;
      const hint = inWords(changes) || spend.text;
      return [{ offer: { key: `spend ${spend.name}`, kind: 'spend', label, hint }, changes, spend }];
    });
}

/** A line alone is a move, a table or a list if one has that name, and otherwise a change. */
function offered(declared: DeclaredOffer, key: string, result: Result): Following[] {
  const { roller, fallen } = result;
  const { ruleset } = roller.character;
  const { name, when, table, add = 0, for: fields, do: does } = offerOf(declared);
  const lines = asList(does ?? (table === undefined ? name : undefined));
  const rolled = fieldOf(roller, fallen.attempt.field);
  const isForRolled = !fields || asList(fields).some((each) => rolled && isCalled(rolled, each));
  if (!result.holds(when) || !isForRolled || (result.isBlind && result.tellsTarget(name, add, ...lines))) return [];

  const label = name && result.withAmounts(name);
  const [only = ''] = lines.length === 1 ? lines : [];
  const move = moveNamed(ruleset, only);
  if (move) return [{ offer: { key, kind: 'move', label: label ?? move.name, move: move.name } }];
  const found = tableIdOf(ruleset, table ?? only);
  if (found) {
    const modifier = Math.round(result.amountOf(add)) || undefined;
    const usual = modifier ? `${found.name} ${signed(modifier)}` : found.name;
    return [{ offer: { key, kind: 'table', label: label ?? usual, table: found.id }, modifier }];
  }
  for (const { id: person, character } of holdersOf(roller)) {
    const list = fieldNamed(character, only);
    if (list?.type === 'list')
      return [{ offer: { key, kind: 'row', label: label ?? `Add to ${list.name}`, person, list: list.id } }];
  }
  return changesOffered(lines, key, label, result);
}

/** Where the first line names a list, each of its rows is an offer. Each later line reads the sheet as those before leave it. */
function changesOffered(
  [first, ...later]: string[],
  key: string,
  name: string | undefined,
  result: Result,
): Following[] {
  const read = (line: string, roller: Roller) => changesFor(line, roller, result.amountOf, result.fallen.attempt.field);
  const ways = first === undefined ? [] : read(first, result.roller);
  return ways.map((way) => {
    const changes = [way];
    for (const line of later) changes.push(...read(line, afterChanges(result.roller, changes)).slice(0, 1));
    const label = name === undefined ? inWords(changes) : ways.length === 1 ? name : `${name}: ${way.words}`;
    return { offer: { key: `${key} ${changedField(way) ?? ''}`, kind: 'change', label, taken: false }, changes };
  });
}
