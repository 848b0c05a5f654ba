import { whatFollows } from '../../../engine/desk/fights/rules/following';
import { rollInput } from '../../../engine/model/sheet';
import { readCast } from '../../../engine/save/sheets';
import { Reader } from '../../../engine/save/transaction';
import { characterIn } from '../../../engine/sheets/cast';
import { fieldNamed } from '../../../engine/sheets/character';
import { scripted } from './dice';
import { openTable } from './table';

/** A small game that uses most of the format. */
export const NIGHT_MARKET = `
name: Night Market
checks:
  Move:
    roll: 2d6 + @stat + @bonus
    outcomes:
      - { name: Strong hit, when: 10+, tone: good }
      - { name: Weak hit, when: 7-9, tone: mixed }
      - { name: Miss, tone: bad, offers: [XP +1, Doom +1] }
    flags:
      - { name: Doubles, when: matches(roll) = 2 }
  Pool:
    roll: (@dice + @extra)d6
    score: highest(roll)
    outcomes:
      - { name: Done, when: 4+, text: "It costs {6 - score}.", offers: ["Stress +(6 - score)"] }
      - { name: Undone }
  Attack:
    roll: d20 + @stat
    outcomes:
      - { name: Hit, when: score >= @target }
      - { name: Miss, damage: none }
    flags:
      - { name: Critical, when: highest(roll) = 20, damage: dice twice }
  Progress:
    roll: d10
    outcomes:
      - { name: Kept, when: "@stat > roll" }
      - { name: Broken }
sheet:
  Stats:
    check: Move
    min: -1
    max: 3
    array: [2, 1, -1]
    fields: [Cool, Sharp, { name: Odd, rename: true }]
  Body:
    - { name: Strength, aka: Str, start: 10, formula: floor((@value - 10) / 2) }
    - { name: Nerve, check: Pool, start: 1 }
    - { name: Stress, type: meter, max: 6 - @scars, public: true, main: true }
    - { name: Luck, type: meter, max: 2, refill: Night }
    - { name: Breath, type: meter, max: 3, refill: Pause }
    - { name: XP, type: meter }
    - { name: Food, type: meter, max: 5, start: 5, shared: true }
    - { name: Scars, options: [Cold, Haunted] }
    - { name: Weapons, row: { type: roll, check: Attack } }
    - { name: Debts, row: { type: track, rank: Dangerous, check: Settle } }
    - { name: Charms, type: list }
    - { name: Look, type: text, long: true }
rests: [Pause, Night]
kinds:
  Fence: { start: { Sharp: 2 }, sheet: { Body: [{ name: Buyers, type: meter, max: 3 }] } }
  Stall: { shared: true, sheet: { Stall: [{ name: Coin, type: meter, start: 2 }] } }
choices:
  Charms:
    Pets:
      - { name: Moth, text: It follows lamps., rows: [{ name: Vigour, type: meter, max: 2, start: 2 }] }
moves:
  Haggle:
    check: Move
    stats: [Cool, Sharp]
    outcomes:
      Strong hit: { text: They give way., offers: [Coin +2, Debts +1, Haggle, Debts] }
      Weak hit: { text: They want more., offers: [Stress +1, Cold, Prices] }
  Settle:
    check: Progress
    stats: [Debts]
    outcomes:
      Kept: { offers: [{ name: Settled, do: [XP +@rank, remove this] }] }
spends:
  Push: { for: Pool, cost: Stress +2, add: { extra: 1 } }
  Charm: { for: Move, cost: Luck -1, set: { score: score + 2 }, repeat: true }
  Again: { for: Move, cost: Luck -1, again: true }
tables:
  Prices: [A tooth, A year]
trackers:
  Doom: { type: clock, max: 4 }
  Plot: { secret: true }
pins: [Prices, 2d6]
`;

/** Those that a seat may send. */
export const SHEET_COMMANDS = [
  'createCharacter',
  'editSheet',
  'follow',
  'nameField',
  'renamePerson',
  'rest',
  'rollCheck',
  'setKind',
  'takeBack',
];

/** A change that fits one of these fields, most of the time. */
export function randomEdit(fields, random) {
  const oneOf = (items) => items[random(items.length) - 1];
  const { id, type, own, options, value } = oneOf(fields);
  if (own && random(5) === 1)
    return oneOf([
      { do: 'remove', field: id },
      { do: 'shape', field: id, change: { name: `New ${random(3)}` } },
    ]);
  if (type === 'list')
    return {
      do: 'put',
      in: id,
      field: { name: oneOf(['Moth', 'Axe', 'To Maud']), dice: id.includes('weapons') ? 'd20+@str; d6' : undefined },
    };
  if (type === 'ticks') return { do: 'tick', field: id, option: oneOf(options).name, on: random(2) === 1 };
  if (type === 'text') return { do: 'set', field: id, value: `Words ${random(9)}` };
  return oneOf([
    { do: 'add', field: id, by: random(5) - 3 },
    { do: 'set', field: id, value: random(3), was: value },
  ]);
}

/** A table with a ruleset, and ways to name its characters and their fields. */
export async function openGame(text = NIGHT_MARKET, options = {}) {
  const table = openTable(options);
  await table.do('createCampaign', { name: 'Market', ruleset: text ? { text } : undefined });
  const cast = async () => readCast(new Reader(table.store), await table.head());
  const idOf = async (name) => (await table.head()).board.people.find((person) => person.name === name)?.id;
  const character = async (name) => characterIn(await cast(), await idOf(name));
  const field = async (name, own) => fieldNamed(await character(name), own);
  const latestCheck = async () =>
    (await table.entries()).findLast(({ kind, marks }) => kind === 'check' && !marks.struck);
  const offers = async () => whatFollows(await cast(), await latestCheck(), 'gm').map(({ offer }) => offer);
  return Object.assign(table, {
    cast,
    idOf,
    character,
    field,
    latestCheck,
    offers,
    async make(name, more = {}) {
      await table.do('createCharacter', { name, ...more });
      return idOf(name);
    },
    edit: async (name, ...edits) => table.do('editSheet', { person: await idOf(name), edits }),
    /** Rolls a field by its name, or a move, with these faces. */
    async check(name, { stat, ...attempt }, ...faces) {
      const id = stat && (await field(name, stat)).id;
      if (faces.length > 0) table.random = scripted(...faces);
      await table.do('rollCheck', { person: await idOf(name), field: id, ...rollInput(attempt) });
      return (await table.entries()).findLast(({ kind }) => kind !== 'sheet');
    },
    async follow(label, ...faces) {
      const { key } = (await offers()).find((offer) => offer.label.startsWith(label));
      if (faces.length > 0) table.random = scripted(...faces);
      return table.do('follow', { entry: (await latestCheck()).number, key });
    },
  });
}
