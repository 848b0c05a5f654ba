import { nameKey } from '../checks/formula';
import { type Held, SHEET_LIMITS } from '../model/field';
import { NAME_LIMIT } from '../schemas';
import { sum } from '../values';
import { capitalised } from '../words';
import { type Action, actionOf } from './action';
import type { Damage } from './damage';
import { type Part, SECTION, unshouted } from './parts';

// A creature's traits and actions, as the lists of its sheet and the meters that they draw on.

export interface Attack {
  name: string;
  bonus?: number;
  /** Its first damage, as `2d10+6`. */
  damage?: string;
}

const MOST = { rows: 120, meters: 40, words: 600 };
const LEGENDARY = 'Legendary actions';
const TRAITS = 'Traits';
const isLegendary = ({ list }: Listed) => list === LEGENDARY || list === 'Mythic actions';
const LISTS = ['Actions', 'Bonus actions', 'Reactions', LEGENDARY, 'Mythic actions', 'Lair actions', TRAITS];

interface Listed extends Action {
  text: string;
  list: string;
}

/** Traits come before any heading. Under a heading that is no section, there is only lore, or an attack. */
function listedActions(parts: readonly Part[], isPathfinder: boolean): Listed[] {
  let list: string | undefined = isPathfinder ? 'Actions' : TRAITS;
  return parts.flatMap((part, at) => {
    if (part.type === 'heading') {
      const heading = part.text
        .toLowerCase()
        .replace(/^special \w+$|^features$/, 'traits')
        .replace(/:$/, '');
      list = SECTION.test(heading) ? LISTS.find((each) => each.toLowerCase().startsWith(heading)) : undefined;
    }
    if (part.type !== 'entry') return [];
    const following = parts.slice(at + 1, at + 5);
    const end = following.findIndex(({ type }) => type !== 'words');
    const more = following
      .slice(0, end < 0 ? 4 : end)
      .map((each) => ('text' in each && !part.unshown ? each.text : ''));
    const text = [part.text, ...more].join(' ').trim().slice(0, SHEET_LIMITS.words);
    const action = actionOf({ ...part, text });
    const own = action.attack && (!list || list === TRAITS) ? 'Actions' : list;
    return own ? [{ ...action, text, list: own }] : [];
  });
}

/** A name that none before it has. */
function namer(...taken: string[]) {
  const keys = new Set(taken.map(nameKey));
  return (wanted: string) => {
    const base = capitalised(unshouted(wanted))
      .slice(0, NAME_LIMIT - 5)
      .trim();
    let name = base;
    for (let copy = 2; keys.has(nameKey(name)); copy++) name = `${base} ${copy}`;
    keys.add(nameKey(name));
    return name;
  };
}

/** Cairn's `d8+d8` is two weapons, of which only the higher counts. */
function highestOf(dice: string): string {
  const each = dice.split('+');
  if (each.length < 2 || !each.every((die) => /^d\d+$/.test(die))) return dice;
  return new Set(each).size === 1 ? `${each.length}${each[0]}kh1` : `{${each.join(',')}}kh1`;
}

/** In a series of rolls, a bare number before a word would be taken for a comment. */
const written = (damage: Damage[]) =>
  damage.map(({ dice, kind }) => (kind ? `${dice.replace(/^\d+$/, '($&)')} ${kind}` : dice));

function attackRoll({ bonus, damage, traits }: NonNullable<Action['attack']>): Partial<Held> {
  const dice =
    bonus === undefined
      ? written(damage.map((part) => ({ ...part, dice: highestOf(part.dice) })))
      : [`d20${bonus < 0 ? '' : '+'}${bonus}`, ...written(damage)];
  return { ...(dice.length > 0 && { dice: dice.join('; ') }), ...(traits && { text: traits }) };
}

function saveRoll({ stat, dc, half, damage }: NonNullable<Action['save']>): Partial<Held> {
  return { ...(damage.length > 0 && { dice: written(damage).join('; ') }), save: stat, dc, ...(half && { half }) };
}

function rollOf({ attack, save, damage }: Action): Partial<Held> | undefined {
  if (attack) return attackRoll(attack);
  if (save) return saveRoll(save);
  return damage.length > 0 ? { dice: written(damage).join('; ') } : undefined;
}

/** The action that "makes a tail attack" or "uses Lightning Strike" means. */
function meantBy({ text, name }: Listed, actions: readonly Listed[]): Listed | undefined {
  const [, words = ''] = /\b(?:makes? (?:an?|one)|uses?|attacks with) ([^.]{1,80})/i.exec(text) ?? [];
  const said = ` ${words.toLowerCase().replace(/[,;]/g, '')} `;
  const placeOf = (action: Listed) => {
    const called = action.name.toLowerCase().replace(/ ?\(.*|s$/g, '');
    return Math.max(said.indexOf(` ${called} `), said.indexOf(` ${called}s `));
  };
  const named = actions.filter((each) => each.list === 'Actions' && rollOf(each) && placeOf(each) >= 0);
  return /multiattack/i.test(name) ? undefined : named.sort((one, other) => placeOf(one) - placeOf(other))[0];
}

function legendaryUses(parts: readonly Part[]): number {
  const text = parts.map((part) => ('text' in part ? `${'name' in part ? part.name : ''} ${part.text}` : '')).join(' ');
  const [, before, after] =
    /\b(\d|one|two|three|four|five) legendary actions?\b|legendary action uses:? (\d)/i.exec(text) ?? [];
  const said = (before ?? after ?? '').toLowerCase();
  // Several formats leave the number out, since it is three unless a creature says otherwise.
  return Number(said) || ['one', 'two', 'three', 'four', 'five'].indexOf(said) + 1 || 3;
}

const shortened = (text: string) =>
  text.length > MOST.words ? `${text.slice(0, MOST.words).replace(/ \S{0,40}$/, '')}…` : text;

/** `others` are the sheet's other fields, whose names are taken. */
export function readActions(parts: readonly Part[], isPathfinder: boolean, others: readonly Held[]) {
  const all = listedActions(parts, isPathfinder);
  const actions = all.slice(0, MOST.rows);
  const unread = actions.flatMap(({ name, unread }) =>
    unread ? `The ${unread} of “${name}” could not be read, and is kept as text.` : [],
  );
  const mentioned = sum(
    parts.map((part) => ('text' in part && part.text.match(/ Attack(?: Roll)?: ?[-+]\d/g)?.length) || 0),
  );
  if (mentioned > all.filter(({ attack }) => attack).length)
    unread.push('An attack has no name of its own, and is kept as text.');
  if (all.length > MOST.rows) unread.push(`Only its first ${MOST.rows} traits and actions can be rolled.`);

  const meters: Held[] = [];
  const meterName = namer(LEGENDARY, ...others.map(({ name }) => name));
  const lists = new Map(LISTS.map((list) => [list, { rows: [] as Held[], rowName: namer() }]));
  let choice: { word: string; uses: string } | undefined;
  for (const action of actions) {
    const { list, limit, text, attack, save, cost = 1 } = action;
    const name = action.name.replace(/^legendary resistance$/i, 'Legendary resistance');
    const meter =
      limit && !isLegendary(action) && meters.length < MOST.meters
        ? { name: meterName(name), type: 'meter' as const, ...limit }
        : undefined;
    if (meter) meters.push(meter);
    // Each of a dragon's breath weapons draws on the one recharge.
    if (!choice || !name.includes(choice.word)) choice = undefined;
    const uses = isLegendary(action) ? LEGENDARY : (meter?.name ?? choice?.uses);
    const isChoice = meter && /one of the following/.test(text) && !rollOf(action);
    if (isChoice) choice = { word: name.split(' ')[0] ?? '', uses: meter.name };

    const meant = list === 'Actions' || list === TRAITS ? undefined : meantBy(action, actions);
    const roll = rollOf(action) ?? (meant && rollOf(meant));
    const { rows, rowName } = lists.get(list) ?? { rows: [], rowName: namer() };
    if (list === TRAITS && !save) continue;
    const spends = uses && { uses, ...(uses === LEGENDARY && cost > 1 && { cost }) };
    if ((roll || spends) && !isChoice) rows.push({ name: rowName(name), type: 'roll', ...roll, ...spends });
    else rows.push({ name: rowName(name), type: 'text', text: shortened(text) });
    if (attack && save) rows.push({ name: rowName(`${name} (save)`), type: 'roll', ...saveRoll(save) });
  }
  if (actions.some(isLegendary)) {
    const resistance = meters.findIndex(({ name }) => name === 'Legendary resistance');
    meters.push(
      { name: LEGENDARY, type: 'meter', max: legendaryUses(parts), refill: 'turn' },
      ...(resistance < 0 ? [] : meters.splice(resistance, 1)),
    );
  }

  const attacks = actions.flatMap(({ name, attack }): Attack[] => {
    const { bonus, first: damage } = attack ?? {};
    return attack ? [{ name, ...(bonus !== undefined && { bonus }), ...(damage && { damage }) }] : [];
  });
  const filled = [...lists].filter(([, { rows }]) => rows.length > 0);
  const fields = [...meters, ...filled.map(([name, { rows }]): Held => ({ name, type: 'list', rows }))];
  return { fields, attacks, unread };
}
