import { expect, test, vi } from 'vitest';
import { Collection } from '../../engine/save/collection';
import { shelfOf, shelfSlot } from '../../engine/save/shelves';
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

async function editedOmens() {
  const app = await openApp();
  await paste(app, OMENS);
  await app.press('Save');
  await openTables(app);
  await app.press('Open Omens');
  await app.press('Edit');
  await app.fill('Text of row 1', 'Raven');
  await app.press('Save table');
  await app.reopen();
  return app;
}
const EDITED = 'Omens d6: 1–2=Raven | 3–4=Comet | 5–6=Bell';

test('the same table imported again changes nothing, and is rolled as it was edited', async () => {
  const app = await editedOmens();
  await paste(app, OMENS);
  await app.press('Save and roll');
  expect(await stored(app)).toEqual([EDITED]);
  expect((await app.table.entries()).at(-1).title).toBe('Omens');
});

test('a table that was edited here is replaced only by a choice that says so', async () => {
  const app = await editedOmens();
  await paste(app, OMENS.replace('Bell', 'Gong'));
  expect([app.get('radio', 'Keep both').checked, app.find('radio', 'Replace')]).toEqual([true, null]);
  await app.choose('Replace, and lose my edits');
  await app.press('Save');
  expect(await stored(app)).toEqual(['Omens d6: 1–2=Crow | 3–4=Comet | 5–6=Gong']);
});

test('of a file that is imported again, Replace takes what changed there and was not edited here', async () => {
  const file = (last) => `d2 Doors\n1 Oak\n2 ${last}\n\nd2 Keys\n1 Iron\n2 ${last}\n\nd2 Locks\n1-2 [[Keys]]`;
  const app = await pasted(file('Tin'));
  await app.click(app.get('button', 'Check Doors'));
  await app.fill('Text of row 1', 'Ash');
  await app.press('Save 3 tables');
  await paste(app, file('Gold'));
  await app.choose('Replace');
  await app.press('Save 2 tables');
  expect(await stored(app)).toEqual([
    'Doors d2: 1=Ash | 2=Tin',
    'Keys d2: 1=Iron | 2=Gold',
    'Locks d2: 1–2=[[Keys]]',
    'Doors 2 d2: 1=Oak | 2=Gold',
  ]);
});

test('a column with no heading is called by its place', async () => {
  const app = await pasted('Roll,Result,\n1,Rain,late\n2,Fog,early');
  expect(document.body).toHaveTextContent('a line each for Result and Column 2');
  await app.press('Save and roll');
  expect(app.latest()).toHaveTextContent(/Column 2 (late|early)/);
});

test('a table that is exported says so when its file cannot be made', async () => {
  const app = await openApp();
  await app.table.do('addTables', read(OMENS));
  await openTables(app);
  await app.press('Open Omens');
  vi.spyOn(URL, 'createObjectURL').mockImplementationOnce(() => {
    throw new Error('Out of memory');
  });
  await app.press('Export as CSV');
  await vi.waitFor(() => expect(app.get('alert')).toHaveTextContent('Omens could not be exported: Out of memory'));
});

test('one file that is too large does not stop the others', async () => {
  const app = await openApp();
  await app.enter('import tables');
  const large = Object.defineProperty(new File([''], 'atlas.pdf'), 'size', { value: 30e6 });
  await app.user.upload(document.querySelector('input[type="file"]'), [large, new File([OMENS], 'omens.txt')]);
  await vi.waitFor(() => expect(document.body).toHaveTextContent(/atlas.pdf: Not imported. .*20 MB/));
  await app.press('Save');
  expect(await stored(app)).toHaveLength(1);
});

test('a damaged table is named, and the others of its folder are exported', async () => {
  const app = await openApp();
  const { ids } = await app.table.do('addTables', read('d2 Loot\n1-2 Tin'));
  await app.table.do('addTables', read(OMENS));
  app.table.store.data[shelfSlot(shelfOf(ids[0])).key] = 'oops';
  await openTables(app);
  const made = vi.spyOn(URL, 'createObjectURL').mockClear();
  await app.press('Options for All tables');
  await app.press('Export as CSV');
  await vi.waitFor(() => expect(app.get('alert')).toHaveTextContent(/“Loot” could not be read.*others were exported/));
  expect(await made.mock.calls[0][0].text()).toContain('Comet');
});
