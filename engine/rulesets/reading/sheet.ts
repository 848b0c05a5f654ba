import { nameKey, namesIn, withNumbers } from '../../checks/formula';
import { parseSeries } from '../../dice/series';
import {
  type Amount,
  asList,
  type Declared,
  type FieldType,
  type FieldValue,
  ladderOf,
  NO_CHECK,
  SHEET_LIMITS,
  type Shape,
  sidesOf,
} from '../../model/field';
import { unwrap } from '../../result';
import { characterOf } from '../../sheets/character';
import { asAttack } from '../../sheets/dice';
import { type Field, idOf, isNumbered, isRow, typeOf } from '../../sheets/field';
import { moveNamed } from '../../sheets/moves';
import { listed, numeral, plural } from '../../words';
import type { ConditionRule, Groups } from '../format';
import { declaredGroups, entryOf, ranksOf, restsOf, spelledOut } from '../lookup';
import { type Path, quoted } from './faults';
import { ALWAYS_GIVEN, keysOf, Names, type Proof, type Reach } from './proof';
import { USES_ARE_A_METER } from './shape';

/** Some of a field's keys, where they are written: on the field, its group, or its list's `row`. */
interface Written {
  path: Path;
  keys: Shape & { name?: string };
  type: FieldType;
  kind?: string;
  /** What its group or its list says of it. */
  around?: Shape;
  isGroup?: boolean;
}

function writtenIn(
  declared: string | Declared,
  path: Path,
  defaults: Shape,
  usual: FieldType,
  kind?: string,
  around = defaults,
): Written[] {
  const keys = spelledOut<Declared>(declared);
  const { row, rows = [] } = keys;
  const type = typeOf({ ...defaults, ...keys }, usual === 'stat' && (row || keys.rows) ? 'list' : usual);
  const ofRows = type === 'list' ? typeOf(row ?? {}, 'text') : 'text';
  return [
    { path, keys, type, kind, around },
    ...(row ? [{ path: [...path, 'row'], keys: row, type: ofRows, kind }] : []),
    ...rows.flatMap((each, place) => writtenIn(each, [...path, 'rows', place], {}, ofRows, kind, row)),
  ];
}

function writtenInGroups(proof: Proof, groups: Groups | undefined, path: Path, kind?: string): Written[] {
  return Object.entries(groups ?? {}).flatMap(([name, group]) => {
    proof.groups.add(name);
    if (Array.isArray(group))
      return group.flatMap((each, place) => writtenIn(each, [...path, name, place], {}, 'stat', kind));
    const fields = group.fields.flatMap((each, place) =>
      writtenIn(each, [...path, name, 'fields', place], group, 'stat', kind),
    );
    proveArray(proof, group, fields.filter((each) => each.around === group && each.type === 'stat').length, [
      ...path,
      name,
      'array',
    ]);
    return [{ path: [...path, name], keys: group, type: typeOf(group), kind, isGroup: true }, ...fields];
  });
}

const NEEDS_STEPS = 'For a stat that is a die, add steps: [d4, d6, d8, d10, d12].';

function proveArray(
  proof: Proof,
  { array = [], steps }: Shape & { array?: Amount[] },
  stats: number,
  path: Path,
): void {
  if (steps) for (const die of array) proveStep(proof, steps, die, path);
  else if (array.some((each) => typeof each === 'string')) proof.error(path, NEEDS_STEPS);
  // A kind's group may hand its array out among the sheet's stats too.
  if (path[0] === 'sheet' && stats > 0 && array.length > stats && !proof.ruleset.kinds)
    proof.warning(
      path,
      `There are ${array.length} numbers for ${plural(stats, 'stat', 'stats')}, so some are never handed out.`,
    );
}

function proveStep(proof: Proof, steps: string[], die: Amount, path: Path): void {
  if (!ladderOf(steps).includes(sidesOf(die)))
    proof.error(path, `${quoted(die)} is none of its steps. Expected ${listed(steps, 'or')}.`);
}

function proveStart(proof: Proof, { steps }: Shape, start: FieldValue | undefined, path: Path, reach: Reach): void {
  if (start === undefined || Array.isArray(start)) return;
  if (steps) proveStep(proof, steps, start, path);
  else if (/^1?d\d+$/i.test(`${start}`)) proof.error(path, NEEDS_STEPS);
  else proof.formula(path, start, reach);
}

/** The keys that only some types of field read. */
const READ_BY: [keys: (keyof Declared)[], types: FieldType[]][] = [
  [
    ['min', 'max'],
    ['stat', 'meter'],
  ],
  [['formula', 'steps'], ['stat']],
  [['options'], ['ticks', 'text']],
  [['long'], ['text']],
  [['rank'], ['track']],
  [['save', 'dc', 'half'], ['roll']],
  [['recharge'], ['meter']],
  [['row'], ['list']],
];

/** Keys that are spelled right, and that would do nothing where they stand. */
function proveUse(proof: Proof, { path, keys, type, around }: Written): void {
  for (const [names, types] of READ_BY) {
    for (const key of names.filter((name) => name in keys && !types.includes(type)))
      proof.warning(
        [...path, key],
        `“${key}” does nothing on a field of type ${type}. It is for ${listed(types, 'or')}.`,
      );
  }
  const { steps, min, max, start, check } = { ...around, ...keys };
  for (const key of (['min', 'max', 'formula', 'labels'] as const).filter((name) => steps && name in keys))
    proof.warning([...path, key], `“${key}” does nothing beside “steps”.`);
  const isOutside = typeof start === 'number' && (start < Number(min) || start > Number(max));
  if (isOutside && !steps)
    proof.warning([...path, 'start'], `It cannot start at ${numeral(start)}, which is outside its “min” and “max”.`);
  const [name, judge] = entryOf(proof.ruleset.checks, moveNamed(proof.ruleset, check)?.check) ?? [];
  if (judge && keys.dice !== undefined && !asAttack(keys.dice, judge, () => 2))
    proof.warning(
      [...path, 'dice'],
      `These do not begin with the one die of ${quoted(name)}, so they are rolled with no outcome. ${NEEDS_STEPS}`,
    );
}

/** Also tells `proof` the names of every field, so it comes first. */
export function proveSheets(proof: Proof): void {
  const { ruleset } = proof;
  const kinds = keysOf(ruleset.kinds);
  const declared = [
    ...writtenInGroups(proof, ruleset.sheet, ['sheet']),
    ...kinds.flatMap((kind) => writtenInGroups(proof, ruleset.kinds?.[kind]?.sheet, ['kinds', kind, 'sheet'], kind)),
  ];
  for (const kind of [undefined, ...kinds]) {
    const count = declaredGroups(ruleset, kind).flatMap(({ fields }) => fields).length;
    if (count <= SHEET_LIMITS.fields) continue;
    const message = `A sheet can have ${SHEET_LIMITS.fields} fields at most, and this has ${numeral(count)}.`;
    proof.error(kind === undefined ? ['sheet'] : ['kinds', kind, 'sheet'], message);
    return;
  }
  const lists = new Map(
    declared.flatMap(({ keys, type }) =>
      type === 'list' && keys.name ? [[nameKey(keys.name), keys as Declared]] : [],
    ),
  );
  const choices = Object.entries(ruleset.choices ?? {}).flatMap(([list, headings]) =>
    Object.entries(headings).flatMap(([heading, rows]) =>
      rows.flatMap((row, place) =>
        writtenIn(
          row,
          ['choices', list, heading, place],
          {},
          typeOf(lists.get(nameKey(list))?.row ?? {}, 'text'),
          undefined,
          lists.get(nameKey(list))?.row,
        ),
      ),
    ),
  );
  const all = [...declared, ...choices];
  for (const { keys, type } of all) {
    const names = isNumbered({ type })
      ? proof.numbers
      : type === 'list'
        ? proof.lists
        : type === 'ticks'
          ? proof.ticks
          : proof.texts;
    for (const name of [...asList(keys.name), ...asList(keys.aka)]) names.add(name);
    if (type === 'ticks') for (const option of keys.options ?? []) proof.ticks.add(spelledOut(option).name);
  }
  for (const [at, { name, levels, fades }] of (ruleset.conditions ?? []).map(spelledOut<ConditionRule>).entries()) {
    proof.ticks.add(name);
    if (fades && !levels) proof.error(['conditions', at, 'fades'], 'Only a level can fade. Add “levels: true”.');
    if (/\p{N}/u.test(name))
      proof.warning(
        ['conditions', at],
        'A fight takes no condition with a number in its name. For a level, add “levels: true”.',
      );
  }
  for (const name of Object.values(ruleset.names ?? {})) proof.numbers.add(name);

  proveShapes(proof, all);
  for (const list of keysOf(ruleset.choices)) proof.require(['choices', list], list, proof.lists, 'list');
  for (const name of keysOf(ruleset.names))
    proof.require(
      ['names', name],
      name,
      new Names(proof.numbers.all, proof.texts.all, proof.lists.all, proof.ticks.all),
      'field',
    );
  for (const [rank, ticks] of Object.entries(ruleset.ranks ?? {})) {
    if (!Number.isInteger(ticks) || ticks < 1)
      proof.error(['ranks', rank], 'Expected a whole number of ticks, 1 or more.');
  }
  const rows = declared.filter(({ path }) => path.includes('rows'));
  if (rows.length > SHEET_LIMITS.rows * (kinds.length + 1)) {
    proof.error(rows.at(-1)?.path ?? [], TOO_MANY_ROWS);
    return;
  }
  for (const kind of [undefined, ...kinds]) proveKind(proof, kind, declared);
}

const TOO_MANY_ROWS = `A sheet can have ${SHEET_LIMITS.rows} rows at most.`;

function proveShapes(proof: Proof, all: Written[]): void {
  const { ruleset } = proof;
  const rolled = new Names(keysOf(ruleset.checks), keysOf(ruleset.moves), [NO_CHECK]);
  const ranks = new Names(keysOf(ranksOf(ruleset)));
  const refills = new Names(['turn', 'rest'], restsOf(ruleset));
  const own = { given: new Names(['value']), isOfField: true };
  const inDice = { given: new Names(ALWAYS_GIVEN, keysOf(ruleset.asks)), asksOthers: true };
  for (const written of all) {
    const { path, keys, type, around, isGroup } = written;
    const { start, min, max, check, dice, rank, refill, options } = keys;
    for (const key of ['min', 'max', 'formula', 'reset'] as const) proof.formula([...path, key], keys[key], own);
    if (isNumbered({ type })) proveStart(proof, { ...around, ...keys }, start, [...path, 'start'], own);
    if (!isGroup) proveUse(proof, written);
    if (typeof min === 'number' && typeof max === 'number' && min > max)
      proof.error([...path, 'min'], '“min” cannot be more than “max”.');
    if (type === 'stat' && / (?:\d+\/|[-+])\d+$/.test(keys.name ?? '')) {
      proof.warning(path, `All of ${quoted(keys.name)} is read as a name. Write its numbers as “start” and “max”.`);
    }
    if (check !== undefined) proof.require([...path, 'check'], check, rolled, 'check or move');
    if (rank !== undefined) proof.require([...path, 'rank'], rank, ranks, 'rank');
    if (refill !== undefined) proof.require([...path, 'refill'], refill, refills, 'rest');
    if (/^\d+$/.test(keys.uses ?? '')) proof.error([...path, 'uses'], `“uses” names a meter. ${USES_ARE_A_METER}`);
    else if (keys.uses !== undefined)
      proof.expect([...path, 'uses'], keys.uses, [proof.numbers], 'meter', 'only a sheet that is given one pays');
    proof.formula([...path, 'dc'], keys.dc);
    if (keys.save !== undefined && (keys.dc ?? around?.dc) === undefined)
      proof.error([...path, 'save'], 'A save needs a number to reach. Give it as “dc”.');
    if (dice !== undefined) {
      const read = (numberOf: (key: string) => number) =>
        void unwrap(parseSeries(withNumbers(dice, numberOf), 'roll20'));
      proof.dice([...path, 'dice'], dice, read, inDice);
    }
    if (type === 'ticks' && options && keys.role !== 'conditions' && typeof start !== 'number') {
      const known = new Names(options.map((option) => spelledOut(option).name));
      for (const name of asList(start)) proof.require([...path, 'start'], name, known, 'option');
    }
  }
}

/** What shows only once a kind's fields stand together on one sheet. */
function proveKind(proof: Proof, kind: string | undefined, declared: Written[]): void {
  const { fields, groups } = characterOf(proof.ruleset, { kind, fields: [] });
  const pathOf = ({ shape, type }: Field): Path => {
    const isIt = (each: Written) =>
      (each.kind === kind || each.kind === undefined) &&
      each.keys.name !== undefined &&
      idOf(each.keys.name, each.type) === idOf(shape.name, type);
    return declared.findLast(isIt)?.path ?? ['sheet'];
  };
  if (fields.filter(isRow).length > SHEET_LIMITS.rows) {
    proof.error(pathOf(fields.find(({ rows }) => rows.length > 0) as Field), TOO_MANY_ROWS);
    return;
  }
  const twin = fields.find((field, place) => fields.findIndex(({ id }) => id === field.id) < place);
  if (twin) proof.error(pathOf(twin), `The sheet has ${quoted(twin.name)} twice. Rename one.`);

  const names = new Names(fields.filter((field) => !isRow(field)).map(({ shape }) => shape.name));
  for (const [name, start] of Object.entries(entryOf(proof.ruleset.kinds, kind)?.[1].start ?? {})) {
    const path = ['kinds', kind ?? '', 'start', name];
    const field =
      proof.require(path, name, names, 'field') && fields.find(({ shape }) => nameKey(shape.name) === nameKey(name));
    if (!field || !isNumbered(field)) continue;
    proveStart(proof, field.shape, start, path, { isOfField: true });
    const dealt = groups.find((group) => group.array?.length && group.fields.includes(field));
    if (dealt && field.type === 'stat')
      proof.warning(
        path,
        `The array of ${quoted(dealt.name)} replaces this when it is handed out. Give the kind’s sheet a group of that name with its own “array”.`,
      );
  }

  const [first, ...others] = circleAmong(fields) ?? [];
  if (!first) return;
  const through = others.map(({ name }) => `${quoted(name)}, which is worked out from `).join('');
  proof.error(
    pathOf(first),
    `${quoted(first.name)} is worked out from ${through}${others.length > 0 ? `${quoted(first.name)}. Break the circle.` : 'itself. Its own number is @value.'}`,
  );
}

/** Fields that are each worked out from the next, and the last from the first. */
function circleAmong(fields: Field[]): Field[] | undefined {
  const byName = new Map(
    fields
      .toReversed()
      .flatMap((field) =>
        [field.name, field.shape.name, ...asList(field.shape.aka)].map((name) => [nameKey(name), field] as const),
      ),
  );
  const sound = new Set<Field>();
  const from = (field: Field | undefined, trail: Field[]): Field[] | undefined => {
    if (!field || sound.has(field) || !isNumbered(field)) return undefined;
    if (trail.includes(field)) return trail.slice(trail.indexOf(field));
    const { min, max, start, formula } = field.shape;
    for (const key of namesIn([min, max, start, formula].join(' '))) {
      const circle = key === 'value' ? undefined : from(byName.get(key), [...trail, field]);
      if (circle) return circle;
    }
    sound.add(field);
    return undefined;
  };
  return fields.reduce<Field[] | undefined>((circle, field) => circle ?? from(field, []), undefined);
}
