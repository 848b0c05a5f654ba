import { evaluate, nameKey } from '../checks/formula';
import type { Amount } from '../model/field';
import type { Sheet, UsualRules } from '../model/sheet';
import type { FightRules, Ruleset } from '../rulesets/format';
import { entryOf, isSameName, ranksOf } from '../rulesets/lookup';
import { rulesOfFight } from '../rulesets/usual';
import { sum } from '../values';
import { numeral, plural, signed, withPlainSigns } from '../words';
import { type Character, characterOf, fieldById, fieldsNamed, fieldWithRole, ticksPerMark } from './character';
import { edited, type SheetEdit } from './edits';
import { type Field, isNumbered, isRow, labelOf, movedBy, parentOf, withinRange } from './field';

// A ruleset's offers and costs are short lines, such as `Momentum +1`. They are read against sheets only when they are
// offered, since the field may be the player's own, the crew's, or one of the campaign's trackers.

/** A sheet that a roll may read and change. */
export interface Holder {
  id: string;
  name: string;
  character: Character;
}

/** Whoever rolls. */
export interface Roller extends Partial<Pick<Holder, 'id' | 'name'>> {
  /** With nobody's sheet, it is a blank one of the campaign's ruleset. */
  character: Character;
  /** The sheets that they share, which answer for any name that their own lacks. */
  shared?: Holder[];
  /** The campaign's trackers that hold a number and that they may see. */
  trackers?: { id: string; name: string; value: number; max?: number }[];
  /** They are in a fight, which goes by these rules unless their ruleset has its own. */
  fighting?: UsualRules;
}

export function fightRulesOf({ character, fighting }: Roller): FightRules | undefined {
  return rulesOfFight(character.ruleset, fighting);
}

export type Change = { words: string; isInFull: boolean; isIdle: boolean } & (
  | { person: string; edit: SheetEdit }
  | { tracker: string; by: number }
);

/** The id of the field that it changes. */
export const changedField = (change: Change) =>
  'edit' in change && change.edit.do !== 'put' ? change.edit.field : undefined;

export const inWords = (changes: readonly Change[]) => changes.map(({ words }) => words).join(', ');

interface ChangeLine {
  name: string;
  does: 'add' | 'set' | 'tick' | 'untick' | 'remove' | 'raise';
  amount?: Amount;
}

const VERBS: Record<string, ChangeLine['does']> = { not: 'untick', remove: 'remove', raise: 'raise' };

/** The name ends where a sign follows a space, so that "Self-doubt +1" has a name with a hyphen in it. */
export function readChange(written: string): ChangeLine {
  const line = withPlainSigns(written).trim();
  const [, name, sign, amount] =
    /^(.+?)(?:\s+|(?=[+=]|-\d))([-+=])\s*([\d@(-].*|\p{L}+\(.*|(?<=[=+]\s*)\p{L}.*)$/u.exec(line) ?? [];
  if (name && amount)
    return sign === '=' ? { name, does: 'set', amount } : { name, does: 'add', amount: `0${sign}${amount}` };
  const [, verb = '', rest = line] = /^(not|remove|raise)\s+(.+)$/i.exec(line) ?? [];
  return { name: rest, does: VERBS[verb.toLowerCase()] ?? 'tick' };
}

export const THIS = 'this';

/** The roller once these changes are made, so that a second cost is paid from what the first has left. */
export function afterChanges(roller: Roller, changes: readonly Change[]): Roller {
  const after = (id: string | undefined, character: Character) => {
    const edits = changes.flatMap((change) => ('edit' in change && change.person === id ? change.edit : []));
    return edits.length > 0
      ? characterOf(character.ruleset, edited(character.ruleset, character.sheet, edits))
      : character;
  };
  return {
    ...roller,
    character: after(roller.id, roller.character),
    shared: roller.shared?.map((holder) => ({ ...holder, character: after(holder.id, holder.character) })),
    trackers: roller.trackers?.map((each) => ({
      ...each,
      value: each.value + sum(changes.map((change) => ('by' in change && change.tracker === each.id ? change.by : 0))),
    })),
  };
}

export function holdersOf({ id, name = '', character, shared = [] }: Roller): Holder[] {
  return id === undefined ? shared : [{ id, name, character }, ...shared];
}

/** Their own, and then those that they share. */
export const charactersOf = ({ character, shared = [] }: Roller) => [
  character,
  ...shared.map((each) => each.character),
];

export function fieldOf(roller: Roller, id: string | undefined): Field | undefined {
  return charactersOf(roller)
    .map((character) => fieldById(character, id))
    .find(Boolean);
}

/** By the key of a name, from the roller's sheet, one that they share, or one of the ruleset's public trackers. */
export function numberFor(roller: Roller, key: string): number | undefined {
  const { character, trackers } = roller;
  const onSheet = charactersOf(roller)
    .map((each) => each.numberOf(key))
    .find((number) => number !== undefined);
  // A tracker of the GM's own must not take the place of a question that happens to have its name.
  const [, declared] = (!entryOf(character.ruleset.asks, key) && entryOf(character.ruleset.trackers, key)) || [];
  return (
    onSheet ?? (declared && !declared.secret ? trackers?.find(({ name }) => nameKey(name) === key)?.value : undefined)
  );
}

/** Each is a button, and is tried on the sheet before it is shown. */
const MOST_ROWS_OFFERED = 30;

/** What a line could change: one thing, or any one row where it names a list. `rolled` is the id of `this`. */
export function changesFor(
  written: string,
  roller: Roller,
  amountOf: (amount: Amount) => number,
  rolled?: string,
): Change[] {
  const line = readChange(written);
  const amount = line.amount === undefined ? 0 : amountOf(line.amount);
  for (const holder of holdersOf(roller)) {
    const found = targetsOf(line, holder.character, rolled)
      .slice(0, MOST_ROWS_OFFERED)
      .map((field) => changeOf(line, amount, field, holder));
    if (found.length > 0) return found;
  }
  const tracker = roller.trackers?.find(({ name }) => isSameName(name, line.name));
  if (!tracker || line.amount === undefined) return [];
  const range = { min: tracker.max === undefined ? undefined : 0, max: tracker.max };
  const wanted = line.does === 'set' ? amount : tracker.value + amount;
  const by = Math.round(withinRange(range, wanted)) - tracker.value;
  const words = wordsFor(tracker.name, line, amount);
  return [{ tracker: tracker.id, by, words, isInFull: withinRange(range, wanted) === wanted, isIdle: by === 0 }];
}

function targetsOf({ name, does }: ChangeLine, character: Character, rolled?: string): Field[] {
  const isThis = nameKey(name) === THIS;
  if (does === 'tick' || does === 'untick') {
    const lists = ({ type, options }: Field) => type === 'ticks' && options.some((each) => isSameName(each.name, name));
    const all = character.fields.filter(lists);
    return all.every(isRow) ? all : all.slice(0, 1);
  }
  const called = isThis ? [fieldById(character, rolled) ?? []].flat() : fieldsNamed(character, name);
  if (does === 'remove')
    return called.flatMap((each) => (each.type === 'list' ? each.rows : each)).filter(({ own }) => own);
  // A part, such as a companion's health, is meant only where no field of the sheet has that name.
  const [first] = called;
  if (!first) return [];
  return (first.type === 'list' ? first.rows : isRow(first) ? called : [first]).filter(isNumbered);
}

function wordsFor(name: string, { does }: ChangeLine, amount: number): string {
  return does === 'set' ? `${name} to ${numeral(amount)}` : `${name} ${signed(amount)}`;
}

function changeOf(line: ChangeLine, amount: number, field: Field, { id: person, character }: Holder): Change {
  const row = fieldById(character, parentOf(field));
  const owner = row && row.type !== 'list' ? `${row.name}’s ` : '';
  switch (line.does) {
    case 'remove':
      return {
        person,
        edit: { do: 'remove', field: field.id },
        words: `Remove ${field.name}`,
        isInFull: true,
        isIdle: false,
      };
    case 'raise': {
      const ranks = Object.keys(ranksOf(character.ruleset));
      const next = ranks[ranks.findIndex((each) => isSameName(each, field.shape.rank ?? '')) + 1];
      const rank = next ?? field.shape.rank;
      const edit: SheetEdit = { do: 'shape', field: field.id, change: { rank } };
      return { person, edit, words: `${field.name} to ${rank}`, isInFull: Boolean(next), isIdle: !next };
    }
    case 'tick':
    case 'untick': {
      const on = line.does === 'tick';
      const option = field.options.find(({ name }) => isSameName(name, line.name))?.name ?? line.name;
      const isIdle = field.on.includes(option) === on;
      const words = `${on ? 'Mark' : 'Clear'} ${owner}${option}`;
      return { person, edit: { do: 'tick', field: field.id, option, on }, words, isInFull: !isIdle, isIdle };
    }
    default: {
      const step = field.type === 'track' ? ticksPerMark(character, field) : 1;
      const wanted = line.does === 'add' ? movedBy(field, amount * step) : amount;
      const value = withinRange(field, wanted);
      const words = renumberingWords({ ...field, name: owner + field.name, value }, line, amount);
      return {
        person,
        edit: { do: 'set', field: field.id, value },
        words,
        isInFull: value === wanted,
        isIdle: value === field.value,
      };
    }
  }
}

/** Of a field as it will be. */
function renumberingWords({ name, type, shape, value }: Field, line: ChangeLine, amount: number): string {
  if (shape.steps) return `${name} to ${labelOf(shape.labels, value)}`;
  if (type !== 'track' || line.does !== 'add' || amount <= 0) return wordsFor(name, line, amount);
  if (!shape.rank) return `Mark ${name} +${plural(amount, 'tick')}`;
  return amount > 1 ? `Mark ${name} ×${amount}` : `Mark ${name}`;
}

/** A sheet with these edits, and with all that its ruleset says follows when they raise it from 0 hit points. */
export function editedInPlay(ruleset: Ruleset, sheet: Sheet, edits: readonly SheetEdit[]): Sheet {
  const after = edited(ruleset, sheet, edits);
  const lines = ruleset.fights?.fallen?.healed;
  const pointsOn = (each: Sheet) => fieldWithRole(characterOf(ruleset, each), 'hit points')?.value ?? 0;
  if (!lines || pointsOn(sheet) > 0 || pointsOn(after) <= 0) return after;
  return lines.reduce((now, line) => {
    const character = characterOf(ruleset, now);
    const amountOf = (amount: Amount) => evaluate(amount, (key) => character.numberOf(key) ?? 0);
    const [change] = changesFor(line, { id: '', character }, amountOf);
    return change && 'edit' in change && !change.isIdle ? edited(ruleset, now, [change.edit]) : now;
  }, after);
}
