import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { hashOfPicture } from '../../engine/model/picture';
import { backUp, names, picturesOf } from '../engine/support/files';
import { openTable } from '../engine/support/table';
import { openApp } from './support/app';
import { pictureFile } from './support/pictures';

async function exported() {
  const table = openTable();
  await table.do('createCampaign', { name: 'Saltmarsh' });
  for (const name of ['Harbour', 'Traitor']) {
    const file = pictureFile(`${name}.png`);
    const hash = await hashOfPicture(file);
    await picturesOf(table).put(hash, file);
    const pictures = [{ hash, name: file.name, audience: 'gm' }];
    await table.do('addCards', { cards: [{ kind: 'place', name, pictures }] });
  }
  const { file } = await backUp(table, { only: (await table.head()).id });
  return new Uint8Array(await file.arrayBuffer());
}

const says = (app, words) => vi.waitFor(() => expect(app.reach().textContent).toMatch(words), 20_000);

async function drop(app, bytes, name, words) {
  const dataTransfer = { types: ['Files'], files: [new File([bytes], name)] };
  app.root.dispatchEvent(Object.assign(new Event('drop', { bubbles: true, cancelable: true }), { dataTransfer }));
  await says(app, words);
}

test('the JSON alone says what it lacks, and its zip, dropped on the Notebook, puts the pictures back', async () => {
  const [app, zip] = [await openApp(), await exported()];
  await drop(app, unzipSync(zip)['Sidetable backup.json'], 'a.json', /New here.*This file lacks 2 pictures/);
  await app.press('Add to Sidetable');
  await says(app, /Imported 1 campaign\./);
  await app.press('Notebook');
  await drop(app, zip, 'renamed', /just the same.*Pictures\s*2 missing here, to be put back/);
  await app.press('Put the pictures back');
  await says(app, /Stored 2 pictures\./);
  expect(app.browser.database('pictures').size).toBe(2);
  expect(await names(app.table)).toEqual(['My table', 'Saltmarsh']);
  await drop(app, zip, 'a.zip', /Pictures\s*2 here already/);
  await drop(app, zip.slice(0, -99), 'a.zip', /Nothing was imported from that zip.*cut short/);
});

test('a vault’s zip goes to the Notebook’s import from any tab', async () => {
  await drop(await openApp(), zipSync({ 'Eda.md': strToU8('A spy.') }), 'Vault.ZIP', /Keep 1 card/);
});

test('a damaged picture is named, but not on a shared screen', async () => {
  const [app, files] = [await openApp(), unzipSync(await exported())];
  const zip = zipSync({ ...files, [Object.keys(files).at(-1)]: strToU8('Rot') });
  await drop(app, zip, 'a.zip', /Pictures\s*1 new.*Left out: 1 picture.*Traitor.png, on Traitor, is damaged/);
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  expect(app.text()).toContain('Left out: 1 picture');
  expect(app.text()).not.toContain('Traitor');
});

test('a backup says how many pictures the browser has lost', async () => {
  const app = await openApp();
  await drop(app, await exported(), 'a.zip', /Pictures\s*2 new/);
  await app.press('Add to Sidetable');
  await says(app, /Imported 1 campaign and stored 2 pictures/);
  const held = app.browser.database('pictures');
  held.delete([...held.keys()][0]);
  await app.press('Menu');
  await app.press('Backup and import');
  await app.press('Back up everything');
  await says(app, /Sidetable backup [\d-]+\.zip.*It lacks 1 picture that this browser does not have/);
});
