import { within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { games } from '../../engine/games';
import { cardId } from '../../engine/model/card';
import { NIGHT_MARKET } from '../engine/support/sheets';
import { openApp } from './support/app';

const WIDE = 1280;
const openThing = (app) => app.find('region', 'Open on Play');
const names = (app) => [...app.root.querySelectorAll('.fight-name')].map((name) => name.textContent);

async function openWith(lines, options) {
  const app = await openApp(options);
  for (const line of lines) await app.enter(line);
  return app;
}

test('a pinned card is a chip, and Escape closes an editor, then a typed line, and only then the card', async () => {
  const app = await openWith(['/person Gellan: a smuggler', 'pin gellan']);
  expect(app.get('button', 'Open Gellan, only you')).toHaveTextContent(/^Gellan$/);
  await app.press('Open Gellan, only you');
  expect(openThing(app)).toHaveTextContent('a smuggler');
  expect(openThing(app)).toHaveFocus();
  await app.press('Fight');
  await app.keys('{Escape}');
  await app.fill('Roll or ask', '2d6');
  await app.keys('{Escape}');
  expect(openThing(app)).not.toBeNull();
  await app.keys('{Escape}');
  expect(openThing(app)).toBeNull();
});

test('going back leaves the focus in the prompt', async () => {
  const app = await openWith(['/person Gellan', 'gellan']);
  await app.press('Back to Play');
  expect(app.get('textbox', 'Roll or ask')).toHaveFocus();
});

test.each([
  ['a new fight', (app) => app.enter('/fight Ogre hp59')],
  ['a press on Play', (app) => app.press('Play')],
  ['another campaign', (app) => app.table.do('createCampaign', { name: 'Another' }).then(app.settled)],
])('an open card makes way for %s', async (_, happen) => {
  const app = await openWith(['/person Gellan', 'gellan']);
  expect(openThing(app)).not.toBeNull();
  await happen(app);
  expect(openThing(app)).toBeNull();
});

test('an order of more than six starts at whoever acts, and a shorter one keeps still', async () => {
  const app = await openWith(['/fight Aria 20, Ben 19, Cy 18, Di 17, Eda 16, Finn 15', '/next', '/next']);
  expect(names(app)).toEqual(['Aria', 'Ben', 'Cy', 'Di', 'Eda', 'Finn']);
  await app.enter('/fight Gil 1');
  expect(names(app)).toEqual(['Cy', 'Di', 'Eda', 'Finn', 'Gil', 'Aria', 'Ben']);
});

test('the fight’s menu adds, reveals and ends', async () => {
  const app = await openWith(['/fight Aria 20']);
  const choose = (item) => app.press('More for the fight').then(() => app.press(item));
  await choose('Add combatants');
  await app.fill('Who joins', 'Spy 3 hidden');
  await app.press('Add to the fight');
  await choose('Reveal everyone');
  expect((await app.table.project()).fight.order.map(({ name }) => name)).toEqual(['Aria', 'Spy']);
  await choose('End the fight');
  expect(app.find('region', 'Fight')).toBeNull();
});

const FIGHT = ['/person Ogre: hates bells', '/person Spy: has a knife', '/fight Ogre 20, Spy 15 hidden, Rat 1'];

test('a wide window follows whoever acts, but not on a shared screen', async () => {
  const app = await openWith(FIGHT, { width: WIDE });
  expect(openThing(app)).toHaveTextContent('hates bells');
  await app.press('Next turn');
  expect(openThing(app)).toHaveTextContent('has a knife');
  expect(app.get('button', 'Next turn')).toHaveFocus();
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  expect(openThing(app)).toBeNull();
});

test('a narrow one opens the actor’s card at a press', async () => {
  const app = await openWith(FIGHT);
  expect(openThing(app)).toBeNull();
  await app.press('Open the card of Ogre');
  expect(openThing(app)).toHaveTextContent('hates bells');
});

test('over a game, the actor can be put away until the next turn', async () => {
  const app = await openWith(FIGHT, { width: WIDE, game: games[0] });
  await app.press('Back to Play');
  expect(openThing(app)).toBeNull();
  await app.press('Next turn');
  expect(openThing(app)).toHaveTextContent('has a knife');
});

test.each(games)('the set-up of $name has the chips and the +', async (game) => {
  const app = await openApp();
  await app.table.do('createCampaign', { name: game.name, game: { id: game.id } });
  await app.settled();
  for (const name of ['Add to Play', 'New clock', 'Add clock', 'Tick Clock']) await app.press(name);
  expect(app.get('group', 'Clock')).toHaveTextContent('Clock 1/6');
  expect(app.find('region', `Set up ${game.name}`)).not.toBeNull();
});

const partyLines = (app) =>
  [...app.root.querySelectorAll('.party-line')].map((line) => line.textContent.replace(/\s+/g, ' ').trim());

async function openMarket(names, options) {
  const app = await openApp(options);
  await app.table.do('createCampaign', { name: 'Market', ruleset: { text: NIGHT_MARKET } });
  for (const name of names) await app.table.do('createCharacter', typeof name === 'string' ? { name } : name);
  await app.settled();
  return app;
}

test('a ruleset’s campaign asks for a character and no game, and + makes one and opens it', async () => {
  const app = await openMarket([]);
  expect(app.get('region', 'How to begin')).toHaveTextContent(/Night Market.*Nobody has a character/);
  expect(app.find('button', 'Our six games')).toBeNull();
  await app.press('Add to Play');
  await app.press('New character');
  await app.fill('Name', 'Vesper');
  await app.press('Make Vesper');
  expect(openThing(app)).toHaveTextContent('Vesper');
  await app.keys('{Escape}');
  expect(partyLines(app)).toEqual(['Vesper Stress 0/6']);
  expect(app.find('region', 'How to begin')).toBeNull();
  await app.press('Moves');
  expect(openThing(app)).toHaveTextContent('Haggle');
});

test('the party has no NPC and nobody who is fighting, and a shared screen only what the players see of it', async () => {
  const app = await openMarket([
    { name: 'The stall', kind: 'Stall' },
    { name: 'Vesper', kind: 'Fence' },
    'Quill',
    { name: 'Warden', npc: true },
  ]);
  await app.enter('/fight Quill 12, Rat 3 hp2');
  expect(partyLines(app)).toEqual(['Vesper Fence Stress 0/6', 'The stall Stall Coin 2']);
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  expect(partyLines(app)).toEqual(['Vesper Stress 0/6', 'The stall']);
});

test('one of the party who has no sheet is offered one', async () => {
  const app = await openWith(['/fight Aria 20 pc', '/end']);
  await app.press(/^Aria/);
  await app.press('Give Aria a sheet');
  expect((await app.table.head()).board.people).toMatchObject([{ name: 'Aria', sheet: expect.any(String) }]);
});

test('a wide window shows the only character, and with more the one who acts', async () => {
  const app = await openMarket(['Vesper'], { width: WIDE });
  expect(openThing(app)).toHaveTextContent('Vesper');
  await app.table.do('createCharacter', { name: 'Quill' });
  await app.settled();
  expect(openThing(app)).toBeNull();
  await app.enter('/fight Quill 12, Vesper 3');
  expect(openThing(app)).toHaveTextContent('Quill');
});

test('a sheet and its card open together', async () => {
  const app = await openWith(['/person The ferryman: owes the guild', 'pin the ferryman']);
  await app.table.do('createCharacter', { name: 'Gellan', card: cardId(0) });
  await app.settled();
  for (const opener of [/^Gellan/, /^Open The ferryman/]) {
    await app.press(opener);
    expect(openThing(app)).toHaveTextContent('owes the guild');
    expect(openThing(app)).toHaveTextContent('Your notes');
    await app.keys('{Escape}');
  }
});

test('an empty Play leads to the invitation, and leaves the menu’s item the only one of its name', async () => {
  const app = await openApp();
  await app.table.do('setRuleset', { text: NIGHT_MARKET });
  await app.settled();
  await app.press('Invite them');
  expect(app.get('heading', 'Invite players')).toBeVisible();
  await app.press('Close');
  await app.press('Menu');
  expect(within(app.root).getAllByRole('button', { name: /invite players/i, hidden: true })).toHaveLength(1);
});

test.each([
  ['Is he lying? likely', 'Is he lying? (likely)'],
  ['Does she know? Very unlikely', 'Does she know? (very unlikely)'],
])('%s is a question', async (line, title) => {
  expect((await openWith([line])).latest()).toHaveTextContent(title);
});
