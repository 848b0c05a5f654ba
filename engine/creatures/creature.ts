import { CREATURE_LIMITS, type Creature } from '../model/creature';
import type { Held } from '../model/field';
import { FIGHT_LIMITS } from '../model/fight';
import { ABILITIES, type Block, type Label, type Part, unshouted } from './parts';
import { type Attack, readActions } from './rows';
import { writtenOut } from './written';

export interface ReadCreature extends Creature {
  ac?: number;
  hp?: number;
  /** A bonus. */
  initiative?: number;
  attacks: Attack[];
  lacks: ('name' | 'hit points' | 'armour class' | 'initiative')[];
  /** What was kept only as text, in sentences. */
  unread: string[];
}

type Find = (label: Label) => string;

const numberIn = (pattern: RegExp, text: string) => {
  const found = pattern.exec(text)?.[1];
  return found === undefined ? undefined : Number(found.replace(/[, ]/g, '')) + 0;
};
const bonusIn = (text: string) => numberIn(/^([-+] ?\d{1,2}|0|\d{1,2}(?= \(\d))(?![\dd])/, text);
const diceIn = (text: string) =>
  /^(?:[1-9]\d{0,2})?d[1-9]\d{0,2}(?: ?[-+] ?\d{1,4})?(?!\d)/i.exec(text)?.[0].replaceAll(' ', '').toLowerCase();

const stat = (name: string, value: number | undefined, more?: Partial<Held>): Held[] =>
  value === undefined ? [] : [{ name, type: 'stat', ...more, value }];

/** Of `22/30`, the most. `5 + five times its level` is no number. */
function hitPointsIn(text: string): number | undefined {
  const hp = numberIn(
    /^(?:\(\w+\) |\d{1,7} ?\/ ?)?(\d{1,3}(?:,\d{3})+|\d+)(?![\dd]|[.,]\d| \d{3}\b| ?[+×] | ?\/ ?\d| times)/i,
    text,
  );
  return hp && hp <= FIGHT_LIMITS.points ? hp : undefined;
}

/** Older games print a falling armour class, and then the rising one in square brackets. */
const armourIn = (text: string) => numberIn(/^(?:\d{1,2} ?\[(?=\d{1,2}\]))?(\d{1,2})(?![\dd]| ?\+ | plus)/, text);

function initiativeOf(find: Find, dexterity: number | undefined): Held[] {
  const role = 'initiative';
  const said = find(role);
  const bonus = bonusIn(said.replace(/^1?d20 ?(?=[-+])/, ''));
  if (bonus !== undefined) return stat('Initiative', bonus, { role });
  // Other dice, or a place in the order that is not rolled.
  const dice = diceIn(said) ?? /^\d{1,2}$/.exec(said)?.[0];
  if (dice) return [{ name: 'Initiative', type: 'roll', role, dice }];
  return find('fortitude')
    ? stat('Perception', bonusIn(find('perception')), { role })
    : stat('Initiative', dexterity, { role });
}

function abilitiesOf(parts: readonly Part[], find: Find): Held[] {
  const given = parts.flatMap((part) => (part.type === 'abilities' ? part.abilities : []));
  const each = ABILITIES.map((name) => {
    const { modifier, save } = given.find((ability) => ability.name === name) ?? {};
    const listed = numberIn(new RegExp(`\\b${name}[a-z]{0,9}:? ?([-+] ?\\d{1,2})(?!\\d)`, 'i'), find('saves'));
    return { name, modifier, save: listed ?? save };
  });
  return [
    ...each.flatMap(({ name, modifier }) => stat(name, modifier)),
    ...each.flatMap(({ name, modifier, save }) => (save === modifier ? [] : stat(`${name} save`, save))),
    ...stat('Fortitude', bonusIn(find('fortitude')), { aka: 'Fort' }),
    ...stat('Reflex', bonusIn(find('reflex')), { aka: 'Ref' }),
    ...stat('Will', bonusIn(find('will'))),
  ];
}

function defencesOf(find: Find): Held[] {
  const texts = [
    ['Weaknesses', 'weaknesses', [find('weaknesses')]],
    ['Resistances', 'resistances', [find('resistances')]],
    ['Immunities', 'immunities', [find('immunities'), find('conditions')]],
  ] as const;
  return texts.flatMap(([name, role, groups]) => {
    const said = groups.filter((group) => /\p{L}/u.test(group) && !/^none$/i.test(group));
    // Further words make a whole group conditional, so conditions join only a group that has none.
    const value = said
      .join(/;|\w \w/.test(said[0] ?? '') ? '; ' : ', ')
      .toLowerCase()
      .slice(0, 1000);
    return value ? [{ name, type: 'text', role, value }] : [];
  });
}

/** Cairn's attributes are worn down as hit points are, and its Armor is taken from damage. */
function cairnFields(parts: readonly Part[]): Held[] {
  const values = new Map(parts.flatMap((part) => (part.type === 'cairn' ? [[part.name, part.value]] : [])));
  return [...values].flatMap(([name, value]): Held[] =>
    name.startsWith('ARM') ? stat('Armor', value) : [{ name, type: 'meter', max: value, value }],
  );
}

/** `otherwise` names one that has no name of its own. */
export function creatureOf({ name, parts, unread: cause }: Block, otherwise: string): ReadCreature {
  const labels = parts.filter((part) => part.type === 'label');
  const find: Find = (label) => labels.find((part) => part.label === label)?.text ?? '';
  // The first edition has these saves too, and an initiative of its own.
  const isPathfinder = find('fortitude') !== '' && find('initiative') === '';

  const hp = hitPointsIn(find('hp'));
  const hitDice = diceIn(find('hp'));
  const defence = armourIn(find('ac'));
  const abilities = abilitiesOf(parts, find);
  const dexterity = abilities.find((field) => field.name === 'Dex')?.value;
  const initiative = initiativeOf(find, typeof dexterity === 'number' ? dexterity : undefined);
  const cairn = cairnFields(parts);
  const numbers: Held[] = [
    ...(hp ? [{ name: 'Hit points', type: 'meter', role: 'hit points', max: hp } as const] : []),
    ...(hitDice ? [{ name: 'Hit points', type: 'roll', role: 'hit points', dice: hitDice } as const] : []),
    ...stat('Armour class', defence, { role: 'defence' }),
    ...initiative,
    ...cairn,
    ...abilities,
    ...defencesOf(find),
  ];
  const { fields, attacks, unread } = readActions(parts, isPathfinder, numbers);

  if (cause) unread.push(cause);
  const text = writtenOut(parts, isPathfinder);
  if (text.length > CREATURE_LIMITS.text) unread.push('Its text was cut short at 50,000 characters.');
  const ac = defence ?? cairn.find((field) => field.name === 'Armor')?.value;
  const bonus = initiative[0]?.value;
  const lacks: ReadCreature['lacks'] = [];
  if (!name) lacks.push('name');
  if (!hp && !hitDice) lacks.push('hit points');
  if (defence === undefined && cairn.length === 0) lacks.push('armour class');
  if (initiative.length === 0 && cairn.length === 0) lacks.push('initiative');
  return {
    name: (unshouted(name) || otherwise).slice(0, FIGHT_LIMITS.name).trim(),
    text: text.slice(0, CREATURE_LIMITS.text),
    ...(isPathfinder && { rules: 'four-degrees' }),
    sheet: { plain: true, fields: [...numbers, ...fields] },
    ...(typeof ac === 'number' && { ac }),
    ...(hp && { hp }),
    ...(typeof bonus === 'number' && { initiative: bonus }),
    attacks,
    lacks,
    unread,
  };
}
