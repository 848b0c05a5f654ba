import { bandOf, TARGET } from '../checks/check';
import { nameKey } from '../checks/formula';
import { type Thrown, throwAgain, throwCheck } from '../checks/throw';
import type { Dice } from '../dice/source';
import type { EntryContent } from '../model/entry';
import { asList } from '../model/field';
import type { Attempt, Played } from '../model/sheet';
import { asFailure, Refusal } from '../result';
import { entryOf, isSameName } from '../rulesets/lookup';
import { present } from '../values';
import { defenceAgainst, type Target } from './aim';
import { type Prepared, prepare } from './attempt';
import { afterChanges, type Change, type Roller } from './changes';
import { throwDamage } from './damage';
import { type Fallen, judged, NO_DICE } from './judgement';
import type { NamedSpend } from './spends';
import { tellCheck } from './telling';

// Throwing a prepared attempt, and throwing or counting it again when something is spent on it. Nothing here changes a sheet.

export interface Outcome {
  content: EntryContent;
  fallen: Fallen;
}

const stored = ({ rolls }: Thrown) => rolls.map(({ name, total, kept, fell }) => ({ name, total, kept, fell }));

/** Its words read the sheet as it is once it has `paid`. */
function outcomeOf(paid: Roller, prepared: Prepared, fallen: Fallen, thrown: Thrown, dice: Dice): Outcome {
  const result = judged(paid, prepared, fallen);
  const damage = throwDamage(prepared, result, dice, fallen.damageFell);
  const told = tellCheck(prepared, fallen, result, thrown, damage);
  told.credit = prepared.move && told.words && paid.character.ruleset.credit?.footnote;
  return { fallen: { ...fallen, ...damage.kept }, content: { who: paid.name, ...told } };
}

/** For an attempt that is not plain dice. Its costs are the caller's to pay. */
export function play(
  roller: Roller,
  attempt: Attempt,
  prepared: Prepared,
  dice: Dice,
  { hidesTarget, targets }: { hidesTarget?: boolean; targets?: string[] } = {},
): Outcome {
  const values = prepared.values as Played['values'];
  const thrown = throwCheck(prepared.check ?? NO_DICE, values, dice);
  const fallen: Fallen = {
    attempt: { ...attempt, field: prepared.stat?.id },
    move: prepared.move?.name,
    values,
    rolls: stored(thrown),
    fighting: roller.fighting,
    targets,
    hidesTarget: (hidesTarget && (values[TARGET] ?? prepared.save) !== undefined) || undefined,
  };
  return outcomeOf(afterChanges(roller, prepared.costs), prepared, fallen, thrown, dice);
}

/** The attempt as it was made, with its spends paid for already. It may name a vow that has gone since. */
export function preparedFor(roller: Roller, { attempt, move }: Fallen): Prepared {
  const again = { ...attempt, spends: undefined };
  try {
    return prepare(roller, again);
  } catch (thrown) {
    asFailure(thrown);
    return prepare(roller, { ...again, move, field: undefined });
  }
}

/** The words by which a spend throws one die again. */
export const ONE_DIE = new Map([
  ['lowest', Math.min],
  ['highest', Math.max],
]);

/** The dice that stand, where `again` names faces or one die and not whole rolls. */
function standing({ rolls }: Fallen, again: string[]): Thrown {
  const words = again.filter((word) => !rolls.some(({ name }) => isSameName(name, word)));
  const bands = words.flatMap((word) => bandOf(word) ?? []);
  const left = rolls
    .flatMap(({ fell }) => fell)
    .filter(([, face]) => !bands.some(({ from, to }) => face >= from && face <= to));
  for (const pick of words.flatMap((word) => ONE_DIE.get(nameKey(word)) ?? [])) {
    const faces = left.map(([, face]) => face);
    left.splice(faces.indexOf(pick(...faces)), 1);
  }
  const kept = new Set(left);
  return { rolls: rolls.map((roll) => ({ ...roll, dice: [], fell: roll.fell.filter((die) => kept.has(die)) })) };
}

/** The dice and numbers once a spend has been made on them: what it adds, then what it throws again, then what it sets. */
export function respent(roller: Roller, prepared: Prepared, before: Fallen, spend: NamedSpend, dice: Dice) {
  const { amountOf } = judged(roller, prepared, before);
  const values = { ...before.values };
  for (const [name, amount] of Object.entries(spend.add ?? {}))
    values[nameKey(name)] = (entryOf(before.values, name)?.[1] ?? 0) + amountOf(amount);

  const again = spend.again === true ? before.rolls.map(({ name }) => name) : asList(spend.again || undefined);
  const thrown = throwAgain(prepared.check ?? NO_DICE, values, standing(before, again), again, dice);
  const attempt = { ...before.attempt, spends: [...(before.attempt.spends ?? []), spend.name] };
  const fallen: Fallen = { ...before, attempt, values, rolls: stored(thrown), damageFell: undefined };

  const now = judged(roller, prepared, fallen);
  const shifts = { ...before.shifts };
  for (const [name, amount] of Object.entries(spend.set ?? {}))
    shifts[nameKey(name)] =
      (entryOf(before.shifts, name)?.[1] ?? 0) + now.amountOf(amount) - now.amountOf(nameKey(name));
  return { thrown, fallen: { ...fallen, shifts } };
}

/** The result that takes the place of one on which something has been spent. `changes` are what that costs. */
export function replay(
  roller: Roller,
  before: Fallen,
  { spend, changes = [] }: { spend?: NamedSpend; changes?: Change[] },
  dice: Dice,
): Outcome {
  const prepared = preparedFor(roller, before);
  const { thrown, fallen } = respent(roller, prepared, before, present(spend), dice);
  return outcomeOf(afterChanges(roller, changes), prepared, fallen, thrown, dice);
}

/** The result that takes the place of one which is aimed afterwards, on the same dice. */
export function reaim(roller: Roller, before: Fallen, aimed: readonly Target[], dice: Dice): Outcome {
  if (aimed.length === 0) throw new Refusal('no-target', 'Say whom it is aimed at.');
  const prepared = preparedFor(roller, before);
  const defence = defenceAgainst(prepared, aimed);
  const { [TARGET]: _, ...others } = before.values;
  const values = defence === undefined ? others : { ...others, [TARGET]: defence };
  const thrown = throwAgain(prepared.check ?? NO_DICE, values, standing(before, []), [], dice);
  const targets = aimed.map(({ id }) => id);
  return outcomeOf(roller, prepared, { ...before, values, targets, hidesTarget: true }, thrown, dice);
}
