import type { Stats } from '../model/creature';
import type { Held } from '../model/field';
import { FIGHT_LIMITS } from '../model/fight';
import type { OpenSheet } from '../model/sheet';
import { Refusal } from '../result';
import { NO_RULESET } from '../rulesets/lookup';
import { characterOf } from '../sheets/character';
import { requireDice } from '../sheets/dice';
import { heldId } from '../sheets/field';
import { changesBetween } from '../sheets/readings';
import { canonicalJson } from '../values';
import { numeral, signed, wholeNumberIn, withPlainSigns } from '../words';

// What the GM changes in a creature's numbers. Stats remember which fields those were, so that a stat block can be read
// again without undoing any.

/** Each field and row by its id, without the rows that it holds. */
function byId(fields: readonly Held[], parent?: string): [string, string][] {
  return fields.flatMap((held): [string, string][] => {
    const { rows = [], ...own } = held;
    const id = heldId(held, parent);
    return [[id, canonicalJson(own)], ...byId(rows, id)];
  });
}

function differing(one: OpenSheet, other: OpenSheet): string[] {
  const before = new Map(byId(one.fields));
  const after = new Map(byId(other.fields));
  return [...new Set([...before.keys(), ...after.keys()])].filter((id) => before.get(id) !== after.get(id));
}

function marked<Own extends Stats>(stats: Own, sheet: OpenSheet, ids: readonly string[]): Own {
  const corrected = [...new Set([...(stats.corrected ?? []), ...ids])];
  return { ...stats, sheet, corrected: corrected.length > 0 ? corrected : undefined };
}

/** With a sheet that was changed by hand. */
export function correctedTo<Own extends Stats>(stats: Own, sheet: OpenSheet): Own {
  return marked(stats, sheet, differing(stats.sheet, sheet));
}

/** `fields`, but with those that `ids` name as they are in `others`. */
function taking(fields: readonly Held[], others: readonly Held[], ids: readonly string[], parent?: string): Held[] {
  const own = new Map(fields.map((held) => [heldId(held, parent), held]));
  const other = new Map(others.map((held) => [heldId(held, parent), held]));
  return [...new Set([...own.keys(), ...other.keys()])].flatMap((id) => {
    const rows = taking(own.get(id)?.rows ?? [], other.get(id)?.rows ?? [], ids, id);
    const held = ids.includes(id) ? other.get(id) : (own.get(id) ?? (rows.length > 0 ? other.get(id) : undefined));
    return !held ? [] : held.rows || rows.length > 0 ? { ...held, rows } : held;
  });
}

/** A fresh reading of a stat block, with all that was corrected in the one that is kept. */
export function withCorrections<Own extends Stats>(fresh: Own, kept: Stats): Own {
  const fields = taking(fresh.sheet.fields, kept.sheet.fields, kept.corrected ?? []);
  return correctedTo(fresh, { ...fresh.sheet, fields });
}

/** With whatever differs between the readings of its text `before` and `after` an edit. The rest stays as it is. */
export function readAgain<Own extends Stats>(stats: Own, before: OpenSheet, after: OpenSheet): Own {
  const fields = taking(stats.sheet.fields, after.fields, differing(before, after));
  return correctedTo(stats, { ...stats.sheet, fields });
}

/** The three numbers that a row in a fight takes from its creature. */
export const FIGHT_NUMBERS = [
  { role: 'defence', name: 'Armour class', least: 0, most: 999, example: '15' },
  { role: 'hit points', name: 'Hit points', least: 1, most: FIGHT_LIMITS.points, example: '22 or 4d8+4' },
  { role: 'initiative', name: 'Initiative', least: -999, most: 999, example: '+2' },
] as const;
export type FightNumber = (typeof FIGHT_NUMBERS)[number];

/** As it is typed. It is empty if it was not found. */
export function numberOn({ fields }: OpenSheet, { role }: FightNumber): string {
  const held = fields.find((each) => each.role === role);
  const number = role === 'hit points' ? held?.max : held?.value;
  if (typeof number !== 'number') return held?.dice ?? String(number ?? '');
  return role === 'initiative' ? signed(number) : numeral(number);
}

function heldFrom({ role, least, most, example }: FightNumber, name: string, typed: string): Held {
  const number = wholeNumberIn(typed);
  if (number !== undefined && number >= least && number <= most)
    return role === 'hit points'
      ? { name, type: 'meter', role, max: number }
      : { name, type: 'stat', role, value: number };
  if (number !== undefined) throw new Refusal('out-of-range', `It can be ${numeral(least)} to ${numeral(most)}.`);
  const dice = withPlainSigns(typed).replaceAll(' ', '');
  if (role === 'defence' || !/^\d*d\d+(?:[-+]\d*d?\d+)*$/i.test(dice))
    throw new Refusal('bad-number', `Type a number, such as ${example}.`);
  requireDice(dice);
  return { name, type: 'roll', role, dice };
}

/** With that number as it was typed, or without it if nothing was. Throws a Refusal. */
export function withNumber(sheet: OpenSheet, which: FightNumber, typed: string): OpenSheet {
  const old = sheet.fields.find(({ role }) => role === which.role);
  const now = typed.trim() ? [heldFrom(which, old?.name ?? which.name, typed)] : [];
  return {
    ...sheet,
    fields: old ? sheet.fields.flatMap((held) => (held === old ? now : held)) : [...now, ...sheet.fields],
  };
}

/** "Armour class 16 · Hit points 98", without what was not found. */
export function numbersLine(sheet: OpenSheet): string {
  return FIGHT_NUMBERS.flatMap((which) =>
    numberOn(sheet, which) ? `${which.name} ${numberOn(sheet, which)}` : [],
  ).join(' · ');
}

/** What differs between two of a creature's sheets, in words. */
export function changesIn(before: OpenSheet, after: OpenSheet): string[] {
  return changesBetween(characterOf(NO_RULESET, before), characterOf(NO_RULESET, after)).map(({ words }) => words);
}
