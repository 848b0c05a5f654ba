import { expect, test } from 'vitest';
import { readRoster } from '../../engine/desk/fights/rules/roster';
import { cardOfResult } from '../../engine/improvising/lines';
import { isLoose } from '../../engine/model/entry';
import { isBookkeeping } from '../../engine/model/event';
import { improvisingFolder } from '../../engine/model/genre';
import { foundryRolls } from '../../engine/posting/formats/foundry-rolls';
import { messageOf } from '../../engine/posting/parts';
import { ringSlot } from '../../engine/save/journal';
import { migrate } from '../../engine/save/migrations';
import { encode } from '../../engine/save/record';
import { recapOf } from '../../engine/views/recap';
import { openTable } from './support/table';

const NPC = { kind: 'folder', folder: improvisingFolder('Modern', 'NPC') };
const FORMULAS = ['2d20kh1+3 Attack', '1d20 + 5 [bless] - 1d4 - 2', '2d6*10', '8d10>8', 'd6; d8', '-3+d4'];

/** A night with every type of event in it. */
async function played() {
  const table = openTable();
  const combatant = async (name) => (await table.head()).board.fight.order.find((one) => one.name === name).id;
  await table.do('scene', { name: 'The docks', audience: 'gm' });
  await table.do('scene', { name: 'The docks', audience: 'everyone' });
  for (const formula of FORMULAS) await table.do('ask', { ask: { kind: 'dice', formula, dialect: 'roll20' } });
  await table.do('rerollLine', { entry: (await table.do('ask', { ask: NPC })).entries[0], row: 1 });
  await table.do('joinFight', { entrants: readRoster('Ogre 12 hp9, Rat 5', 'roll20') });
  await table.do('passTurn');
  await table.do('changeCombatant', { id: await combatant('Ogre'), change: { kind: 'down' } });
  await table.do('endFight');
  const { entries } = await table.do('addCards', { cards: [{ kind: 'person', name: 'Eda' }] });
  await table.do('editCard', { id: `${entries[0]}-0`, change: { shown: true } });
  await table.do('addTracker', { kind: 'clock', name: 'Alarm', max: 4, audience: 'everyone' });
  await table.do('undo');
  await table.do('scene', { name: '' });
  await table.do('note', { text: 'The tide turns', audience: 'everyone' });
  return table;
}

test('with every title and label in other words, entries still mean what they did', async () => {
  const table = await played();
  const meaning = async () => {
    const entries = await table.entries();
    const { moments } = await recapOf(table.store, await table.head(), 'gm');
    const { name, known } = cardOfResult(
      NPC.folder,
      entries.findLast(({ again }) => again?.kind === 'folder'),
    );
    return {
      scenes: moments.filter(({ look }) => look === 'heading').map(({ text }) => text),
      fight: moments.map(({ text }) => text).find((text) => text.includes('down')),
      results: (await table.project()).results.map(({ kind }) => kind),
      rolls: entries.filter(({ kind }) => kind === 'dice').map((entry) => foundryRolls(messageOf(entry, 'open'))),
      card: [name, known.replace(/\*\*.*?\*\*/g, '')],
    };
  };
  const before = await meaning();
  expect(before).toMatchObject({ scenes: ['The docks'], fight: 'Over in 1 round (down: Ogre)' });
  expect(before.results).not.toContain('card');
  for (const entry of await table.entries()) {
    const rows = entry.rows?.map((row) => ({ ...row, label: 'Zeile' }));
    table.store.data[ringSlot('first', entry.number).key] = encode({ ...entry, title: 'Eintrag', rows });
  }
  expect(await meaning()).toEqual(before);
  await table.do('rerollLine', { entry: (await table.entries()).find(({ again }) => again?.folder).number, row: 2 });
});

test('an entry of format 2 gets the event that it would be written with now, in a page too', async () => {
  const entries = await (await played()).entries();
  const old = entries.map(({ event, ...entry }) => ({
    ...entry,
    ...(event?.step && { drew: true }),
    ...(event?.type === 'fight' && { fight: { began: event.began, part: event.part } }),
  }));
  expect(new Set(entries.map(({ event }) => event?.type)).size).toBe(7);
  expect(old.map((entry) => migrate('entry', entry, 2))).toEqual(entries);
  expect(migrate('page', old, 2)).toEqual(entries);
});

test('the event says what is story, and what can be struck by itself', async () => {
  const entries = await (await played()).entries();
  const story = entries.filter((entry) => !isBookkeeping(entry)).slice(FORMULAS.length);
  expect(story.map((entry) => [entry.title, isLoose(entry)])).toEqual([
    ['NPC', true],
    ['NPC', false],
    ['Fight: Ogre and Rat', false],
    ['Note', true],
  ]);
});

test('no event reaches a player, on a screen or in a post', async () => {
  const table = await played();
  const posts = (await table.entries()).map((entry) => messageOf(entry, 'open'));
  const seen = JSON.stringify([await table.project(), await (await table.seat()).see(), posts]);
  expect(seen).toContain('Fight: Ogre');
  expect(seen).not.toMatch(/"(event|began|sources)"/);
});
