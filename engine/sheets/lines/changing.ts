import { conditionWorded } from '../../model/condition';
import { EXACT, matcher } from '../../prompt/names';
import { asFailure, problemOf } from '../../result';
import type { ConditionRule } from '../../rulesets/format';
import { entryOf, restsOf, spelledOut } from '../../rulesets/lookup';
import { check, nameSchema } from '../../schemas';
import { canonicalJson } from '../../values';
import { folded, listed, listedFew, plural, shortened, wholeNumberIn, withPlainSigns } from '../../words';
import { type Holder, holdersOf, type Roller } from '../changes';
import { type Character, characterOf, fieldWithRole } from '../character';
import { edited, refills, type SheetEdit } from '../edits';
import { type Field, isNumbered, namesOfField, TICKS_IN_BOX } from '../field';
import { isRollable } from '../moves';
import { changesBetween, readingOf } from '../readings';
import { readTyped, type Typed, typedReading } from '../typed';
import type { AtHand, Fitting, Meaning } from './meaning';
import { rollOfDice } from './rolling';

// Lines that change a sheet: `stress +2`, `wounded`, `mark find her`, `Dex +3`, `/character` and `/rest`.

const MOST_FIELDS = 3;

function changesBy(character: Character, edits: readonly SheetEdit[]) {
  const { ruleset, sheet } = character;
  return changesBetween(character, characterOf(ruleset, edited(ruleset, sheet, edits)));
}

function reachOf(changes: readonly { public: boolean }[]): Meaning['reach'] {
  const open = changes.filter((change) => change.public).length;
  return open === 0 ? 'none' : open === changes.length ? 'all' : 'some';
}

/** `idle` says why it would change nothing. */
function editing({ id, name, character }: Holder, edits: SheetEdit[], called: string, idle: string): Meaning {
  const input = { person: id, edits };
  const meaning = {
    key: `edit ${canonicalJson(input)}`,
    sort: 'Sheet',
    person: id,
    command: 'editSheet',
    input,
  } as const;
  try {
    const changes = changesBy(character, edits);
    const label = `${name}: ${listedFew(changes.map(({ words }) => words)) || called}`;
    return { ...meaning, label, reach: reachOf(changes), problem: changes.length === 0 ? idle : undefined };
  } catch (thrown) {
    return { ...meaning, label: `${name}: ${called}`, reach: 'none', problem: asFailure(thrown).error.message };
  }
}

function renumbering(holder: Holder, field: Field, sign: string, amount: number): Meaning {
  const edit: SheetEdit =
    sign === '='
      ? { do: 'set', field: field.id, value: field.type === 'track' ? amount * TICKS_IN_BOX : amount }
      : { do: 'add', field: field.id, by: sign === '-' ? -amount : amount };
  return editing(holder, [edit], field.name, `${field.name} is at ${readingOf(field)} already.`);
}

/** The best few of a roller's things, their own before those that they share. */
function named<Thing>(roller: Roller, name: string, thingsOf: (field: Field) => [Thing, string[]][]) {
  const score = matcher(name);
  return holdersOf(roller)
    .flatMap((holder) =>
      holder.character.fields.flatMap((field) =>
        thingsOf(field).map(([thing, names]) => ({ holder, field, thing, fit: Math.max(...names.map(score)) })),
      ),
    )
    .filter(({ fit }) => fit > 0)
    .sort((one, other) => other.fit - one.fit)
    .slice(0, MOST_FIELDS);
}

const numbersNamed = (roller: Roller, name: string, counts: (field: Field) => boolean) =>
  named(roller, name, (field) => (counts(field) ? [[field, namesOfField(field)]] : []));

/** A sign is part of a stat's number, unless the stat is one like Level, which nobody rolls. */
const isCounted = (field: Field) =>
  field.type !== 'stat' || (!field.own && !isRollable(field) && field.shape.formula === undefined);

const AMOUNT = /^(.*?) ?([-+]=|[-+=]) ?(-?\d[\d,.]*)$/;
/** With three places, it could be a thousand. */
const FRACTION = /^-?\d+\.\d{1,2}$/;
const ROLLED = /^(.*?) ?([-+=])=? ?(\d*d(?:\d|@\S+?)[-+*\w@ ]*)$/i;
const MARK = /^(?:(mark|tick|is)|(clear|unmark|untick|not|no longer)) (.+)$|^(?:(\+)|(-)) ?(\p{L}.*)$/iu;
const MARK_LAST = /^(.+) (?:(mark|on)|(clear|off))$/i;

/** The numbers that `name` could mean, before this sign. With no name, they are hit points. */
function numbersMeant(roller: Roller, name: string, sign: string) {
  if (name) return numbersNamed(roller, name, (field) => isNumbered(field) && (sign === '=' || isCounted(field)));
  const points = roller.id && fieldWithRole(roller.character, 'hit points');
  return points ? [{ holder: holderOf(roller), field: points, fit: EXACT }] : [];
}

/** `hp -2d6`. After a stat, such dice belong to its roll. */
export function rolledChangesIn(roller: Roller, typed: string): Fitting[] {
  const [, name = '', sign = '', dice] = ROLLED.exec(withPlainSigns(typed)) ?? [];
  if (!dice) return [];
  return numbersMeant(roller, name, sign)
    .filter(({ field }) => field.type === 'meter')
    .map(({ holder, field, fit }) => {
      const roll = rollOfDice({ ...roller, ...holder }, dice);
      return {
        ...roll,
        key: `${roll.key} ${sign}${field.id}`,
        label: `${holder.name}: ${field.name} ${sign === '=' ? '= ' : sign}${dice}`,
        input: { ...roll.input, into: { field: field.id, sign } },
        reach: field.public ? 'all' : 'none',
        fit,
      };
    });
}

/** Changes to the fields that the sheet has. A signed number adds to a meter, and marks a track that often. */
export function changesIn(roller: Roller, typed: string): Fitting[] {
  const text = withPlainSigns(typed);
  const [, name = '', [sign = ''] = '', digits = ''] = AMOUNT.exec(text) ?? [];
  if (!digits) return [...marksIn(roller, text), ...levelsIn(roller, text)];
  const amount = FRACTION.test(digits) ? Number(digits) : wholeNumberIn(digits.replace(/\.$/, ''));
  const doubt = amount === undefined && { problem: `“${digits}” can be read in two ways. Write it as 1500 or 1.5.` };
  return numbersMeant(roller, name, sign).map(({ holder, field, fit }) => ({
    ...renumbering(holder, field, sign, amount ?? 0),
    ...doubt,
    fit,
  }));
}

/** `frightened 2`, for a condition that has levels. */
function levelsIn(roller: Roller, text: string): Fitting[] {
  const { name: sought, level } = conditionWorded(text);
  if (!level) return [];
  const levelled = (roller.character.ruleset.conditions ?? [])
    .map(spelledOut<ConditionRule>)
    .filter(({ levels }) => levels);
  return named(roller, sought, ({ shape, options }) =>
    options.flatMap(({ name }) =>
      shape.role === 'conditions' && levelled.some((each) => each.name === name) ? [[name, [name]]] : [],
    ),
  ).map(({ holder, field, thing: option, fit }) => {
    const edit = { do: 'tick', field: field.id, option, on: true, level } as const;
    return { ...editing(holder, [edit], option, `${option} is at ${level} already.`), fit };
  });
}

/** `wounded`, `not wounded`, `mark find her`. */
function marksIn(roller: Roller, text: string): Fitting[] {
  const first = MARK.exec(text);
  const last = first ? null : MARK_LAST.exec(text);
  const sought = first?.[3] ?? first?.[6] ?? last?.[1] ?? text;
  const on = first || last ? Boolean(first?.[1] ?? first?.[4] ?? last?.[2]) : undefined;
  const ticks = named(roller, sought, ({ type, options }) =>
    type === 'ticks' ? options.map(({ name }) => [name, [name]]) : [],
  ).map(({ holder, field, thing: option, fit }) => {
    const edit = { do: 'tick', field: field.id, option, on: on ?? !field.on.includes(option) } as const;
    return { ...editing(holder, [edit], option, `${option} is ${edit.on ? 'marked' : 'clear'} already.`), fit };
  });
  const signs = on === undefined ? ['+', '-'] : [on ? '+' : '-'];
  const steps = numbersNamed(roller, sought, ({ type }) => type === 'meter' || type === 'track').flatMap(
    ({ holder, field, fit }) => signs.map((each) => ({ ...renumbering(holder, field, each, 1), fit })),
  );
  return [...ticks, ...steps.filter(({ problem }, place) => !problem || place === 0)];
}

const rowsOf = ({ fields }: Typed) =>
  fields.map(({ field, words }) => ({
    label: field.name,
    text: words.slice(field.name.length).replace(/^:? /, '') || typedReading(field),
  }));

/** What was not understood stops the line, so that it is not lost. The rest can be picked by itself. */
function withUnread(meaning: Meaning, { unread, fields }: Typed): Meaning[] {
  const [first] = unread;
  if (!first) return [meaning];
  const quoted = `“${shortened(first.typed, 30)}”`;
  const stopped = { ...meaning, key: `unread ${meaning.key}`, problem: `${quoted}: ${first.why}` };
  const without = unread.length > 1 ? plural(unread.length, 'part') : quoted;
  return fields.length > 0 ? [stopped, { ...meaning, label: `${meaning.label}, without ${without}` }] : [stopped];
}

export function fieldsFor(holder: Holder, typed: Typed): Meaning[] {
  const words = listedFew(typed.fields.map((each) => each.words));
  const meaning = editing(holder, typed.edits, words, 'The sheet says that already.');
  const [one, another] = typed.fields;
  if (!one) return withUnread({ ...meaning, label: holder.name }, typed);
  const shown: Partial<Meaning> = another
    ? {
        label: `${holder.name}: ${plural(typed.fields.length, 'field')}`,
        details: { kind: 'rows', rows: rowsOf(typed) },
      }
    : { label: `${holder.name}: ${shortened(words, 100)}`, sort: one.isNew ? `New ${one.field.type}` : 'Sheet' };
  return withUnread({ ...meaning, ...shown }, typed);
}

/** `person` is someone who is in the campaign already. One of the ruleset's kinds may come before the fields. */
export function newCharacter({ rollerOf, dialect }: AtHand, name: string, text: string, person?: string): Meaning[] {
  const { ruleset } = rollerOf().character;
  const [opening, word] = /^([^,|\n]+)[,|\n]?/.exec(text) ?? [''];
  const kind = entryOf(ruleset.kinds, word?.trim().replace(/^(?:an?|the) /i, ''))?.[0];
  const typed = readTyped(
    characterOf(ruleset, { kind, fields: [] }),
    kind ? text.slice(opening.length) : text,
    dialect,
  );
  const rows = typed.fields.map(({ field }) => ({ label: field.name, text: typedReading(field) }));
  const meaning: Meaning = {
    key: `create ${name}`,
    label: `New character: ${shortened(name, 100)}`,
    sort: kind ?? 'Sheet',
    details: rows.length > 0 ? { kind: 'rows', rows } : undefined,
    hint: text
      ? 'Other players see only its name and its public fields.'
      : 'Fields can follow a colon: Stress 2/9, Dex +3, Longsword d20+7; 1d8+4',
    problem: problemOf(check(nameSchema, name)),
    command: 'createCharacter',
    input: { name, person, kind, edits: typed.edits },
    person,
  };
  return withUnread(meaning, typed);
}

export const holderOf = ({ id = '', name = '', character }: Roller): Holder => ({ id, name, character });

export function openingOf({ id, name }: Pick<Holder, 'id' | 'name'>): Meaning {
  return { key: `sheet ${id}`, label: name, sort: 'Sheet', person: id, opens: { kind: 'sheet', id } };
}

/** What follows `/character`. For someone who has a sheet, it changes that. `sheetless` are those who could be given one. */
export function characterLine(rest: string, at: AtHand, sheetless: AtHand['people'] = []): Meaning[] {
  const [, typed = '', after = ''] = /^([^:：|\n]*)(?:[:：|\n]\s*(.*))?$/s.exec(rest) ?? [];
  const [, bare, kind = ''] = /^(.+?) ?\((.+)\)$/.exec(typed.trim()) ?? [];
  const isKind = bare && entryOf(at.rollerOf().character.ruleset.kinds, kind);
  const name = (isKind ? bare : typed).replace(/\s+/g, ' ').trim();
  const isCalled = (person: { name: string }) => folded(person.name) === folded(name);
  const known = at.people.find(isCalled);
  const refused = (problem: string) => [{ key: 'create', label: 'New character', sort: 'Sheet', problem }];
  if (!name) return refused('Name the character, as in /character Vesper: Stress 2/9, Prowl +2.');
  if (known) {
    const holder = holderOf(at.rollerOf(known.id));
    return after ? fieldsFor(holder, readTyped(holder.character, after, at.dialect)) : [openingOf(known)];
  }
  // A name is public, so a field must not end up in one.
  if (/\d ?\/ ?\d|[ ,][-+−]\d|\b\d*d\d+\b|,.*\d/.test(name))
    return refused('Put a colon after the name, as in /character Vesper: Stress 2/9.');
  return newCharacter(at, name, isKind ? `${kind}, ${after}` : after, sheetless.find(isCalled)?.id);
}

/** Someone who could rest. `mends` is what the longest rest does for hit points that are on no sheet. */
interface Resting {
  id: string;
  name: string;
  isOfParty: boolean;
  mends?: string;
}

/** What follows `/rest`: one of the ruleset's rests, someone's name, both or neither. The party rests unless one is named. */
export function restLine(typed: string, at: AtHand, all: readonly Resting[]): Meaning[] {
  const rests = restsOf(at.rollerOf().character.ruleset).toReversed();
  const words = typed.split(/\s+/).filter((word) => word && !/^rest$/i.test(word));
  const isRest = (word: string) => rests.some((name) => matcher(word)(name) > 0);
  const who = words.filter((word) => !isRest(word)).join(' ');
  const length = words.filter(isRest).join(' ');
  const one = who ? all.find(({ name }) => matcher(who)(name) > 0) : undefined;
  if (who && !one) {
    const problem = `“${shortened(who, 30)}” is no rest and nobody’s name. This game has ${listed(rests)}.`;
    return [{ key: 'rest', label: 'Rest', sort: 'Sheets', problem }];
  }
  const people = one ? [one] : all.filter(({ isOfParty }) => isOfParty);
  return rests
    .filter((name) => !length || matcher(length)(name) > 0)
    .map((name) => {
      const rested = people
        .map(({ id, name: label, mends }) => {
          const { character } = at.rollerOf(id);
          const mended =
            mends && name === rests[0]
              ? [
                  { words: 'Rested', public: true },
                  { words: mends, public: false },
                ]
              : [];
          return { label, changes: [...changesBy(character, refills(character, name)), ...mended] };
        })
        .filter(({ changes }) => changes.length > 0);
      const rows = rested.map(({ label, changes }) => ({ label, text: listedFew(changes.map((each) => each.words)) }));
      return {
        key: `rest ${name}`,
        label: one ? `${one.name}: ${name}` : name,
        sort: 'Sheets',
        person: one?.id,
        details: { kind: 'rows', rows },
        problem: rows.length === 0 ? 'Everything that this rest refills is full already.' : undefined,
        reach: reachOf(rested.flatMap(({ changes }) => changes)),
        command: 'rest',
        input: { name, people: one && [one.id] },
      };
    });
}
