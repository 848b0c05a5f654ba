import { ABILITIES, type Ability } from './parts';

// A PDF's small capitals come apart, as in "S tr".
const NAME = 's ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?';
const PIECE = new RegExp(`(${NAME})(?![a-z])|([-+] ?\\d{1,2}|\\d{1,2})(?!\\d)`, 'gi');
const FILLER = /\b(?:mod(?:ifier)?|save|saving throw|score|stat|ability)s?\b|[\s|().,;:/—–-]/gi;

/** A modifier after its score says nothing new. */
const BRACKETED = /(?<=[\d)] ?(?:\| )?)\( ?[-+]? ?\d{1,2} ?\)/g;

/** It holds nothing but the names of abilities, numbers, and the headings of their columns. */
export const isOfAbilities = (line: string) => line.length < 300 && !line.replace(PIECE, ' ').replace(FILLER, '');

export const modifierOf = (score: number) => Math.floor((score - 10) / 2);

const isScore = (number: string) => /^\d/.test(number);

/** Of a score, a modifier and a save, or of the first one or two, or of a modifier alone. */
function abilityOf(name: Ability['name'], numbers: string[]): Ability[] {
  const [first, , third] = numbers;
  if (first === undefined || numbers.length > 3) return [];
  if (!isScore(first)) return [{ name, modifier: Number(first) }];
  // A save without a sign may have lost its minus.
  const save = third && !isScore(third) ? Number(third) : undefined;
  return [{ name, score: Number(first), modifier: modifierOf(Number(first)), save }];
}

/** Each run of names shares the numbers that follow it, which is how rows, columns and alternating lines all read. */
export function abilitiesIn(text: string): Ability[] {
  const runs: { names: Ability['name'][]; numbers: string[] }[] = [];
  for (const [, word, number] of text.replace(BRACKETED, ' ').matchAll(PIECE)) {
    const name = ABILITIES.find((each) => word?.replace(' ', '').toLowerCase().startsWith(each.toLowerCase()));
    if (name && runs.at(-1)?.numbers.length !== 0) runs.push({ names: [], numbers: [] });
    if (name) runs.at(-1)?.names.push(name);
    else if (number) runs.at(-1)?.numbers.push(number.replace(' ', ''));
  }
  return runs.flatMap(({ names, numbers }) => {
    const each = numbers.length / names.length;
    if (!Number.isInteger(each)) return [];
    const scoresComeFirst = numbers.slice(0, names.length).every(isScore);
    const ownerOf = (at: number) => (scoresComeFirst ? at % names.length : Math.floor(at / each));
    const numbersAt = (place: number) => numbers.filter((_, at) => ownerOf(at) === place);
    return names.flatMap((name, place) => abilityOf(name, numbersAt(place)));
  });
}
