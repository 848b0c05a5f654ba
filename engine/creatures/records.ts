import { Refusal } from '../result';
import { capitalised, signed } from '../words';
import { modifierOf } from './abilities';
import { plain } from './lines';
import { entryName } from './names';
import { ABILITIES, type Ability, type Block, type Label, labelsIn, type Part } from './parts';

// JSON and YAML: Open5e 1 and 2, 5e-bits, Improved Initiative and Fantasy Statblocks. They differ mostly in what they
// call things. Their attacks are left as prose, because their own fields for those are often wrong.

type Fields = Map<string, unknown>;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Improved Initiative's exports and Open5e's fixtures hold JSON within strings. */
function opened(value: unknown): unknown {
  if (typeof value !== 'string' || !/^(?:\[ ?)?\{\s*"|^(?:\[\]|\{\}|null)$/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** By keys without case or underscores, and without those that are empty, for which one of Open5e's books has "False". */
function fieldsOf(value: unknown): Fields {
  const entries = isObject(value) ? Object.entries(value) : [];
  return new Map(
    entries
      .map(([key, each]) => [key.toLowerCase().replace(/[_ -]|json$/g, ''), opened(each)] as const)
      .filter(
        ([, each]) => each !== null && each !== '' && each !== 'False' && !(Array.isArray(each) && each.length === 0),
      ),
  );
}

const pick = (fields: Fields, keys: string) => fields.get(keys.split(' ').find((key) => fields.has(key)) ?? '');
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value === undefined ? [] : [value]);

function numberOf(value: unknown): number | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? plain(String(value)) : '';
  return /^[-+]?\d{1,4}$/.test(text) ? Number(text) : undefined;
}

/** Any value as a stat block would print it. `unit` writes a number that has a key. */
function wordsOf(value: unknown, unit: (number: number) => string = signed, depth = 0): string {
  if (!isObject(value) || depth > 4)
    return typeof value === 'string' || typeof value === 'number' ? plain(`${value}`) : '';
  const within = (each: unknown) => (typeof each === 'number' ? unit(each) : wordsOf(each, unit, depth + 1));
  if (Array.isArray(value)) {
    const items = value.map((each) => wordsOf(each, unit, depth + 1)).filter(Boolean);
    return items.join(items.some((item) => /,| from /.test(item)) ? '; ' : ', ');
  }
  const fields = fieldsOf(value);
  const name = pick(fields, 'asstring name');
  if (name !== undefined) return `${within(name)} ${within(pick(fields, 'modifier desc'))}`.trim();
  return Object.entries(value)
    .filter(([key, each]) => each && key !== 'unit')
    .map(([key, each]) => `${capitalised(key.replaceAll('_', ' '))} ${within(each)}`.trim())
    .join(', ');
}

const feet = (number: number) => `${number} ft.`;
const withNote = (text: string, note: string) =>
  note && !text.includes('(') ? `${text} (${note.replace(/^\((.*)\)$/, '$1')})` : text;

/** Armour class or hit points: a number, words, `{ Value, Notes }`, or a list whose first is the usual one. */
function vitalOf(given: unknown, note: unknown): string {
  const [first] = itemsOf(given);
  const fields = fieldsOf(first);
  const value = wordsOf(isObject(first) ? pick(fields, 'value average ac') : first);
  return value && withNote(value, wordsOf(note ?? pick(fields, 'notes formula armor desc')));
}

const LONG_NAMES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];

function abilitiesOf(fields: Fields): Ability[] {
  const given = pick(fields, 'abilityscores abilities stats');
  const scores = new Map([...fields, ...fieldsOf(given)]);
  return ABILITIES.flatMap((name, at) => {
    const long = LONG_NAMES[at];
    const score = numberOf(pick(scores, `${long} abilityscore${long} ${name.toLowerCase()} ${at}`));
    const modifier = score === undefined ? numberOf(itemsOf(fields.get('abilitymods'))[at]) : modifierOf(score);
    const save = numberOf(pick(fields, `${long}save savingthrow${long}`));
    return modifier === undefined ? [] : [{ name, score, modifier, save }];
  });
}

/** 5e-bits lists saves and skills together, as "Saving Throw: DEX" and "Skill: Stealth". */
function proficiencies(fields: Fields, opening: string): string {
  return itemsOf(fields.get('proficiencies'))
    .map(fieldsOf)
    .map((each) => `${wordsOf(pick(each, 'proficiency name'))} ${signed(numberOf(each.get('value')) ?? 0)}`)
    .flatMap((text) => (text.startsWith(opening) ? text.slice(opening.length) : []))
    .join(', ');
}

function labelsOf(fields: Fields, abilities: Ability[]): Part[] {
  const all = new Map([...fields, ...fieldsOf(fields.get('resistancesandimmunities'))]);
  const words = (keys: string, unit?: (number: number) => string) => wordsOf(pick(all, keys), unit);
  // Open5e 2 lists weapons' damage with the rest, and says apart that only nonmagical ones are meant.
  const listed = (key: string, isOfNonmagical?: unknown) => {
    const items = words(key).split(', ');
    const weapons = isOfNonmagical === true ? items.filter((item) => /^(?:bludgeon|pierc|slash)ing$/i.test(item)) : [];
    const groups = [
      items.filter((item) => !weapons.includes(item)).join(', '),
      weapons.join(', ').replace(/ing$/, '$& from nonmagical attacks'),
    ];
    return words(`${key}display`) || groups.filter(Boolean).join('; ');
  };
  const dexterity = abilities.find(({ name }) => name === 'Dex')?.modifier ?? 0;
  const added = numberOf(fields.get('initiativemodifier'));
  const initiative =
    added === undefined ? numberOf(pick(fields, 'initiativebonus modifier initiative init')) : added + dexterity;
  const ranges = ['blindsight', 'darkvision', 'tremorsense', 'truesight'].flatMap((sense) => {
    const range = numberOf(fields.get(`${sense}range`));
    return range ? `${sense} ${feet(range)}` : [];
  });
  const passive = words('passiveperception').replace(/^\d/, 'passive Perception $&');
  const challenge = words('challengerating challengeratingtext challengeratingdecimal cr challenge');
  const hp = vitalOf(pick(fields, 'hp hitpoints'), pick(fields, 'hitpointsroll hitdice'));
  const labels: [Label, string, string][] = [
    ['ac', 'Armor Class', vitalOf(pick(fields, 'ac armorclass'), pick(fields, 'armordesc armordetail acclass'))],
    ['hp', 'Hit Points', hp || words('hitdice')],
    ['initiative', 'Initiative', initiative === undefined ? '' : signed(initiative)],
    ['speed', 'Speed', words('speed', feet).replace(/^Walk /, '')],
    ['saves', 'Saving Throws', words('saves savingthrows save') || proficiencies(fields, 'Saving Throw: ')],
    ['skills', 'Skills', words('skills skillsaves skillbonuses') || proficiencies(fields, 'Skill: ')],
    ['weaknesses', 'Damage Vulnerabilities', listed('damagevulnerabilities')],
    ['resistances', 'Damage Resistances', listed('damageresistances', all.get('nonmagicalattackresistance'))],
    ['immunities', 'Damage Immunities', listed('damageimmunities', all.get('nonmagicalattackimmunity'))],
    ['conditions', 'Condition Immunities', listed('conditionimmunities')],
    ['senses', 'Senses', words('senses', String) || [...ranges, passive].filter(Boolean).join(', ')],
    ['languages', 'Languages', words('languages languagesdesc')],
    ['challenge', 'Challenge', /^0\.[125]/.test(challenge) ? `1/${Math.round(1 / Number(challenge))}` : challenge],
  ];
  return labels.flatMap(([label, name, text]) =>
    text ? { type: 'label', label, name, text: text.replaceAll('−', '-').replace(/,(?=\p{L})/gu, ', ') } : [],
  );
}

/** As a stat block prints it after the name. */
function usageOf(entry: Fields): string {
  const given = pick(entry, 'usage usagelimits');
  if (!isObject(given)) return wordsOf(given);
  const usage = fieldsOf(given);
  const type = wordsOf(usage.get('type')).toLowerCase();
  const number = numberOf(pick(usage, 'times minvalue param'));
  if (type.includes('rest')) return 'Recharges after a Short or Long Rest';
  if (!number) return '';
  return type.includes('day') ? `${number}/Day` : `Recharge ${number}${number < 6 ? '-6' : ''}`;
}

function paragraphsOf(value: unknown): string[] {
  const lines = itemsOf(value).flatMap((each) =>
    typeof each === 'string' ? each.split(/\n(?! ?\p{Ll})|<br ?\/?>/u) : [],
  );
  return lines.map((line) => plain(line.replace(/^ ?[-*•] /, ''))).filter(Boolean);
}

function entryParts(given: unknown): Part[] {
  const entry = Array.isArray(given) ? fieldsOf({ name: given[0], desc: given.slice(1) }) : fieldsOf(given);
  const [text = '', ...more] = paragraphsOf(isObject(given) ? pick(entry, 'desc content description text') : given);
  const cost = numberOf(entry.get('legendaryactioncost')) ?? 1;
  const called = wordsOf(entry.get('name')).replace(/[.:]$/, '');
  const usage = cost > 1 ? `Costs ${cost} Actions` : usageOf(entry);
  const name = usage && !/\([^()]*(?:\d|rest)/i.test(called) ? `${called} (${usage.replace(/[()]/g, '')})` : called;
  const spells =
    text.endsWith(':') && more.length === 0 ? fieldsOf(entry.get('spellcasting')).get('spells') : undefined;
  if (spells) more.push(wordsOf(spells));
  // A dragon's breaths are paragraphs of one action.
  const rest = more.map((words): Part => {
    const name = /following/.test(text) && entryName(words, true);
    return name ? { type: 'entry', name, text: words.slice(name.length + 2) } : { type: 'words', text: words };
  });
  const isEntry = called && !/ can take \w+ legendary|^Legendary Action Uses/.test(called);
  return [isEntry ? { type: 'entry', name, text } : { type: 'words', text: `${called} ${text}`.trim() }, ...rest];
}

const SECTIONS = [
  ['Traits', 'traits specialabilities', ''],
  ['Actions', 'actions', 'action'],
  ['Bonus Actions', 'bonusactions', 'bonus'],
  ['Reactions', 'reactions', 'reaction'],
  ['Legendary Actions', 'legendaryactions', 'legendary'],
  ['Mythic Actions', 'mythicactions', 'mythic'],
  ['Lair Actions', 'lairactions', 'lair'],
  ['Spells', 'spells', ''],
  ['Description', 'desc description', ''],
] as const;

function sectionsOf(fields: Fields): Part[] {
  // Open5e 2 keeps every kind of action in one list, by the alphabet.
  const actions = itemsOf(fields.get('actions'))
    .map((action) => ({ action, own: fieldsOf(action) }))
    .map(({ action, own }) => ({
      action,
      type: /bonus|reaction|legendary|mythic|lair/.exec(wordsOf(own.get('actiontype')).toLowerCase())?.[0] ?? 'action',
      order: numberOf(own.get('orderinstatblock')) ?? 0,
    }))
    .sort((one, other) => one.order - other.order);
  return SECTIONS.flatMap(([heading, keys, type]) => {
    const typed = actions.filter((each) => each.type === type).map(({ action }) => action);
    const entries = [...(type === 'action' ? [] : itemsOf(pick(fields, keys))), ...typed];
    const opening = type === 'legendary' ? itemsOf(pick(fields, 'legendarydesc legendarydescription')) : [];
    return entries.length > 0
      ? [{ type: 'heading', text: heading }, ...[...opening, ...entries].flatMap(entryParts)]
      : [];
  });
}

/** The layout for Pathfinder that Fantasy Statblocks has holds each line of the stat block as a name and its words. */
function pathfinderParts(fields: Fields): Part[] {
  const lines = (keys: string) => keys.split(' ').flatMap((key) => itemsOf(fields.get(key)));
  const labelled = (text: string) => labelsIn(text.replace(/^(\w+) \1\b| \(1d20[^()]*\)/g, '$1'));
  const labels = (keys: string) => lines(keys).flatMap((line) => labelled(wordsOf(line)));
  // Vaults part a strike's words between its name and its description in several ways.
  const inOneLine = (line: unknown) => {
    const [, name, desc] = /^(Melee|Ranged)(?: strike)? (.*[-+]\d.*)/.exec(wordsOf(line)) ?? [];
    const own = fieldsOf(line);
    return {
      name: name ?? own.get('name'),
      desc: (desc ?? wordsOf(own.get('desc'))).replace(/ ?\((?:pf2:\w)?\)/g, ''),
    };
  };
  const entries = (keys: string) => lines(keys).map(inOneLine).flatMap(entryParts);
  const traits = [...fields].filter(([key]) => /^(?:level|size|(?:rare|trait)\d+)$/.test(key));
  return [
    { type: 'kind', text: wordsOf(traits.map(([, trait]) => trait)) },
    ...labels('perception skills'),
    ...labelsIn(wordsOf(fields.get('languages')).replace(/^./, 'Languages $&')),
    { type: 'abilities', abilities: abilitiesOf(fields) },
    ...entries('abilitiestop'),
    ...labels('armorclass health'),
    ...entries('abilitiesmid'),
    ...labelsIn(wordsOf(fields.get('speed')).replace(/^./, 'Speed $&')),
    ...entries('attacks spellcasting abilitiesbot'),
  ];
}

export function blockOfRecord(record: unknown): Block {
  const fields = fieldsOf(record);
  const words = (key: string) => wordsOf(fields.get(key));
  if (fields.has('abilitymods') && fields.has('health')) return { name: words('name'), parts: pathfinderParts(fields) };
  const kind = withNote(`${words('size')} ${words('type')}`.trim(), words('subtype'));
  const abilities = abilitiesOf(fields);
  const labels = labelsOf(fields, abilities);
  const isAbove = (part: Part) => part.type === 'label' && /^(?:ac|hp|initiative|speed)$/.test(part.label);
  return {
    name: wordsOf(pick(fields, 'name monster creature')),
    parts: [
      { type: 'kind', text: [kind, words('alignment')].filter(Boolean).join(', ') },
      ...labels.filter(isAbove),
      { type: 'abilities', abilities },
      ...labels.filter((part) => !isAbove(part)),
      ...sectionsOf(fields),
    ],
    unread: fields.has('abilityscorestrength')
      ? 'This file of Open5e’s holds no actions. Those from its API do.'
      : undefined,
  };
}

const FOUNDRY =
  'That is a Foundry actor. Foundry works out its armour class and attacks while it runs, so the file does not hold them. Paste the creature’s stat block instead.';

/** Every creature in a document, however it is wrapped. */
export function blocksInData(root: unknown, depth = 0): Block[] {
  if (!isObject(root) || depth > 8) return [];
  if (Array.isArray(root)) return root.flatMap((each) => blocksInData(opened(each), depth + 1));
  const fields = fieldsOf(root);
  if (fields.has('prototypetoken') || fieldsOf(fieldsOf(pick(fields, 'system data')).get('attributes')).has('hp'))
    throw new Refusal('foundry-actor', FOUNDRY);
  if (['hp hitpoints', 'ac armorclass'].some((keys) => vitalOf(pick(fields, keys), ''))) return [blockOfRecord(root)];
  // Improved Initiative's export also has the party, and copies of creatures in its encounters.
  return Object.entries(root).flatMap(([key, each]) =>
    /Encounters|PersistentCharacters|PlayerCharacters/.test(key) ? [] : blocksInData(opened(each), depth + 1),
  );
}
