import type { Creature, Stats } from '../../../model/creature';
import { NO_RULESET } from '../../../rulesets/lookup';
import { characterOf, fieldWithRole } from '../../../sheets/character';
import { clamp } from '../../../values';
import type { Entrant } from './joining';
import { initiativeOn, pointsOn } from './sheet-rows';

type Numbers = Pick<Entrant, 'hp' | 'armour' | 'initiative'>;

/** What a creature brings to a fight. Hit points may be dice, and a number that its sheet lacks is undefined. */
export function numbersOfCreature({ sheet }: Stats): Numbers {
  const character = characterOf(NO_RULESET, sheet);
  const defence = fieldWithRole(character, 'defence');
  const quickness = fieldWithRole(character, 'initiative');
  const bonus = Math.trunc(quickness?.number ?? 0);
  return {
    hp: pointsOn(character)?.max?.toString() ?? fieldWithRole(character, 'hit points')?.shape.dice,
    armour: defence && clamp(Math.floor(defence.number), 0, 999),
    initiative: quickness?.type === 'stat' ? `d20${bonus > 0 ? '+' : ''}${bonus || ''}` : initiativeOn(character),
  };
}

/** Whatever is `typed` overrides a creature's own numbers. */
export function withNumbersOf(own: Numbers, typed: Entrant): Entrant {
  const { hp = own.hp, armour = own.armour, initiative = own.initiative } = typed;
  return { ...typed, hp, armour, initiative };
}

/** A creature as `joinFight` takes it. */
export function entrantFrom({ name, text, sheet, rules }: Creature, typed: Partial<Entrant> = {}): Entrant {
  const entrant = { ...typed, name: typed.name ?? name, copies: typed.copies ?? 1 };
  return { ...withNumbersOf(numbersOfCreature({ sheet }), entrant), creature: { name, text, sheet, rules } };
}
