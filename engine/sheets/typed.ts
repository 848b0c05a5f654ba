import { nameKey } from '../checks/formula';
import type { Dialect } from '../model/dialect';
import { type Held, heldSchema, NO_CHECK, SHEET_LIMITS } from '../model/field';
import { asFailure, Refusal, unwrap } from '../result';
import { choicesFor, isSameName, ranksOf } from '../rulesets/lookup';
import { check } from '../schemas';
import { range } from '../values';
import { capitalised, changed, numeral, signed, wholeNumberIn } from '../words';
import { amountOn, BLANK_SHEET, type Character, characterOf, fieldById, fieldNamed, fieldWithRole } from './character';
import { edited, editSchema, type SheetEdit } from './edits';
import { type Field, isLoneTick, isNumbered, labelOf, parentOf, roleNamed, TICKS_IN_BOX, typeOf } from './field';
import { isRollable } from './moves';
import { type Phrase, phrasesIn, type Said, saidIn } from './phrases';
import { readingOf } from './readings';

// `phrases.ts` reads what was typed. This decides what each phrase means for one character.

export interface TypedField {
  typed: string;
  /** The field, or the row, as it will be. */
  field: Field;
  isNew: boolean;
  /** "Dex +3", or "Stress 2/9 → 4/9". */
  words: string;
}

export interface Typed {
  fields: TypedField[];
  /** For `editSheet` or `createCharacter`. They leave out what was not understood, and cannot be refused for it. */
  edits: SheetEdit[];
  unread: { typed: string; why: string }[];
  /** The character once the edits are made. */
  after: Character;
}

const among = (names: string) => (name: string) => names.split(' ').includes(nameKey(name));
const isTally = among('xp experience gold gp silver sp coin coins credits money ammo rations');
const isNeverRolled = among('level lvl speed age prof proficiency proficiencybonus tier dc spelldc');
const isProse = among('notes note look looks appearance background backstory description bio concept personality');
const isList = among('gear equipment inventory items spells feats features aspects stunts languages assets');
const isConditions = among('conditions condition');

const MODIFIER = 'floor((@value - 10) / 2)';
const LONGEST_ROW = 40;
const MOST_PHRASES = SHEET_LIMITS.fields + SHEET_LIMITS.rows;

/** Typed or pasted lines as changes to a character. It never throws. */
export function readTyped(character: Character, text: string, dialect: Dialect = 'roll20'): Typed {
  const { ruleset } = character;
  const typed: Typed = { fields: [], edits: [], unread: [], after: character };
  const phrases =
    text.length > SHEET_LIMITS.characters
      ? undefined
      : phrasesIn(text, {
          ranks: Object.keys(ranksOf(ruleset)),
          isField: (name) => fieldNamed(character, name) !== undefined,
          isList: (name) => fieldLike(character, name)?.type === 'list' || isList(name),
          isProse: (name) => fieldNamed(character, name)?.shape.long ?? isProse(name),
        });
  if (!phrases || phrases.length > MOST_PHRASES)
    return { ...typed, unread: [{ typed: text, why: 'That is more than a sheet holds.' }] };
  // `Stealth +7` is worked back from the other fields, and `HP 9/22` is compared with them, so those are set first.
  const isDerived = ({ name, said }: Phrase) => said.is === 'number' && readsOthers(fieldMeant(character, name));
  for (const phrase of [...phrases.filter((each) => !isDerived(each)), ...phrases.filter(isDerived)]) {
    try {
      const before = typed.after;
      const { edits, about } = meaningOf(before, phrase, dialect);
      if (typed.edits.length + edits.length > MOST_PHRASES) refuse('That is more than a sheet holds.');
      for (const edit of edits) if (edit.do === 'put') unwrap(check(heldSchema, edit.field));
      const after = characterOf(ruleset, edited(ruleset, before.sheet, edits));
      const field = after.fields.find((each) => !fieldById(before, each.id) && !about) ?? fieldById(after, about?.id);
      if (!field) refuse('The sheet has that already.');
      typed.fields.push({ typed: phrase.typed, field, isNew: !about, words: previewOf(field, about) });
      typed.edits.push(...edits);
      typed.after = after;
    } catch (thrown) {
      typed.unread.push({ typed: phrase.typed, why: asFailure(thrown).error.message });
    }
  }
  const placeOf = (one: { typed: string }) => phrases.findIndex((phrase) => phrase.typed === one.typed);
  typed.fields.sort((one, other) => placeOf(one) - placeOf(other));
  return typed;
}

function refuse(why: string): never {
  throw new Refusal('unread', why);
}

function readsOthers(field: Field | undefined): boolean {
  return /@(?!value\b)/i.test(`${field?.shape.formula} ${field?.shape.max}`);
}

/** A field's value as it would be typed. */
export function typedReading(field: Field): string {
  const { type, shape, value, number } = field;
  if (type === 'track') return [shape.rank, readingOf(field)].filter(Boolean).join(', ');
  if (type === 'ticks') return isLoneTick(field) ? (number ? 'yes' : 'no') : readingOf(field) || 'none';
  if (type !== 'stat') return readingOf(field);
  const label = labelOf(shape.labels, value);
  if (shape.formula !== undefined && !readsOthers(field)) return `${numeral(value)} (${signed(number)})`;
  const isPlain = !isRollable(field) || (!field.own && shape.formula === undefined && (field.min ?? -1) >= 0);
  return `${isPlain ? numeral(number) : signed(number)}${label ? ` (${label})` : ''}`;
}

function previewOf(field: Field, was: Field | undefined): string {
  const now = typedReading(field);
  const before = was && typedReading(was);
  if (before !== undefined && before !== now && isNumbered(field)) return changed(field.name, before, now);
  return now === '' ? field.name : `${field.name}${isNumbered(field) || field.type === 'roll' ? '' : ':'} ${now}`;
}

interface Meaning {
  edits: SheetEdit[];
  /** The field that the sheet has already. */
  about?: Field;
}

const adding = (field: Held, list?: Field): Meaning => ({ edits: [{ do: 'put', field, in: list?.id }] });

function changing(about: Field, keys: Omit<Held, 'name'>): Meaning {
  const field = { name: about.shape.name, type: about.type, ...keys };
  return { about, edits: [{ do: 'put', field, in: parentOf(about) }] };
}

const listOf = ({ fields }: Character, type: Field['type']) =>
  fields.find((field) => field.type === 'list' && typeOf(field.shape.row ?? {}, 'text') === type);

/** `Init` and `Armor Class` find the fields with those roles, whatever they are called. */
function fieldMeant(character: Character, name: string): Field | undefined {
  const role = roleNamed(name);
  return fieldNamed(character, name) ?? (role && fieldWithRole(character, role));
}

/** `Vow` finds Vows. */
const fieldLike = (character: Character, name: string) =>
  fieldNamed(character, name) ?? [fieldNamed(character, `${name}s`)].find((field) => field?.type === 'list');

function meaningOf(
  character: Character,
  { typed, name, said, under }: Phrase,
  dialect: Dialect,
  known = fieldMeant(character, name),
): Meaning {
  const list = [under === undefined ? undefined : fieldLike(character, under)].find((each) => each?.type === 'list');
  switch (said.is) {
    case 'number':
      return known ? renumbered(character, known, said) : adding(numbered(capitalised(name), said), list);
    case 'dice': {
      const keys = { dice: said.dice, ...(dialect !== 'roll20' && { dialect }) };
      const labelled = known && numberLabelled(known, said.dice);
      if (known && labelled !== undefined) return changing(known, { value: labelled });
      if (known?.type === 'roll' || known?.type === 'stat') return changing(known, keys);
      const attacks = said.dice.includes(';') ? listOf(character, 'roll') : undefined;
      return adding({ name: capitalised(name), type: 'roll', ...keys }, list ?? attacks);
    }
    case 'track': {
      // `Look: tall, dangerous` only ends in a rank.
      const text = [under === undefined ? known : fieldNamed(character, under)].find((each) => each?.type === 'text');
      if (text && typed.includes(':')) return changing(text, { value: typed.slice(typed.indexOf(':') + 1).trim() });
      const keys = {
        ...(said.rank && { rank: said.rank }),
        ...(said.boxes !== undefined && { value: said.boxes * TICKS_IN_BOX + (said.ticks ?? 0) }),
      };
      if (known?.type === 'track') return changing(known, keys);
      return adding({ name: capitalised(name), type: 'track', ...keys }, list ?? listOf(character, 'track'));
    }
    case 'tick':
      return (
        ticking(character, name, said.on) ??
        adding({ name: capitalised(name), type: 'ticks', value: said.on ? [capitalised(name)] : [] })
      );
    case 'words':
      return worded(character, name, said, dialect, known);
    default:
      return bare(character, name);
  }
}

function numbered(name: string, { value, max, modifier, isSigned, aside }: Said & { is: 'number' }): Held {
  const base = { name, value, ...(aside && { text: aside }) };
  if (max !== undefined && value > max) refuse(`${name} can be ${numeral(max)} at most.`);
  if (max !== undefined || roleNamed(name) === 'hit points') return { ...base, type: 'meter', max: max ?? value };
  if (modifier === Math.floor((value - 10) / 2)) return { ...base, type: 'stat', formula: MODIFIER };
  if (modifier !== undefined) return { name, type: 'stat', value: modifier, text: numeral(value) };
  if (isTally(name) && !isSigned) return { ...base, type: 'meter' };
  return { ...base, type: 'stat', ...(isNeverRolled(name) && { check: NO_CHECK }) };
}

function renumbered(character: Character, known: Field, said: Said & { is: 'number' }): Meaning {
  const { value, max, modifier, isSigned } = said;
  const { name, type, shape } = known;
  if (type === 'text') return changing(known, { value: said.typed });
  if (type === 'track') return changing(known, { value: value * TICKS_IN_BOX });
  if (type === 'roll' && isSigned) return changing(known, { dice: `d20${value < 0 ? '' : '+'}${value}` });
  if (!isNumbered(known)) refuse(`${name} holds no number.`);
  if (max !== undefined) return changing(known, { type: 'meter', value, max });
  if (shape.role === 'hit points' && value > (known.max ?? value)) return changing(known, { value, max: value });
  if (shape.formula === undefined) {
    if (modifier === undefined) return changing(known, { value });
    const { name: _, ...keys } = numbered(name, said);
    return changing(known, known.own ? keys : { value: modifier });
  }
  const { formula } = shape;
  if (!isSigned && !readsOthers(known) && /@value\b/i.test(String(formula))) return changing(known, { value });
  const least = Math.max(known.min ?? 0, -100);
  const held = [
    known.value,
    ...range(least, Math.min(known.max ?? 100, least + 200)),
    ...range(known.min ?? -100, -1),
  ].find((each) => amountOn({ ...known, value: each }, formula, character.numberOf) === value);
  if (held === undefined) refuse(`${name} is worked out from other fields, and comes to ${signed(known.number)}.`);
  return changing(known, { value: held });
}

function numberLabelled({ shape }: Field, words: string): number | undefined {
  const found = Object.entries(shape.labels ?? {}).find(([, label]) => isSameName(label, words));
  return found && Number(found[0]);
}

function ticking({ fields }: Character, name: string, on: boolean): Meaning | undefined {
  for (const about of fields) {
    const option = about.type === 'ticks' && about.options.find((each) => isSameName(each.name, name));
    if (option) return { about, edits: [{ do: 'tick', field: about.id, option: option.name, on }] };
  }
  return undefined;
}

/** Words alone: one of the sheet's ticks, one of the ruleset's choices, or a field and its value, as `Fight Great`. */
function bare(character: Character, words: string): Meaning {
  const ticked = ticking(character, words, true);
  if (ticked) return ticked;
  for (const field of character.fields) {
    const isChoice = choicesFor(character.ruleset, field.shape.name).some(({ name }) => isSameName(name, words));
    if (field.type === 'list' && isChoice && !fieldNamed(character, words))
      return { ...adding({ name: words }, field), about: field };
    const parts = words.split(' ');
    const rest = parts.slice(field.name.split(' ').length).join(' ');
    if (!rest || !isSameName(words.slice(0, -rest.length), field.name)) continue;
    const value = field.type === 'text' ? rest : numberLabelled(field, rest);
    if (value !== undefined) return changing(field, { value });
  }
  if (/[-+−] ?\d*d\d/.test(words)) refuse('Roll those dice first, and then type what they came to.');
  return refuse('Give it a number, dice, or words after a colon, as in Dex +3 or Look: tall.');
}

function ticksIn(words: string, field: Field): string[] {
  if (/^(?:no|none|)$/i.test(words)) return [];
  return isLoneTick(field) ? [field.name] : words.split(/, */).filter(Boolean);
}

/** An item of a list. In one of plain rows, `torches 3` is only a name. */
function rowFrom(item: string, list: Field | undefined, { ruleset }: Character, dialect: Dialect): Held {
  const phrase = saidIn(item, Object.keys(ranksOf(ruleset)));
  const { said } = phrase;
  const isCounted =
    said.is === 'number' && (said.max !== undefined || typeOf(list?.shape.row ?? {}, 'text') !== 'text');
  if (said.is === 'words') return { name: phrase.name, type: 'text', value: said.words };
  if (!isCounted && said.is !== 'dice' && said.is !== 'track') return { name: item };
  const [edit] = meaningOf(characterOf(ruleset, BLANK_SHEET), phrase, dialect).edits;
  return edit?.do === 'put' ? edit.field : { name: item };
}

/**
 * For a line of an outline, whose place says what it is about: the `field` of its name, or else a new row in `parent`.
 * Throws a Refusal for one that means nothing.
 */
export function editsForLine(
  character: Character,
  { name, words, field, parent }: { name: string; words: string; field?: Field; parent?: Field },
): SheetEdit[] {
  const line = words ? `${name}: ${words}` : name;
  if (!field && parent) {
    const row = rowFrom(line, parent, character, 'roll20');
    return adding(unwrap(check(heldSchema, row)), parent).edits;
  }
  if (!field) {
    const { edits, unread } = readTyped(character, line);
    return unread[0] ? refuse(unread[0].why) : edits;
  }
  if (field.type === 'list')
    return words ? worded(character, name, { is: 'words', words, items: words.split(/, */) }, 'roll20').edits : [];
  if (field.type === 'text' || field.type === 'ticks') {
    const value = field.type === 'text' ? words : ticksIn(words, field);
    return [unwrap(check(editSchema, { do: 'set', field: field.id, value }))];
  }
  return meaningOf(character, saidIn(`Field: ${words}`, Object.keys(ranksOf(character.ruleset))), 'roll20', field)
    .edits;
}

function worded(
  character: Character,
  name: string,
  said: Said & { is: 'words' },
  dialect: Dialect,
  known = fieldLike(character, name),
): Meaning {
  const { words, items } = said;
  const rowOf = (item: string) => rowFrom(item, known, character, dialect);
  if (!known) {
    const base = { name: capitalised(name) };
    if (isConditions(name))
      return adding({ ...base, type: 'ticks', role: 'conditions', value: items.map(capitalised) });
    const areRows = items.length > 1 && items.every((item) => item.length <= LONGEST_ROW) && !isProse(name);
    // Resistances are one text, in which a semicolon matters.
    if ((!areRows || roleNamed(name)) && !isList(name))
      return adding({ ...base, type: 'text', value: words, ...(isProse(name) && { long: true }) });
    return adding({
      ...base,
      type: 'list',
      rows: [...new Map(items.map((item) => [nameKey(item), rowOf(item)])).values()],
    });
  }
  if (known.type === 'text') return changing(known, { value: words });
  if (known.type === 'list')
    return { about: known, edits: items.map((item) => ({ do: 'put', in: known.id, field: rowOf(item) })) };
  if (isLoneTick(known)) return changing(known, { value: ticksIn(words, known) });
  if (known.type === 'ticks')
    return {
      about: known,
      edits: ticksIn(items.join(), known).map((item) => ({
        do: 'tick',
        field: known.id,
        option: capitalised(item),
        on: true,
      })),
    };
  const value =
    numberLabelled(known, words) ??
    (isNumbered(known) ? wholeNumberIn(words.replace(/ ?(?:ft|feet|m)\.?$/, '')) : undefined);
  return value === undefined
    ? refuse(`${known.name} takes ${known.type === 'roll' ? 'dice' : 'a number'}.`)
    : changing(known, { value });
}
