import { expect, test } from 'vitest';
import { readRoster } from '../../engine/desk/fights/rules/roster';
import { postingTable } from './posting/posting-table';
import { importInto, open, textOf } from './support/files';
import { openTable } from './support/table';

async function playAtTheDesk(table) {
  await table.do('scene', { name: 'The docks' });
  await table.do('joinFight', { entrants: readRoster('Aria 20 pc, Spy 15 hidden, Ogre 12 hp759', 'roll20') });
  const { id } = (await table.head()).board.fight.order[2];
  await table.do('changeCombatant', { id, change: { kind: 'damage', amount: '317' } });
  await table.do('passTurn');
  await table.do('passTurn');
}

test('a chat gets the fight without numbers or the hidden, and a caption that comes later', async () => {
  const table = postingTable();
  await table.connect();
  await playAtTheDesk(table);
  const posts = await table.deliver();
  expect(posts).toEqual(
    ['The docks', 'Aria and Ogre', 'Ogre is hurt', 'Ogre’s turn'].map((words) => expect.stringContaining(words)),
  );
  expect(posts.join()).not.toMatch(/Spy|759|317|442/);
  await table.do('annotate', { entry: 2, marks: { aside: 'It is pretending' } });
  await table.do('annotate', { entry: 2, marks: { caption: 'It roars' } });
  expect(await table.deliver()).toEqual([expect.stringMatching(/^(?!.*pretending).*It roars/s)]);
});

test('a backup carries the scene, the fight, the party and the captions', async () => {
  const [here, there] = [openTable(), openTable()];
  await here.do('createCampaign', { name: 'Saltmarsh' });
  await playAtTheDesk(here);
  await here.do('annotate', { entry: 2, marks: { starred: true, caption: 'It roars' } });
  await importInto(there, await textOf(here));
  await open(there, 'Saltmarsh');
  expect((await there.head()).board).toEqual((await here.head()).board);
  expect(await there.entries()).toEqual(await here.entries());
});
