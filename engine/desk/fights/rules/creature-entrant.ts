import type { Creature, Stats } from '../../../model/creature';
import { NO_RULESET } from '../../../rulesets/lookup';
import { characterOf, fieldWithRole } from '../../../sheets/character';
import { clamp } from '../../../values';
import type { Entrant } from './joining';
import { initiativeOn, pointsOn } from './sheet-rows';

/** What a creature brings to a fight. Hit points may be dice, and a number that its sheet lacks is undefined. */
export function numbersOfCreature({ sheet }: Stats): Pick<Entrant, 'hp' | 'armour' | 'initiative'> {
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

/** A creature as `joinFight` takes it. Whatever is `typed` overrides its own name and numbers. */
export function entrantFrom({ name, text, sheet, rules }: Creature, typed: Partial<Entrant> = {}): Entrant {
  const own = numbersOfCreature({ sheet });
  return {
    ...typed,
    name: typed.name ?? name,
    copies: typed.copies ?? 1,
    hp: typed.hp ?? own.hp,
    armour: typed.armour ?? own.armour,
    initiative: typed.initiative ?? own.initiative,
    creature: { name, text, sheet, rules },
  };
}
