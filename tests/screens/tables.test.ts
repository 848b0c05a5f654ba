import { expect, test, vi } from 'vitest';
import { Collection } from '../../engine/save/collection';
import { tableListSlot } from '../../engine/save/table-list';
import { Reader } from '../../engine/save/transaction';
import { brief, read } from '../engine/tables/support';
import { openApp } from './support/app';

const OMENS = 'd6 Omens\n1-2 Crow\n3-4 Comet\n5-6 Bell';
const SOURCE = 'Paste a table';

async function stored({ table }) {
  const collection = new Collection(new Reader(table.store), undefined);
  return Promise.all((await table.read(tableListSlot)).map(async ({ id }) => brief(await collection.table(id))));
}

async function paste(app, text) {
  await app.click(app.get('textbox', 'Roll or ask'));
  await app.user.paste(text);
  await app.settled();
}

async function pasted(text) {
  const app = await openApp({ surface: 'popup' });
  await paste(app, text);
  return app;
}

async function openTables(app) {
  await app.press('Oracles');
  await app.choose('Tables');
}

const value = (app, name) => app.get('textbox', name).value;

test('a range edited to 3/4 stays as typed, is marked, and stops the save until it is mended', async () => {
  const app = await pasted(OMENS);
  await app.fill('Range of row 2', '');
  await app.keys('3/4');
  await app.press('Save');
  expect(await stored(app)).toEqual([]);
  expect(app.get('textbox', 'Range of row 2')).toHaveFocus();
  expect(app.get('textbox', 'Range of row 2')).toBeInvalid();
  expect(value(app, 'Range of row 2')).toBe('3/4');
  await app.fill('Range of row 2', '3-4');
  await app.press('Save');
  expect(await stored(app)).toEqual(['Omens d6: 1–2=Crow | 3–4=Comet | 5–6=Bell']);
});

test('corrections outlast keys in the source box, and stay with their rows', async () => {
  const app = await pasted(OMENS);
  await app.fill('Name', 'Signs');
  await app.fill('Text of row 2', 'A red comet');
  await app.fill('Range of row 3', '5-7');
  await app.press('Remove row 1');
  await app.click(app.get('textbox', SOURCE));
  await app.keys('s');
  expect([value(app, 'Name'), value(app, 'Text of row 2'), value(app, 'Range of row 2')]).toEqual([
    'Signs',
    'Bells',
    '5–7',
  ]);
  await app.fill(SOURCE, 'd2 Doors\n1 Oak\n2 Tin\n\nd8 Omens\n1 Owl\n2 Crow\n3-4 Comet\n5-6 Bells');
  await app.press('Save 2 tables');
  expect(await stored(app)).toEqual(['Doors d2: 1=Oak | 2=Tin', 'Signs d8: 1=Owl | 3–4=A red comet | 5–7=Bells']);
});

test('an import outlasts Escape and a closed popup, and is gone once it is saved', async () => {
  const app = await pasted('Item,Cost,Weight\nRope,1,3\nTorch,2,1');
  await app.fill('Name', 'Gear');
  await app.choose('The odds');
  await app.fill('Folder', 'Town');
  await app.keys('{Escape}');
  await app.reopen();
  await app.enter('import tables');
  expect(value(app, 'Folder')).toBe('Town');
  await app.press('Save');
  expect(await stored(app)).toEqual(['Gear 1d4: 1–3=Rope\n1 | 4=Torch\n2']);
  await app.enter('import tables');
  expect([value(app, SOURCE), app.find('textbox', 'Name')]).toEqual(['', null]);
});

test('a source too long for a draft is read on a thread, outlasts a closed popup, and goes when it is discarded', async () => {
  const { readSources } = await import('../../components/tables/read-sources');
  class Thread extends EventTarget {
    postMessage([sources, choices]) {
      this.dispatchEvent(new MessageEvent('message', { data: readSources(sources, choices) }));
    }
    terminate() {}
  }
  vi.stubGlobal('Worker', Thread);
  const app = await pasted(Array.from({ length: 40 }, (_, at) => `${at + 1}. ${'Fog '.repeat(500)}`).join('\n'));
  await app.fill('Text of row 2', 'Rain');
  await app.reopen();
  await app.enter('import tables');
  expect(value(app, 'Text of row 2')).toBe('Rain');
  const keys = () => Object.keys(app.table.store.data).filter((key) => key.endsWith('table-source'));
  expect(keys()).toHaveLength(1);
  await app.press('Discard');
  expect([keys(), value(app, SOURCE)]).toEqual([[], '']);
  vi.unstubAllGlobals();
});

test('a table imported again can replace the old one, which the prompt then rolls', async () => {
  const app = await openApp({ surface: 'popup' });
  await app.table.do('addTables', read('d2 Loot\n1-2 Tin'));
  await paste(app, 'd2 Loot\n1-2 Gold');
  expect(app.get('radio', 'Keep both')).toBeChecked();
  await app.choose('Replace');
  await app.press('Save');
  await app.enter('loot');
  expect(app.latest()).toHaveTextContent('Gold');
  expect(await stored(app)).toEqual(['Loot d2: 1–2=Gold']);
});

test('edits to a table outlast Escape and a reload, until they are discarded', async () => {
  const app = await openApp();
  await app.table.do('addTables', read(OMENS));
  const edit = async () => {
    await app.reopen();
    await openTables(app);
    await app.press('Open Omens');
    await app.press('Edit');
  };
  await edit();
  await app.fill('Text of row 1', 'Raven');
  await app.press('Add a row');
  await app.keys('Owl');
  await app.press('Number from 1');
  await app.keys('{Escape}');
  await edit();
  await app.press('Save table');
  expect(await stored(app)).toEqual(['Omens 1d4: 1=Raven | 2=Comet | 3=Bell | 4=Owl']);
  await app.press('Edit');
  await app.fill('Name', 'Signs');
  await app.press('Discard');
  expect(JSON.stringify(app.table.store.data)).not.toContain('Signs');
  await edit();
  expect([value(app, 'Name'), app.all('textbox', /^Text of row/).length]).toEqual(['Omens', 4]);
});
