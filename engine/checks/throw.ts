import { constantOf } from '../dice/arithmetic';
import { facesOf } from '../dice/faces';
import type { Formula, Part, Term } from '../dice/formula';
import { checkDiceCount } from '../dice/limits';
import { parseDice } from '../dice/parse';
import { rollKeeping } from '../dice/roll';
import type { Dice } from '../dice/source';
import type { Batch } from '../model/batch';
import type { Die } from '../model/entry';
import { unwrap } from '../result';
import { groupedBy, present, range } from '../values';
import { type Check, numbersOf, rollsFor, type Values } from './check';
import { nameKey, withNumbers } from './formula';

/** Each die's sides and face, in the order in which they were thrown, so that a roll can be worked out again. */
type Fell = [sides: number, face: number][];

export interface Thrown {
  rolls: { name: string; total: number; kept: number[]; dice: Die[]; fell: Fell }[];
}

/** Always in Roll20's dialect, since a ruleset must mean the same at every table. Throws a Refusal. */
export function diceWith(dice: string, values: Values): Formula {
  return unwrap(parseDice(withNumbers(dice, numbersOf(values)), 'roll20', true));
}

/** All its rolls are asked for at once. Throws a Refusal for dice that cannot be rolled. */
export function throwCheck(check: Check, values: Values, dice: Dice): Thrown {
  return throwAgain(check, values, { rolls: [] }, [], dice);
}

/**
 * The check once more, with these values and the dice that fell before. Only the rolls named in `again` are thrown
 * anew, and any dice that the values add.
 */
export function throwAgain(check: Check, values: Values, before: Thrown, again: readonly string[], dice: Dice): Thrown {
  const standing = before.rolls.filter(({ name }) => !again.map(nameKey).includes(nameKey(name)));
  const rolls = rollsFor(check, values).map(([name, text]) => {
    const formula = diceWith(text, values);
    const unused = [...(standing.find((roll) => roll.name === name)?.fell ?? [])];
    const opening = termsOf(formula.root).flatMap((term) => openingDice(term, name));
    for (const die of opening) die.face = takeFace(unused, die.sides);
    return { name, formula, unused, opening };
  });
  const areNamed = rolls.length > 1;
  const wanted = rolls.flatMap(({ opening }) => opening.filter(({ face }) => face === undefined));
  checkDiceCount(wanted.length);
  // Fate dice and coins are typed as signs, and so cannot share a batch with numbers.
  for (const together of groupedBy(wanted, ({ symbols }) => symbols).values()) {
    const faces = dice.roll(batchOf(together, areNamed));
    together.forEach((die, place) => {
      die.face = faces[place];
    });
  }
  return {
    rolls: rolls.map(({ name, formula, unused, opening }) => {
      const fell: Fell = opening.map(({ sides, face }) => [sides, present(face)]);
      const roll = (batch: Batch): number[] => {
        if (opening[0]?.label === batch.label) return opening.splice(0, batch.count).map(({ face }) => present(face));
        const faces = range(1, batch.count).flatMap(() => takeFace(unused, batch.sides) ?? []);
        const label = areNamed ? `${name}: ${batch.label}` : batch.label;
        if (faces.length < batch.count)
          faces.push(...dice.roll({ ...batch, label, count: batch.count - faces.length }));
        for (const face of faces) fell.push([batch.sides, face]);
        return faces;
      };
      const rolled = rollKeeping(formula.root, { roll });
      if (areNamed) for (const die of rolled.dice) die.label ??= name;
      return { name, ...rolled, fell };
    }),
  };
}

export function takeFace(unused: Fell, sides: number): number | undefined {
  const place = unused.findIndex(([own]) => own === sides);
  return place < 0 ? undefined : unused.splice(place, 1)[0]?.[1];
}

/** In the order in which they are rolled. */
function termsOf(part: Part): Term[] {
  switch (part.kind) {
    case 'dice':
      return [...termsOf(part.count), ...(typeof part.sides === 'string' ? [] : termsOf(part.sides)), part];
    case 'negative':
    case 'brackets':
      return termsOf(part.inner);
    case 'operation':
      return [part.left, part.right].flatMap(termsOf);
    case 'call':
      return part.inputs.flatMap(termsOf);
    case 'group':
      return part.items.flatMap(termsOf);
    case 'pool':
      return part.terms.flatMap(termsOf);
    default:
      return [];
  }
}

/** A die that is sure to be thrown, whatever the others show. */
interface OpeningDie {
  roll: string;
  label: string;
  sides: number;
  symbols?: string;
  face?: number;
}

function openingDice(term: Term, roll: string): OpeningDie[] {
  const count = constantOf(term.count);
  const size = typeof term.sides === 'string' ? term.sides : constantOf(term.sides);
  if (count === undefined || size === undefined) return [];
  const { sides, digits, symbols } = facesOf(size);
  return range(1, Math.round(count) * digits).map(() => ({ roll, label: term.text, sides, symbols }));
}

function batchOf(dice: OpeningDie[], areNamed: boolean): Batch {
  const eachSides = dice.map(({ sides }) => sides);
  const sides = Math.max(...eachSides);
  const symbols = dice[0]?.symbols;
  const label = Array.from(
    groupedBy(dice, (die) => die.sides),
    ([size, { length }]) => (symbols ? `${length}d${size === 3 ? 'F' : 'c'}` : `${length}d${size}`),
  ).join(' and ');
  return {
    label,
    count: dice.length,
    sides,
    ...(eachSides.some((own) => own !== sides) && { eachSides }),
    ...(areNamed && { names: dice.map(({ roll }) => roll) }),
    ...(symbols && { symbols }),
  };
}
