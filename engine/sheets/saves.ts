import type { FightRules } from '../rulesets/format';
import { isSameName } from '../rulesets/lookup';
import type { Character } from './character';
import { fieldsNamed } from './character';
import type { Field } from './field';
import { isNumbered, isRow } from './field';

// Which of a sheet's fields a save is rolled with, whoever names it and in whichever game's words.

const ABILITIES = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma'];

/** A stat block has the short name, a sheet may have either, and a GM types either. */
const SPELLINGS = [
  ...ABILITIES.map((name) => [name.slice(0, 3), name]),
  ['Fort', 'Fortitude'],
  ['Ref', 'Reflex'],
  ['Will'],
];

export const SAVE_NAMES = SPELLINGS.flat();

const spellingsOf = (stat: string) => SPELLINGS.find((names) => names.some((name) => isSameName(name, stat))) ?? [stat];

const isAbility = (stat: string) => spellingsOf(stat).some((name) => ABILITIES.includes(name));

/** “Dex save”, or else Reflex where the rules pair the two, or else “Dex”. */
export function saveFieldOf(character: Character, { fights }: FightRules, stat: string): Field | undefined {
  const own = spellingsOf(stat.replace(/ save$/i, ''));
  const paired = Object.entries(fights.save?.names ?? {}).filter((pair) =>
    pair.some((name) => own.some((each) => isSameName(each, name))),
  );
  const names = [...own, ...paired.flat().flatMap(spellingsOf)];
  return [...names.map((name) => `${name} save`), ...names.filter((name) => !isAbility(name)), ...names]
    .flatMap((name) => fieldsNamed(character, name))
    .find((field) => isNumbered(field) && !isRow(field));
}
