import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { campaignCommand } from '../../engine/commands/runner/campaign-command';
import { STEPS_BUDGET } from '../../engine/commands/runner/steps';
import { readLegibleCards } from '../../engine/desk/cards/boxes';
import { games } from '../../engine/games';
import { offersOf } from '../../engine/games/play';
import { unwrap } from '../../engine/result';
import { campaignListSlot, liveCampaigns } from '../../engine/save/campaign-list';
import { readState } from '../../engine/save/game-state';
import { stepSlot } from '../../engine/save/steps';
import { Reader, Transaction } from '../../engine/save/transaction';
import { range, sum } from '../../engine/values';
import { seeded } from './support/dice';
import { importInto, open, read, textOf } from './support/files';
import { nextStep } from './support/random-play';
import { seeds } from './support/seeds';
import { memoryStore, openTable } from './support/table';

const cardsOf = async (table) =>
  (await readLegibleCards(new Reader(table.store), (await table.head()).id)).sort((a, b) => a.id.localeCompare(b.id));
const restorable = async (table) => JSON.stringify([(await table.head()).board, await cardsOf(table)]);
const ringOf = (table) => Object.keys(table.store.data).filter((key) => key.includes(':step:'));
const clock = (name) => ({ kind: 'clock', name, max: 6, audience: 'gm' });

/** Undoes as far as it can and redoes it all, and answers with what stood at each place on the way back. */
async function thereAndBack(table) {
  const passed = [await restorable(table)];
  while ((await table.head()).steps.undo) {
    await table.do('undo');
    passed.unshift(await restorable(table));
  }
  for (const expected of passed.slice(1)) {
    await table.do('redo');
    expect(await restorable(table)).toBe(expected);
  }
  return passed;
}

async function anyCommand(table, game, random) {
  const oneOf = (items) => items[random(items.length) - 1];
  const head = await table.head();
  const state = game && unwrap(readState(game, head));
  if (state && random(2) === 1) {
    const { command, input } = nextStep(game, state, offersOf(game, state), random);
    return [command, input];
  }
  const [card, tracker] = [await cardsOf(table), head.board.trackers].map((all) => all.length > 0 && oneOf(all).id);
  const words = `${'word '.repeat(random(60))}${random(99)}`;
  return oneOf([
    ['addCards', { cards: [{ kind: 'person', name: ` Eda  ${random(99)}`, secret: words }] }],
    ['addToCard', { id: card, known: words, secret: '' }],
    ['editCard', { id: card, change: oneOf([{ pinned: true }, { shown: true }, { shown: false }, { secret: words }]) }],
    ['deleteCard', { id: card }],
    ['addTracker', clock(`Clock ${random(99)}`)],
    ['tickTracker', { id: tracker, by: 1 }],
    ['removeTracker', { id: tracker }],
    ['scene', { name: oneOf(['', words.slice(-20)]), audience: oneOf(['gm', 'everyone']) }],
    ['joinFight', { entrants: [{ name: 'Rat', copies: random(3), initiative: 'd20' }] }],
    [oneOf(['passTurn', 'endFight'])],
    [oneOf(['undo', 'redo'])],
  ]);
}

/** Plays at random, and answers with what stood at each place in the ring. */
async function playOn(table, game, random, length) {
  const stood = new Map();
  for (let count = 0; count <= length; count++) {
    const [command, input] = count === 0 ? ['wake'] : await anyCommand(table, game, random);
    await table.attempt(command, input);
    const { next } = (await table.head()).steps;
    if (['undo', 'redo'].includes(command) && stood.has(next)) expect(await restorable(table)).toBe(stood.get(next));
    stood.set(next, await restorable(table));
  }
  return stood;
}

test.each(games.flatMap((game) => seeds(1).map((seed) => [game.name, seed, game])))(
  'any play of %s is undone and redone exactly, after a backup too (seed %i)',
  async (_, seed, game) => {
    const table = openTable();
    await table.start(game);
    const stood = await playOn(table, game, seeded(seed), 60);
    const copy = openTable();
    unwrap(await importInto(copy, await textOf(table)));
    await open(copy, (await table.head()).name);
    const passed = await thereAndBack(copy);
    expect(passed.length).toBeGreaterThan(10);
    expect(passed).toEqual(passed.map((_, place) => stood.get(place)));
  },
);

test.each([1, 2])('the whole boards of format %i are undone and redone among new steps', async (format) => {
  const stored = () => memoryStore(JSON.parse(readFileSync(`tests/fixtures/format-${format}/storage.json`, 'utf8')));
  for (const { id, gameId } of liveCampaigns(await new Reader(stored()).read(campaignListSlot))) {
    const [untouched, table] = [stored(), stored()].map((store) => openTable({ store }));
    for (const each of [untouched, table]) await each.do('openCampaign', { campaign: id });
    const old = await thereAndBack(untouched);
    await table.do('addTracker', clock('First of the new'));
    await table.do('addCards', { cards: [{ kind: 'note', name: 'Second of the new' }] });
    const passed = await thereAndBack(table);
    expect(passed.slice(0, -2), gameId).toEqual(old);
    expect(await thereAndBack(table), gameId).toEqual(passed);
  }
});

test('a step holds what changed, and not the board or the card around it', async () => {
  const table = openTable();
  await table.start(games[0]);
  for (const number of range(1, 50)) await table.do('addTracker', clock(`Clock ${number}`));
  await table.do('addCards', { cards: [{ kind: 'note', name: 'Long', secret: 'word '.repeat(3000) }] });
  const [{ id }] = await cardsOf(table);
  for (const [command, input] of [
    ['tickTracker', { id: (await table.head()).board.trackers[20].id, by: 1 }],
    ['addToCard', { id, known: '', secret: 'One more line' }],
    ['editCard', { id, change: { pinned: true } }],
  ]) {
    await table.do(command, input);
    const head = await table.head();
    expect(table.store.data[stepSlot(head.id, head.steps.next - 1).key].length, command).toBeLessThan(300);
  }
});

/** Rewrites `count` cards of 10,000 characters, as an import of a changed vault does. */
async function replaceCards(table, count, letter) {
  const here = await cardsOf(table);
  const cards = range(0, count - 1).map((place) => ({
    kind: 'note',
    name: `Card ${place}`,
    secret: letter.repeat(10_000),
    replaces: here[place]?.id,
  }));
  return table.attempt('addCards', { cards });
}

test('large steps push the oldest out of the ring and out of storage, and the rest can be undone', async () => {
  const table = openTable();
  for (const letter of 'abcdefg') unwrap(await replaceCards(table, 300, letter));
  const sizes = ringOf(table).map((key) => table.store.data[key].length);
  expect(sizes).toHaveLength(3);
  expect(sum(sizes) - Math.max(...sizes)).toBeLessThan(STEPS_BUDGET);
  expect((await thereAndBack(table)).map((text) => /"secret":"(.)/.exec(text)[1])).toEqual([...'defg']);

  for (const _ of range(1, 3)) await table.do('undo');
  await table.do('addTracker', clock('Ends redo'));
  expect(ringOf(table)).toHaveLength(1);
});

test('one step that is larger than the budget costs no other', async () => {
  const table = openTable();
  await table.do('addTracker', clock('Before'));
  for (const letter of 'ab') unwrap(await replaceCards(table, 900, letter));
  await table.do('addTracker', clock('After'));
  expect(Math.max(...(await table.head()).steps.sizes)).toBeGreaterThan(STEPS_BUDGET);
  expect((await table.head()).steps).toMatchObject({ oldest: 0, next: 4 });
});

test('a step that leads to nonsense is refused in play and left out of an import, and costs no later one', async () => {
  const table = openTable();
  for (const name of ['One', 'Two', 'Three']) await table.do('addTracker', clock(name));
  const { key } = stepSlot('first', 1);
  table.store.data[key] = table.store.data[key].replace('"put":[]', '"put":[7]');
  const { unreadable, campaigns } = unwrap(await read(await textOf(table)));
  expect([unreadable, campaigns[0].steps.map(Boolean)]).toEqual([1, [true, false, true]]);
  await table.do('undo');
  const before = await restorable(table);
  expect((await table.attempt('undo')).error.code).toBe('damaged');
  expect(await restorable(table)).toBe(before);
});

test('a command that changes the board outside a step is a bug, and is stopped', async () => {
  const table = openTable();
  const careless = campaignCommand(v.object({}), async (_, { head }) => {
    head.board.scene = 'The docks';
  });
  const context = { ...table, actor: 'host', sent: {}, transaction: new Transaction(table.store) };
  await expect(careless.run({ campaign: 'first' }, context)).rejects.toThrow('outside an undo step');
});
