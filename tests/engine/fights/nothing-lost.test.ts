import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BOARD_BUDGET } from '../../../engine/model/campaign';
import { unwrap } from '../../../engine/result';
import { campaignListSlot, liveCampaigns } from '../../../engine/save/campaign-list';
import { campaignPrefix } from '../../../engine/save/head';
import { range } from '../../../engine/values';
import { openFight } from '../support/attacks';
import { DRAKE, entrantOf, LURKER } from '../support/creatures';
import { seeded } from '../support/dice';
import { importInto, open, textOf } from '../support/files';
import { openRows } from '../support/rows';
import { memoryStore, openTable } from '../support/table';

const typed = (text) => ['line', { text }];

/** The board, and the records that it names as they are stored. */
async function stateOf(table) {
  const { id, board } = await table.head();
  const records = Object.entries(table.store.data)
    .map(([key, value]) => [key.replace(campaignPrefix(id), ''), value])
    .filter(([name, value]) => /^(?:sheet|foe):/.test(name) && JSON.parse(value).data !== null);
  return { board, records: Object.fromEntries(records) };
}

const exported = async (table) => textOf(table, (await table.head()).id);

test('each step of a fight is all or nothing, applies once, travels, and is undone and redone exactly', async () => {
  const table = await openFight('fifth-edition', [entrantOf(DRAKE), entrantOf(LURKER, { copies: 2, hidden: true })]);
  const laptop = openTable();
  const steps = [
    ...['torv concentrating', 'torv temp 5', 'drake bog breath party', 'drake wallow torv'].map(typed),
    ...['lurker 1 mud cloud ilse', 'everyone -2d6 fire save dex 14', 'lurkers frightened 2', '/next'].map(typed),
    ...['torv =0', 'torv stable', 'torv +4', 'ilse dead', 'drake legendary resistance -1'].map(typed),
    ['setRuleset', { shipped: 'four-degrees' }],
    ...['drake rename Grub', 'grub -7 cold', '/next'].map(typed),
    ['removePerson', { id: await table.idOf('Torv') }],
    ...['torv -3', 'lurkers fled', '/rest ilse', '/end'].map(typed),
  ];
  const states = [await stateOf(table)];
  for (const [place, [command, input]] of steps.entries()) {
    const { set } = table.store;
    table.store.set = () => Promise.reject(new Error('Stopped'));
    await table.attempt(command, input, `step${place}`).catch(() => {});
    table.store.set = set;
    expect(await stateOf(table)).toEqual(states.at(-1));

    table.random = seeded(place);
    unwrap(await table.attempt(command, input, `step${place}`));
    states.push(await stateOf(table));
    unwrap(await table.attempt(command, input, `step${place}`));
    expect(await stateOf(table)).toEqual(states.at(-1));

    if (place % 5 !== 0) continue;
    unwrap(await importInto(laptop, await exported(table)));
    await open(laptop, 'Market');
    expect(await stateOf(laptop)).toEqual(states.at(-1));
  }
  for (const state of states.toReversed().slice(1)) {
    await table.do('undo');
    expect(await stateOf(table)).toEqual(state);
  }
  for (const state of states.slice(1)) {
    await table.do('redo');
    expect(await stateOf(table)).toEqual(state);
  }
});

test('sixty rows take area after area within the board’s budget', async () => {
  const table = await openRows('fifth-edition');
  await table.do('joinFight', { entrants: [entrantOf(DRAKE, { copies: 60, hp: '5000' })] });
  await table.type('drakes concentrating', 'drakes poisoned 9', 'drakes temp 3');
  for (const _ of range(1, 9)) await table.type('foes -4d6 fire + 2d6 slashing + 1d6 poison save dex 15');
  expect(JSON.stringify((await table.head()).board).length).toBeLessThan(BOARD_BUDGET * 0.8);
});

test('a fight that a release saved goes on', async () => {
  const table = openTable({
    store: memoryStore(JSON.parse(readFileSync('tests/fixtures/format-2/storage.json', 'utf8'))),
  });
  let fights = 0;
  for (const { id } of liveCampaigns(await table.read(campaignListSlot))) {
    await table.do('openCampaign', { campaign: id });
    const { board } = await table.head();
    if (!board.fight) continue;
    fights++;
    const lines = ['everyone temp 2', 'everyone -9 fire save dex 12', '/next', '/end'];
    for (const text of lines) await table.do('line', { text });
    for (const _ of lines) await table.do('undo');
    expect((await table.head()).board).toEqual(board);
  }
  expect(fights).toBeGreaterThan(0);
});
