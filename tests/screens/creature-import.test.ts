import { describe, expect, test, vi } from 'vitest';
import { cardOfCreature } from '../../engine/model/card';
import { creatureListSlot } from '../../engine/save/creatures';
import { range } from '../../engine/values';
import { cardsAt } from '../engine/support/cards';
import { DRAKE } from '../engine/support/creatures';
import { HAG } from '../engine/support/stat-blocks';
import { openApp } from './support/app';

async function paste(app, text, box = 'Roll or ask') {
  await app.click(app.get('textbox', box));
  await app.user.paste(text);
  await app.settled();
}

async function pasted(text, options?) {
  const app = await openApp(options);
  await paste(app, text);
  return app;
}

async function drop(app, files) {
  const event = new Event('drop', { bubbles: true, cancelable: true });
  const given = Object.entries(files).map(([name, text]) => new File([text], name));
  app.root.dispatchEvent(Object.assign(event, { dataTransfer: { types: ['Files'], files: given } }));
  await vi.waitFor(
    () => expect(app.all('button', /^(?:Keep(?: \d|$)|Save)/)[0] ?? app.find('alert')).not.toBeNull(),
    10_000,
  );
  await app.settled();
}

async function correct(app, name, text) {
  await app.fill(name, text);
  await app.keys('{Enter}');
}

const title = (app) => app.reach().querySelector('h2').textContent;
const value = (app, name) => app.get('textbox', name).value;
const rows = async (app) =>
  (await app.table.head()).board.fight.order
    .map(({ name, max, armour, hidden, foe }) => [
      name,
      max,
      armour && `AC ${armour}`,
      hidden && 'hidden',
      foe && 'foe',
    ])
    .map((row) => row.filter(Boolean).join(' '))
    .sort();

describe('the way in', () => {
  test.each([
    [HAG, 'Import creatures'],
    ['AC 15 HP 22', 'Import creatures'],
    ['Troll: 14 HP, 1 Armor, claws (d8+d8)', 'Import creatures'],
    ['d4 Foes\n1 Wolf, AC 13, HP 11\n2 Bat, AC 12, HP 1\n3-4 Nobody', 'Import tables'],
    ['## Gellan\nA smuggler who owes the guild. He has hp 22.\n\n## The docks\nFog lies here.', 'Keep as cards'],
  ])('%#: a paste in the prompt opens its own sheet', async (text, expected) => {
    expect(title(await pasted(text))).toBe(expected);
  });

  test('a stat block in another import’s box goes to its own, and stays where it is then sent', async () => {
    const app = await openApp();
    await app.enter('import tables');
    await paste(app, HAG, 'Paste a table');
    expect(title(app)).toBe('Import creatures');
    await app.press('Read as tables instead');
    expect([title(app), value(app, 'Paste a table')]).toEqual(['Import tables', HAG]);
    await app.press('Read as creatures instead');
    await app.press('Keep as notes instead');
    expect(title(app)).toBe('Keep as cards');
    await app.press('Discard');
    await app.press('Notebook');
    await app.press('Import');
    await paste(app, HAG, /^Paste your prep/);
    expect(value(app, 'Name')).toBe('Bog Hag');
  });

  test.each([
    [{ 'newt.yaml': 'name: Newt\nac: 12\nhp: 3\nstats: [2, 14, 8, 1, 10, 3]' }, 'Play', 'Import creatures'],
    [{ 'hag.txt': HAG }, 'Notebook', 'Import creatures'],
    [{ 'hags.md': `${HAG}\n\n${HAG.replace('Bog', 'Sea')}` }, 'Notebook', 'Import creatures'],
    [{ 'Hag.md': HAG, 'Inn.md': 'It sells ale.' }, 'Notebook', 'Keep as cards'],
    [{ 'omens.txt': 'd2 Omens\n1 Crow\n2 Comet' }, 'Play', 'Import tables'],
  ])('%#: dropped files open their own sheet', async (files, tab, expected) => {
    const app = await openApp();
    await app.press(tab);
    await drop(app, files);
    expect(title(app)).toBe(expected);
  });

  test('tables that are dropped with a stat block are a press away', async () => {
    const app = await openApp();
    await drop(app, { 'hag.txt': HAG, 'omens.txt': 'd2 Omens\n1 Crow\n2 Comet' });
    await app.press('Read the 1 other file as tables');
    await vi.waitFor(() => expect(value(app, 'Name')).toBe('Omens'));
  });

  test('a Foundry actor is refused with its cause', async () => {
    const app = await openApp();
    await drop(app, { 'hag.json': '{"name":"Hag","type":"npc","system":{},"items":[],"prototypeToken":{}}' });
    expect(app.get('alert')).toHaveTextContent(/hag\.json: .*Foundry/);
  });
});

describe('the preview', () => {
  test('Enter keeps a secret card, and starts a fight with the party in which it is seen', async () => {
    const app = await openApp();
    for (const line of ['/character Ilse: HP 30']) await app.enter(line);
    await paste(app, HAG);
    await app.keys('{Enter}');
    expect(await rows(app)).toEqual(['Bog Hag 52 AC 15 foe', 'Ilse 30']);
    expect(await cardsAt(app.table)).toMatchObject([{ name: 'Bog Hag', audience: 'gm' }]);
    expect(app.find('dialog')).toBeNull();
  });

  test('under the mask its copies come in hidden, at an Enter in their count', async () => {
    const app = await openApp();
    await app.press('Keep the next result secret');
    await paste(app, 'Ogre AC 11 HP 59');
    await app.fill('How many', 2);
    await app.keys('{Enter}');
    expect(await rows(app)).toEqual(['Ogre 59 AC 11 hidden foe', 'Ogre 59 AC 11 hidden foe']);
  });

  test('says what it did not find, and takes nothing that is no number', async () => {
    const app = await pasted('AC 15 HP 22');
    expect(app.reach()).toHaveTextContent('No name or initiative could be found.');
    await correct(app, 'Hit points', 'lots');
    await app.press('Fight');
    expect(app.get('alert')).toHaveTextContent('Type a number, such as 22 or 4d8+4.');
    expect(await cardsAt(app.table)).toEqual([]);
    await correct(app, 'Hit points', '3d1');
    await correct(app, 'Name', 'Grub');
    await correct(app, 'Initiative', '−1');
    expect(app.reach()).not.toHaveTextContent('could be found');
    await app.press('Fight');
    expect(await rows(app)).toEqual(['Grub 3 AC 15 foe']);
  });

  test('shows Cairn’s Armor, and misses nothing that the game has not', async () => {
    const app = await pasted('Ogre: 9 HP, 2 Armor, 15 STR, club (d10)');
    expect(app.reach()).toHaveTextContent('Armor 2 comes off');
    expect(app.reach()).not.toHaveTextContent('could be found');
  });

  test.each(['panel', 'popup'])(
    'in the %s, Fight has the attack at hand though another acts first',
    async (surface) => {
      const app = await openApp({ surface });
      await app.enter('/fight Ilse 40, Torv 39');
      await paste(app, HAG);
      await app.press('Fight');
      await app.enter('torv init 50');
      await app.press('Claws +5');
      expect(app.latest()).toHaveTextContent(/Bog Hag · Claws/);
      await app.press('Next turn');
      expect(app.find('button', 'Claws +5')).toBeNull();

      await paste(app, HAG);
      await app.press('Fight');
      expect(app.get('group', 'Bog Hag 2’s rolls')).toHaveTextContent('Claws +5');
      await app.press('Put away the rolls of Bog Hag 2');
      expect(app.get('textbox', 'Roll or ask')).toHaveFocus();
      expect(app.find('button', 'Claws +5')).toBeNull();
    },
  );

  test('Fight waits for a number that a reload left unsaved', async () => {
    const app = await pasted(HAG);
    await app.fill('Hit points', '9');
    await app.reopen();
    await paste(app, HAG);
    await app.press('Fight');
    expect(app.get('button', 'Save Hit points')).toHaveFocus();
    await app.keys('{Enter}');
    await app.press('Fight');
    expect(await rows(app)).toEqual([expect.stringMatching(/^Bog Hag 9 /)]);
  });

  test('corrections outlast Escape and a reload, and a second paste makes no double and loses none', async () => {
    const app = await pasted(HAG);
    await correct(app, 'Hit points', '70');
    await correct(app, 'Dice of Claws', 'd20+9; 1d4 slashing');
    await app.keys('{Escape}');
    await app.reopen();
    await paste(app, HAG);
    expect(value(app, 'Hit points')).toBe('70');
    await app.press('Keep');

    await paste(app, HAG);
    expect(app.reach()).toHaveTextContent('In the Notebook already, with your corrections.');
    await correct(app, 'Armour class', '18');
    await app.press('Fight');
    expect(await rows(app)).toEqual(['Bog Hag 70 AC 18 foe']);
    const cards = await cardsAt(app.table);
    expect(cards).toHaveLength(1);
    expect(JSON.stringify(cards[0].stats)).toMatch(/"value":18.*d20\+9; 1d4 slashing/);
  });

  test('another creature of the name is kept beside the first, unless it is to replace it', async () => {
    const app = await pasted('Ogre AC 11 HP 59');
    await app.press('Keep');
    await paste(app, 'Ogre AC 11 HP 68');
    await app.press('Keep');
    await paste(app, 'Ogre AC 11 HP 80');
    await app.click(app.get('switch', /^Replace the creature/));
    await app.press('Keep');
    expect((await cardsAt(app.table)).map(({ secret }) => /HP\D+(\d+)/.exec(secret)[1])).toEqual(['59', '80']);
  });

  test('a secret person’s card takes a stat block, keeps its text, and comes in hidden', async () => {
    const app = await openApp();
    await app.enter('/person Bog Hag: She is the miller’s aunt.');
    await paste(app, HAG);
    await app.click(app.get('switch', /^Put it on the card/));
    await app.press('Fight');
    expect(await rows(app)).toEqual(['Bog Hag 52 AC 15 hidden foe']);
    expect(await cardsAt(app.table)).toMatchObject([{ kind: 'person', secret: expect.stringMatching(/aunt.*Claws/s) }]);
  });

  test('many go to the library, but for any that is left out', async () => {
    const names = range(0, 21).map((at) => `Newt ${String.fromCharCode(65 + at)}`);
    const app = await pasted(names.map((name) => `${name}: AC 12, HP 3`).join('\n'));
    await app.tick('Keep Newt A');
    await app.press('Keep 21 creatures');
    expect((await app.table.read(creatureListSlot)).map(({ name }) => name)).toEqual(names.slice(1));
    expect(await cardsAt(app.table)).toEqual([]);
  });
});

describe('a card', () => {
  async function opened(card, options?) {
    const app = await openApp(options);
    await app.table.do('addCards', { cards: [card] });
    await app.settled();
    await app.enter(card.name);
    return app;
  }
  const fieldsAt = async (app) => (await cardsAt(app.table))[0].stats.sheet.fields;

  test('rolls its actions in secret, under its name', async () => {
    const app = await opened(cardOfCreature(DRAKE));
    await app.press('Bite +7');
    await app.keys('{Enter}');
    expect((await app.table.entries()).at(-1)).toMatchObject({ who: 'Marsh drake', title: 'Bite', audience: 'gm' });
  });

  test('loses its stats and keeps its text, until that is undone', async () => {
    const app = await opened(cardOfCreature(DRAKE));
    await app.press('Correct its rolls and fields');
    await app.press(/^Remove its stats/);
    const [card] = await cardsAt(app.table);
    expect([card.stats, card.secret]).toEqual([undefined, DRAKE.text]);
    expect(app.find('textbox', 'Hit points')).toBeNull();
    await app.press(/^Undo/);
    expect(value(app, 'Hit points')).toBe('98');
  });

  test('makes way in the popup for what is rolled from it', async () => {
    const app = await opened(cardOfCreature(DRAKE), { surface: 'popup' });
    await app.press('Claw +7');
    await app.keys('{Enter}');
    expect(app.root.querySelector('dialog[open]')).toBeNull();
    expect(app.latest()).toHaveTextContent(/Marsh drake.*Claw/);
  });

  test('is given an action with a save that uses a meter, and undo takes a correction back', async () => {
    const app = await opened(cardOfCreature(DRAKE));
    await app.press('Correct its rolls and fields');
    await app.press('Add an action');
    await app.fill('Name', 'Mire');
    await app.fill('Dice, a meter or a note', '3d6 cold');
    await app.press('Add');
    await app.press('Change Mire');
    await app.choose('Legendary actions');
    for (const [name, text] of Object.entries({
      'Targets save with': 'Str',
      'Against DC': '13',
      'How many it uses': '2',
    }))
      await app.fill(name, text);
    await app.click(app.get('switch', 'Half damage on a save'));
    await app.press('Save');
    expect((await fieldsAt(app)).find(({ name }) => name === 'Actions').rows.at(-1)).toEqual({
      ...{ name: 'Mire', type: 'roll', dice: '3d6 cold' },
      ...{ save: 'Str', dc: 13, half: true, uses: 'Legendary actions', cost: 2 },
    });
    await correct(app, 'Hit points', '120');
    expect((await fieldsAt(app))[0].max).toBe(120);
    await app.table.do('undo');
    await app.settled();
    expect(value(app, 'Hit points')).toBe('98');
  });

  test('whose text is changed keeps its numbers, unless they are to be read again', async () => {
    const app = await pasted('Ogre AC 11 HP 59');
    await app.press('Keep');
    await app.enter('ogre');
    for (const [text, readsAgain] of [
      ['Ogre AC 13 HP 59', false],
      ['Ogre AC 13 HP 70', true],
    ]) {
      await app.press('Edit card');
      await app.fill('Only you', text);
      const offer = app.get('switch', /^Read its numbers again/);
      if (readsAgain) await app.click(offer);
      await app.press('Save card');
    }
    expect([value(app, 'Armour class'), value(app, 'Hit points')]).toEqual(['11', '70']);
  });

  test('that has no stats is read at Fight, for correction, and never again', async () => {
    const app = await opened({ kind: 'person', name: 'Gellan', secret: 'A smuggler with **hp 22** and init +2.' });
    await app.press('Fight');
    expect([value(app, 'Hit points'), value(app, 'Initiative')]).toEqual(['22', '+2']);
    await correct(app, 'Armour class', '12');
    await app.press('Start the fight');
    const [{ id }] = await cardsAt(app.table);
    await app.table.do('editCard', { id, change: { secret: 'He has hp 99.' } });
    await app.enter('/fight Gellan');
    expect(await rows(app)).toEqual(['Gellan 22 AC 12 foe', 'Gellan 22 AC 12 hidden foe']);
  });

  test('of a creature comes in in plain sight', async () => {
    const app = await opened(cardOfCreature(DRAKE));
    await app.press('Fight');
    await app.press('Start the fight');
    expect(await rows(app)).toEqual(['Marsh drake 98 AC 16 foe']);
  });
});

test('a shared screen veils the preview, and a shown card’s stats', async () => {
  const app = await openApp();
  await app.table.do('addCards', {
    cards: [{ ...cardOfCreature(DRAKE), audience: 'everyone', known: 'It has wings.' }],
  });
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  await app.enter('marsh drake');
  expect(app.text()).toContain('It has wings.');
  expect(app.root.innerHTML).not.toMatch(/Bite|Creature|stat block|>Fight</);
  await app.press('Peek at the secret part');
  expect(value(app, 'Hit points')).toBe('98');
  await paste(app, HAG);
  expect(app.reach().textContent).not.toMatch(/Claws|Hag/);
  expect(app.get('textbox', 'Paste a stat block')).toHaveClass('input-veiled');
});
