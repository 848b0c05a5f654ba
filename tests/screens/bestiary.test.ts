import { expect, test } from 'vitest';
import { range } from '../../engine/values';
import { DRAKE, LURKER, withPoints } from '../engine/support/creatures';
import { openApp } from './support/app';

async function stocked(options = {}) {
  const app = await openApp(options);
  await app.table.do('addCreatures', { source: 'Fens', creatures: [DRAKE, LURKER] });
  await app.settled();
  return app;
}

async function inLibrary() {
  const app = await stocked();
  await app.press('Notebook');
  await app.choose('Creatures');
  return app;
}

const rows = async (app) => (await app.table.head()).board.fight.order.map(({ name, max }) => `${name} ${max}`);
const listed = (app) => [...app.root.querySelectorAll('.card-list li')].map(({ textContent }) => textContent);

test('with no creatures the Notebook has only a way to the library, which says what to do', async () => {
  const app = await openApp();
  await app.press('Notebook');
  expect(app.find('radio', 'Creatures')).toBeNull();
  await app.press('Your library of creatures');
  expect(app.text()).toContain('serve every campaign');
  await app.choose('Cards');
  expect(app.get('button', 'New card')).toBeVisible();
});

test('a long library is drawn a page at a time, and searched whole', async () => {
  const app = await inLibrary();
  const creatures = range(1, 100).map((n) => ({ ...LURKER, name: `Eel ${n}` }));
  await app.table.do('addCreatures', { source: 'Deeps', creatures });
  await app.settled();
  expect(listed(app)).toHaveLength(40);
  await app.press('Show more creatures (62)');
  expect(listed(app)).toHaveLength(80);
  await app.fill('Search creatures', 'dra');
  expect(listed(app)).toEqual(['Marsh drake 98 hp · AC 16 · Fens']);
});

test('Fight brings in so many of the one that is open, whatever namesakes it has', async () => {
  const app = await inLibrary();
  await app.table.do('addCreatures', { source: 'Moors', creatures: [withPoints(DRAKE, 50)] });
  await app.settled();
  await app.press(/^Marsh drake 50 hp/);
  await app.press('Fight');
  await app.press('Raise How many');
  await app.press('Start the fight');
  expect(await rows(app)).toEqual(['Marsh drake 50', 'Marsh drake 50']);
});

test('a creature is corrected, renamed, and copied to the campaign once', async () => {
  const app = await inLibrary();
  await app.press(/^Marsh drake/);
  await app.fill('Hit points', '120');
  await app.keys('{Enter}');
  await app.press('Rename');
  await app.fill('Name', 'Grub');
  await app.keys('{Enter}');
  expect(listed(app)[0]).toBe('Grub 120 hp · AC 16 · Fens');
  await app.press('Copy to this campaign');
  await app.press('Open this campaign’s card');
  expect(app.get('region', 'Grub')).toHaveTextContent('It breathes air and water');
  expect(app.get('radio', 'Cards')).toBeChecked();
});

test('a delete is taken back at once, or later from among the deleted', async () => {
  const app = await inLibrary();
  await app.press(/^Marsh drake/);
  await app.press('Delete');
  expect(listed(app)).toHaveLength(1);
  await app.press('Restore');
  expect(listed(app)).toHaveLength(2);
  await app.press('Imports and deleted creatures');
  await app.press('Delete all of Fens');
  expect(listed(app)).toEqual([]);
  await app.reopen();
  await app.press('Notebook');
  await app.press('Imports and deleted creatures');
  await app.press('Restore Marsh drake and 1 more');
  expect(listed(app)).toHaveLength(2);
});

test.each(['panel', 'popup'])('its name in the prompt opens it in the %s', async (surface) => {
  const app = await stocked({ surface });
  await app.enter('marsh');
  expect(app.get('region', 'Marsh drake’s stat block')).toHaveTextContent('It breathes air and water');
});

test('one that is opened on Play makes way for the fight that it joins', async () => {
  const app = await stocked();
  await app.enter('/fight Eel hp3');
  await app.enter('silt');
  expect(app.get('region', 'Open on Play')).toHaveTextContent('It waits under the reeds');
  await app.press('Fight');
  await app.press('Add to the fight');
  expect(app.text()).not.toContain('It waits under the reeds');
  expect((await rows(app)).sort()).toEqual(['Eel 3', 'Silt lurker 40']);
});

test('the form for a fight offers what a name may mean, and starts nothing until one is chosen', async () => {
  const app = await stocked();
  await app.table.do('addCreatures', { source: 'Moors', creatures: [withPoints(DRAKE, 50)] });
  await app.enter('/fight Eel hp3');
  await app.press('More for the fight');
  await app.press('Add combatants');
  await app.fill('Who joins', '2 marsh drakes');
  await app.keys('{Enter}');
  expect(app.text()).toContain('2 creatures are called “Marsh drake”');
  await app.press('Marsh drake 50 hp · Moors');
  await app.press('Add to the fight');
  expect((await rows(app)).sort()).toEqual(['Eel 3', 'Marsh drake 50', 'Marsh drake 50']);
});

test('a shared screen shows no creature until the GM peeks', async () => {
  const app = await inLibrary();
  await app.press(/^Marsh drake/);
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  await app.fill('Roll or ask', 'silt');
  await app.press('Imports and deleted creatures');
  expect(app.text()).not.toMatch(/drake|lurker|Fens/);
  await app.press('Close');
  await app.press('Peek at this creature');
  expect(app.text()).toContain('Marsh drake');
});
