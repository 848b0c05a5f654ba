import { expect, test } from 'vitest';
import { readLegibleCards } from '../../engine/desk/cards/boxes';
import { Reader } from '../../engine/save/transaction';
import { openApp } from './support/app';

const stored = async (app) => (await readLegibleCards(new Reader(app.table.store), 'first'))[0];

async function editingEda(text = 'runs the night ferry') {
  const app = await openApp();
  for (const line of ['/person Eda: runs the ferry', 'eda']) await app.enter(line);
  await app.press('Edit card');
  await app.fill('Only you', text);
  return app;
}

async function changeElsewhere(app, change) {
  await app.table.do('editCard', { id: (await stored(app)).id, change });
  await app.settled();
}

test.each(['runs the night ferry', 'runs the ferry\nowes the guild'])(
  'what is added from the prompt is seen in the editor, and saved with “%s”',
  async (typed) => {
    const app = await editingEda(typed);
    await app.enter('/card Eda: has the key');
    const shown = app.get('textbox', 'Only you').value;
    await app.press('Save card');
    expect((await stored(app)).secret).toBe(`${typed}\nhas the key`);
    expect(shown).toBe(`${typed}\nhas the key`);
  },
);

test('an addition that has been seen can be edited, and does not come twice', async () => {
  const app = await editingEda();
  await app.enter('/card Eda: has the key');
  await app.fill('Only you', 'runs the night ferry\nhas the iron key');
  await app.press('Save card');
  expect((await stored(app)).secret).toBe('runs the night ferry\nhas the iron key');
});

test.each([
  ['Keep both', 'runs the night ferry, badly\nsank the ferry'],
  ['Keep mine', 'runs the night ferry, badly'],
  ['Use that', 'sank the ferry'],
])('a clash is shown, outlasts more typing, and is not saved until “%s”', async (choice, kept) => {
  const app = await editingEda();
  await changeElsewhere(app, { secret: 'sank the ferry' });
  await app.fill('Only you', 'runs the night ferry, badly');
  await app.press('Save card');
  expect((await stored(app)).secret).toBe('sank the ferry');
  expect(app.get('textbox', 'What it was changed to')).toHaveValue('sank the ferry');
  expect(app.get('button', 'Keep both')).toHaveFocus();
  await app.press(choice);
  await app.press('Save card');
  expect((await stored(app)).secret).toBe(kept);
  expect(app.find('button', 'Save card')).toBeNull();
});

test('two new names clash, and the rest of the edit waits with them', async () => {
  const app = await editingEda();
  await app.fill('Name', 'Eda Marsh');
  await changeElsewhere(app, { name: 'Eda Stone' });
  expect(app.get('group', /“Name” was changed to/)).toBeVisible();
  await app.press('Use that');
  await app.press('Save card');
  expect(await stored(app)).toMatchObject({ name: 'Eda Stone', secret: 'runs the night ferry' });
});

test('what is typed into a long card outlasts its surface, and is gone once saved', async () => {
  const app = await openApp();
  const long = 'The tide is out.\n'.repeat(6000);
  await app.table.do('addCards', { cards: [{ kind: 'note', name: 'Tides', secret: long }] });
  await app.enter('tides');
  await app.press('Edit card');
  await app.click(app.get('textbox', 'Only you'));
  await app.user.paste('It turns.');
  await app.settled();
  await app.reopen();
  await app.press('Notebook');
  expect(app.get('textbox', 'Only you').value).toContain('It turns.');
  await app.press('Save card');
  await app.reopen();
  await app.press('Notebook');
  expect(app.find('textbox', 'Only you')).toBeNull();
  expect((await stored(app)).secret).toContain('It turns.');
});
