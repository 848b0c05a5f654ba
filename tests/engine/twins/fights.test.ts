import { expect, test } from 'vitest';
import { range } from '../../../engine/values';
import { openFight } from '../support/attacks';
import { DRAKE, entrantOf, LURKER } from '../support/creatures';
import { seeded } from '../support/dice';
import { seeds } from '../support/seeds';
import { allThatPlayersGet } from '../support/twins';

/** A drake with other secret numbers, none of which a 2 or an 18 can tell from the first's. */
function drakeOf(more) {
  const changed = { 'Hit points': { max: 900 + more }, 'Armour class': { value: 14 + more } };
  const fields = DRAKE.sheet.fields.map((field) => ({
    ...field,
    ...changed[field.name],
    ...(field.name === 'Resistances' && more > 0 && { value: 'slashing 1, radiant 1' }),
    ...(field.rows && { rows: field.rows.map((row) => (row.dc ? { ...row, dc: 16 + more } : row)) }),
  }));
  return entrantOf({ ...DRAKE, sheet: { ...DRAKE.sheet, fields } });
}

/** Only the second twin has anyone hidden. */
async function twin(shipped, place) {
  const hidden = [entrantOf(LURKER, { hidden: true, hp: '9000', copies: 12, initiative: '1' })];
  const table = await openFight(shipped, [drakeOf(place), ...(place ? hidden : [])]);
  const put = (field) => ({ do: 'put', field });
  await table.edit(
    'Ilse',
    put({ name: 'Flare', type: 'roll', dice: '2d6+4 radiant', save: 'Dex', dc: 13, half: true }),
    put({ name: 'Reaction', type: 'meter', max: 9, value: 0, refill: 'turn' }),
  );
  if (place) await table.do('line', { text: 'lurker 1 init 15' });
  const person = await table.idOf('Ilse');
  return { table, person, seat: await table.seat(person), other: await table.seat(await table.idOf('Torv')) };
}

const typed =
  (text) =>
  ({ table }) =>
    table.attempt('line', { text });
const said =
  (text) =>
  ({ seat }) =>
    seat.send('line', { text });
const sent =
  (command, input) =>
  ({ seat, person }) =>
    seat.send(command, { person, ...input });
const following =
  (key, targets) =>
  async ({ seat, person }) =>
    seat.send('follow', { person, check: (await seat.see()).seat.sheets[0].check?.id, key, targets });

/** The GM takes the turns of the hidden by themselves, so the players see one turn pass. */
async function nextTurn({ table }) {
  const isHidden = ({ order, turn }) => order.find(({ id }) => id === turn).hidden;
  while (isHidden((await table.head()).board.fight)) await table.do('passTurn');
  return table.attempt('passTurn');
}

/** The answer is the GM's alone, and differs for a second press once the first blow has been let go. */
async function dealing({ table }) {
  const entry = (await table.entries()).findLast(({ who, kind }) => kind === 'check' && who === 'Ilse');
  await table.attempt('follow', { entry: entry?.number, key: 'damage whole' });
  return {};
}

const OPEN = [
  ...['longsword', 'longsword drake', 'longsword lurker', 'flare', 'flare drake, torv', 'flare foes'].map(said),
  ...['reaction -1', 'hp -3', 'hp = 0', 'hp +9'].map(said),
  ...['+@target', '+1d(@target)', '+(@target)d1'].flatMap((added) => [
    sent('rollCheck', { field: 'roll:longsword', plus: added, targets: ['Marsh drake'] }),
    sent('rollCheck', { field: 'roll:longsword', roll: `d20+7; 1${added}`, targets: ['Marsh drake'] }),
  ]),
  ...[['Marsh drake'], ['Silt lurker 1']].map((targets) => following('aim', targets)),
  following('spend Inspiration'),
  following('spend Hero point'),
  sent('passTurn'),
  sent('keepConcentration', { key: 1 }),
  sent('changeCombatant', { change: { kind: 'damage', amount: '1d4' } }),
  sent('changeCombatant', { change: { kind: 'cure', name: 'prone' } }),
  ...['ilse +concentrating', 'ilse prone 1', 'ilse -4', 'ilse inspiration +1', 'drake bite ilse'].map(typed),
  ...['drake croak party', 'everyone -3 save dex 14'].map(typed),
  ...[nextTurn, nextTurn, nextTurn, dealing, dealing],
];

const SECRET = [
  ...['lurkers -2d6 fire save dex 15', 'lurkers -9 poison', 'lurker 2 jaws drake', 'lurker 3 mud cloud lurker 4'],
  ...['lurkers frightened 2', 'lurker 5 +concentrating', 'drake legendary resistance -1', 'drake is a traitor'],
];

const GAMES = [undefined, 'fifth-edition', 'four-degrees'];

async function expectAlike([one, other]) {
  for (const seat of ['seat', 'other']) expect(await other[seat].see()).toEqual(await one[seat].see());
}

test.each(seeds(3))(
  'a fight’s secrets change nothing that a seat is shown, offered or told (seed %i)',
  async (seed) => {
    const twins = [await twin(GAMES[seed % 3], 0), await twin(GAMES[seed % 3], 1)];
    const random = seeded(seed);
    for (const _ of range(1, 40)) {
      const step = OPEN[random(OPEN.length) - 1];
      const face = random(3) === 1 ? 2 : 18;
      const errors = [];
      for (const each of twins) {
        each.table.random = (sides) => Math.min(face, sides);
        errors.push((await step(each)).error);
      }
      expect(errors[1]).toEqual(errors[0]);
      await expectAlike(twins);
      for (const _ of range(1, random(3))) await typed(SECRET[random(SECRET.length) - 1])(twins[1]);
      await expectAlike(twins);
    }
    expect(await allThatPlayersGet(twins[1].table)).toEqual(await allThatPlayersGet(twins[0].table));
  },
);

test('a fight in which everyone is hidden again offers a seat what one that has ended does', async () => {
  const offers = [];
  for (const text of ['/end', 'everyone hide']) {
    const { table, seat } = await twin(undefined, 0);
    await seat.send('line', { text: 'longsword' });
    await table.do('line', { text });
    offers.push((await seat.see()).seat.sheets[0].check.offers);
  }
  expect(offers[1]).toEqual(offers[0]);
});
