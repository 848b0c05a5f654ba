import { expect, test } from 'vitest';
import { readCast } from '../../engine/save/sheets';
import { Reader } from '../../engine/save/transaction';
import { characterIn } from '../../engine/sheets/cast';
import { fieldNamed } from '../../engine/sheets/character';
import { scripted } from '../engine/support/dice';
import { NIGHT_MARKET } from '../engine/support/sheets';
import { openApp } from './support/app';
import { openSheet } from './support/sheets';

async function openMarket(text = NIGHT_MARKET) {
  const app = await openApp();
  const { table } = app;
  if (text) await table.do('setRuleset', { text });
  app.person = async (name) => (await table.head()).board.people.find((each) => each.name === name);
  app.cast = async () => readCast(new Reader(table.store), await table.head());
  app.field = async (own, name = 'Vesper') =>
    fieldNamed(characterIn(await app.cast(), (await app.person(name)).id), own);
  app.edit = async (...edits) => {
    await table.do('editSheet', { person: (await app.person('Vesper')).id, edits });
    await app.settled();
  };
  app.rolls = async () => (await table.entries()).filter(({ kind }) => kind === 'check' || kind === 'dice');
  app.odds = () => app.find('img', /^Odds/)?.getAttribute('aria-label');
  app.count = async (name, text) => {
    await app.user.clear(app.get('spinbutton', name));
    await app.keys(`${text}{Enter}`);
  };
  return app;
}

async function openVesper(text?) {
  const app = await openMarket(text);
  await openSheet(app, 'Vesper');
  return app;
}

test('a tap on a stat shows its odds, and a second tap or Enter rolls it', async () => {
  const app = await openVesper();
  await app.press('Cool +0');
  expect(app.odds()).toBe('Odds: Strong hit 17%; Weak hit 42%; Miss 42%');
  expect(await app.rolls()).toEqual([]);
  app.table.random = scripted(5, 5);
  await app.press('Cool +0');
  expect(await app.rolls()).toMatchObject([{ who: 'Vesper', title: 'Cool', outcome: 'Strong hit' }]);
  expect(app.odds()).toBeUndefined();

  await app.press('Cool +0');
  expect(app.get('button', /^Roll 2d6/)).toHaveFocus();
  await app.press('Raise Bonus');
  expect(app.odds()).toBe('Odds: Strong hit 28%; Weak hit 44%; Miss 28%');
  app.table.random = scripted(3, 3);
  await app.click(app.get('spinbutton', 'Bonus'));
  await app.keys('{Enter}');
  expect((await app.rolls()).at(-1)).toMatchObject({ title: 'Cool · Bonus +1', outcome: 'Weak hit' });
  expect(app.get('button', 'Cool +0')).toHaveFocus();

  await app.press('Cool +0');
  await app.keys('{Escape}');
  app.table.random = scripted(1, 1, 2, 2);
  await app.user.tripleClick(app.get('button', 'Strength +0 10'));
  await app.settled();
  expect(await app.rolls()).toHaveLength(3);
});

test('a spend changes the odds and is paid with the roll, which the mask keeps secret', async () => {
  const app = await openVesper();
  await app.press('Keep the next result secret');
  await app.press('Nerve 1');
  expect(app.odds()).toBe('Odds: Done 50%; Undone 50%');
  await app.tick('Push Stress +2');
  expect(app.odds()).toBe('Odds: Done 75%; Undone 25%');
  await app.press(/^Roll in secret/);
  expect(await app.rolls()).toMatchObject([{ title: 'Nerve · Push', audience: 'gm' }]);
  expect(app.get('toolbar', 'Stress, 2 of 6')).toBeVisible();
  await app.press('Nerve 1');
  await app.press('Nerve 1');
  expect((await app.rolls()).at(-1)).toMatchObject({ title: 'Nerve', audience: 'everyone' });
});

test('an attack has odds only once it has a target', async () => {
  const app = await openVesper();
  await app.press('Add to Weapons');
  await app.fill('Name', 'Knife');
  await app.fill('Dice', 'd20+@str+4; 1d4');
  await app.press('Add');
  await app.press('Knife d20+4; 1d4');
  expect(app.odds()).toBeUndefined();
  expect(app.get('dialog', 'Roll Knife')).toHaveTextContent('5 to 24 · average 14.5');
  await app.fill('Target', 15);
  expect(app.odds()).toBe('Odds: Hit 50%; Miss 50%');

  // Showing the players a sheet does not show them the GM's target.
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  await app.press('Peek at this sheet');
  await app.press(/^Knife/);
  expect(app.find('spinbutton', 'Target')).toBeNull();
  await app.press('Peek at the target and the odds');
  expect(app.get('spinbutton', 'Target')).toBeVisible();
});

test.each(['stall', 'holdNews'])(
  'presses show at once and each counts once, with a worker in a %s',
  async (trouble) => {
    const app = await openVesper();
    const end = app.browser[trouble]();
    await app.press('Raise XP');
    await app.press('Raise XP');
    await app.press('Stress 3');
    await app.tick('Cold');
    await app.tick('Haunted');
    const shown = () => [app.get('spinbutton', 'XP').value, app.get('toolbar', /^Stress/).getAttribute('aria-label')];
    expect(shown()).toEqual(['2', 'Stress, 3 of 4']);
    end();
    await app.settled();
    expect(shown()).toEqual(['2', 'Stress, 3 of 4']);
    expect(await app.field('Scars')).toMatchObject({ on: ['Cold', 'Haunted'] });
    expect(await app.field('XP')).toMatchObject({ value: 2 });
  },
);

test('with no ruleset, typed lines become fields that can be played, reshaped and removed', async () => {
  const app = await openVesper('');
  await app.fill('Fields, one on a line', 'HP 30/30\nDex +3\nLongsword d20+7; 1d8+4');
  expect(app.get('list', 'Preview').children).toHaveLength(3);
  await app.press('Add 3 fields');

  await app.count('HP', '-7');
  expect(await app.field('HP')).toMatchObject({ value: 23 });
  await app.count('HP', '99');
  expect(app.get('alert')).toHaveTextContent('HP can be 30 at most.');
  await app.count('HP', '12');
  expect(await app.field('HP')).toMatchObject({ value: 12 });
  await app.press('Rest');
  expect(app.get('spinbutton', 'HP')).toHaveValue('30');

  await app.press('Change HP');
  await app.click(app.get('switch', 'Public'));
  await app.fill('Name', 'Vigour');
  await app.fill('Most', '40');
  await app.press('Save');
  expect(await app.field('Vigour')).toMatchObject({ value: 30, max: 40, public: true });

  await app.press(/^Longsword/);
  await app.press('Correct Longsword');
  await app.fill('Dice', 'd20+');
  await app.press('Save');
  expect(app.get('textbox', 'Dice')).toHaveValue('d20+');
  expect(app.get('alert')).toBeVisible();
  await app.press('Remove Longsword');
  expect(await app.field('Longsword')).toBeUndefined();

  await app.press('Edit');
  await app.count('Dex', '-1');
  await app.press('Edit');
  app.table.random = scripted(10);
  await app.press('Dex −1');
  await app.keys('{Enter}');
  expect(await app.rolls()).toMatchObject([{ outcome: '9' }]);
});

test('text is saved when it is left, outlasts a closed page, and never writes over another’s unasked', async () => {
  const app = await openVesper();
  await app.fill('Look', 'A grey coat');
  await app.keys('{Escape}');
  expect(await app.field('Look')).toMatchObject({ words: 'A grey coat' });

  await app.fill('Look', 'A red coat');
  await app.reopen();
  await app.press('Notebook');
  expect(app.get('textbox', 'Look')).toHaveValue('A red coat');
  await app.edit({ do: 'set', field: 'text:look', value: 'No coat' });
  await app.click(app.get('textbox', 'Look'));
  await app.keys('{Tab}');
  expect(await app.field('Look')).toMatchObject({ words: 'No coat' });
  expect(app.text()).toContain('Meanwhile it became “No coat”.');
  await app.press('Save Look');
  expect(await app.field('Look')).toMatchObject({ words: 'A red coat' });
  expect(app.find('button', 'Save Look')).toBeNull();
});

test('a track is marked by its rank and rolled, a choice brings its parts, and a move has a button a stat', async () => {
  const app = await openVesper();
  await app.press('Add to Debts');
  await app.fill('Name', 'The ferryman');
  await app.choose('Extreme');
  await app.press('Add');
  for (let marks = 0; marks < 3; marks++) await app.press('Mark The ferryman');
  expect(app.get('img', 'The ferryman: 1 box, 2 ticks')).toBeVisible();
  await app.press('Roll The ferryman');
  expect(app.odds()).toBe('Odds: Broken 100%');

  await app.press('Add to Charms');
  await app.fill('Find one, or name your own', 'lamps');
  await app.keys('{Enter}');
  await app.press('Moth’s Vigour 2');
  expect(app.latest()).toHaveTextContent('Moth’s Vigour 2 → 1');

  await app.choose('Moves');
  await app.press('Haggle');
  await app.press('Sharp 0');
  await app.keys('{Enter}');
  expect(await app.rolls()).toMatchObject([{ title: 'Haggle · Sharp' }]);
});

test('a line that is not understood while a character is made stays on their sheet', async () => {
  const app = await openMarket('');
  await app.press('Add to Play');
  await app.press('New character');
  await app.fill('Name', 'Vesper');
  await app.fill('Fields, one on a line', 'Stress 2/9\nBow d20+');
  expect(app.get('list', 'Preview')).toHaveTextContent('Left out: Bow d20+');
  await app.press('Make Vesper');
  expect(await app.field('Stress')).toMatchObject({ value: 2 });
  expect(await app.field('Left out')).toMatchObject({ words: 'Bow d20+' });
});

test('a character is made with a name, a kind and two taps, and outlasts Escape meanwhile', async () => {
  const app = await openMarket();
  const begin = async () => {
    await app.press('Add to Play');
    await app.press('New character');
  };
  await begin();
  await app.fill('Name', 'Vesper');
  await app.choose('Fence');
  await app.fill('Another name for Odd', 'Weird');
  await app.press('Cool');
  await app.keys('{Escape}');
  await begin();
  await app.press('Cool +2');
  await app.press('Weird');
  expect(app.reach()).toHaveTextContent('Tap the one that gets 1 then −1');
  await app.press('Cool');
  await app.press('Make Vesper');
  expect(app.get('region', 'Vesper’s sheet')).toHaveTextContent(/Fence.*Cool \+1.*Sharp −1.*Weird \+2/);

  await app.press('Back to Play');
  await begin();
  await app.fill('Name', 'The stall');
  await app.choose(/^Shared/);
  await app.press('Make The stall');
  expect(await app.person('The stall')).toMatchObject({ shared: 'party' });
  expect(await app.field('Coin', 'The stall')).toMatchObject({ value: 2 });

  await app.press('Back to Play');
  await begin();
  await app.fill('Name', 'Mab');
  await app.choose('NPC');
  await app.press('Make Mab');
  expect(await app.person('Mab')).toMatchObject({ audience: 'gm' });
  expect(await app.field('Cool', 'Mab')).toBeUndefined();
});

test('a person’s card gains a sheet, which is as secret as the card', async () => {
  const app = await openMarket();
  await app.table.do('addCards', { cards: [{ kind: 'person', name: 'Mab', audience: 'gm' }] });
  await app.press('Notebook');
  await app.press(/^Mab/);
  await app.press('Give them a sheet');
  await app.fill('Fields, one on a line', 'HP 9/9');
  await app.press('Give Mab a sheet');
  expect(app.get('spinbutton', 'HP')).toHaveValue('9');
  expect(await app.person('Mab')).toMatchObject({ audience: 'gm', card: expect.any(String) });
  expect((await app.table.project()).party).toEqual([]);
});

test('People leads to someone’s sheet, and its options change their name and kind', async () => {
  const app = await openMarket();
  await app.table.do('addPerson', { name: 'Vesper' });
  await app.press('Menu');
  await app.press('People');
  await app.press('Add a sheet for Vesper');
  await app.press('Give Vesper a sheet');
  await app.press('Options for Vesper');
  await app.choose('Fence');
  await app.fill('Name', 'Quill');
  await app.keys('{Enter}');
  await app.press('Close');
  expect(app.get('region', 'Quill’s sheet')).toHaveTextContent(/Fence.*Buyers/);
});

test('a shared screen shows only what is public of a sheet, and never the GM’s notes', async () => {
  const app = await openVesper();
  await app.fill('Look', 'A hidden knife');
  await app.fill('Your notes', 'She is the traitor');
  await app.keys('{Escape}');
  expect([...(await app.cast()).sheets.values()]).toMatchObject([{ notes: 'She is the traitor' }]);
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  expect(app.root.querySelector('.glances')).toHaveTextContent(/^Stress0\/6$/);
  expect(app.find('region', 'Vesper’s sheet')).toBeNull();
  await app.press('Peek at this sheet');
  expect(app.get('textbox', 'Look')).toHaveValue('A hidden knife');
  expect(app.find('textbox', 'Your notes')).toBeNull();
});

test('a character’s own roll is given a save and a meter to use, and a text is taken for resistances', async () => {
  const app = await openVesper('');
  const put = (field) => ({ do: 'put', field });
  await app.edit(
    put({ name: 'Ki', type: 'meter', max: 3, value: 3 }),
    put({ name: 'Flare', dice: '2d6 fire' }),
    put({ name: 'Wards', type: 'text', value: 'cold' }),
  );
  await app.press('Edit');
  await app.press(/^Change Flare/);
  await app.fill('Targets save with', 'Dex');
  expect(app.get('alert')).toHaveTextContent('A save needs its DC.');
  await app.fill('Against DC', '8 + @ki');
  await app.choose('Ki');
  await app.press('Save');
  expect(app.find('button', 'Change Flare 2d6 fire · DC 11 Dex · uses Ki')).not.toBeNull();
  await app.press('Change Wards');
  await app.choose('Resistances');
  expect((await app.field('Wards')).shape.role).toBe('resistances');
});
