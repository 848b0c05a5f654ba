// What was meant for one seat, in a file and in a browser whose seats are others.
import { expect, test } from 'vitest';
import { hashOfPicture } from '../../engine/model/picture';
import { playToBackUp } from '../../engine/save/backup/due';
import { DAY } from '../../engine/save/campaign-list';
import { Reader } from '../../engine/save/transaction';
import { readKnown } from '../../engine/views/known';
import { cardsAt } from './support/cards';
import { backUp, importInto, open, picturesOf } from './support/files';
import { pngOf } from './support/png';
import { admitted, giveSeats } from './support/seated';
import { openTable } from './support/table';
import { allThatPlayersGet } from './support/twins';

async function played() {
  const table = openTable();
  await table.do('createCampaign', { name: 'Saltmarsh' });
  const ada = await admitted(table, 'Ada');
  const picture = new Blob([pngOf(8, 6, () => [1, 2, 3, 255])], { type: 'image/png' });
  const hash = await hashOfPicture(picture);
  await picturesOf(table).put(hash, picture);
  const pictures = [{ hash, name: 'seal.png', audience: 'everyone' }];
  await table.do('addCards', { cards: [{ kind: 'note', name: 'Letter', known: 'Private seal', pictures }] });
  const lines = ['show letter to Ada', 'put away letter', '/card Key: Private key // x', 'show key to Ada'];
  for (const text of [...lines, '/w Ada Private words', '/character Vesper: Prowl +2', '/call 2d6 8'])
    await table.do('line', { text });
  await ada.type('/w gm Private answer');
  return { table, ada, hash };
}

const fileOf = async (table) => (await backUp(table, { only: (await table.head()).id })).file;

async function allAt(table, seat) {
  const known = await readKnown(new Reader(table.store), seat.campaign);
  return JSON.stringify([await table.project(seat), known.common, known.ownOf(seat)]);
}

test('it reaches no namesake in another browser, and is with its seat again after an Update at home', async () => {
  const { table: home, ada, hash } = await played();
  const away = openTable();
  await importInto(away, await fileOf(home));
  await open(away, 'Saltmarsh');
  expect(await cardsAt(away)).toEqual(await cardsAt(home));
  expect(await away.entries()).toEqual(await home.entries());
  const { board, unread } = await home.head();
  expect(await away.head()).toMatchObject({ board, unread });
  expect(await picturesOf(away).hashes()).toEqual([hash]);

  const { Ada: namesake } = await giveSeats(away, 'Ada');
  const leaving = JSON.stringify(await allThatPlayersGet(away)) + (await allAt(away, namesake));
  expect(leaving).toContain('2d6');
  expect(leaving).not.toMatch(new RegExp(`Private|Letter|${hash}`));

  await away.do('line', { text: '/card Letter: Rewritten // x' });
  await importInto(home, await fileOf(away));
  expect(await cardsAt(home)).toEqual(await cardsAt(away));
  const hers = await allAt(home, ada.actor);
  for (const part of ['Private seal', 'Private key', 'Private words', 'Private answer', hash])
    expect(hers).toContain(part);
  expect(hers).not.toContain('Rewritten');
});

test('a week in which a whisper is read and a player sits down makes no automatic backup due', async () => {
  const { table } = await played();
  const due = () => playToBackUp(new Reader(table.store));
  await table.do('setAutomaticBackup', { automatic: true });
  await table.do('noteAutomaticBackup', { at: table.now, covered: await due() });
  table.now += 7 * DAY;
  await table.do('readWhispers', { entries: (await table.head()).unread });
  await admitted(table, 'Ben');
  expect(await due()).toBeUndefined();
  await table.do('line', { text: 'put away key' });
  expect(await due()).toBeDefined();
});
