import { expect, test } from 'vitest';
import { games } from '../../engine/games';
import { NIGHT_GAP } from '../../engine/model/nights';
import { recapOf } from '../../engine/views/recap';
import { writeStory } from '../../engine/views/story';
import { SEED, scaled } from '../engine/support/seeds';
import { openApp, openPlayersView } from './support/app';
import { beRestless } from './support/restless';

const rows = (surface) =>
  [...surface.root.querySelectorAll('.fight-row')].map((row) => row.textContent.replace(/\s+/g, ' ').trim());
const preview = (app) => app.get('region', 'What Enter will do');
const enterAll = async (app, ...lines) => {
  for (const line of lines) await app.enter(line);
};

test('a fight is run from the prompt, and folds into one entry', async () => {
  const app = await openApp();
  const players = await openPlayersView(app);
  await app.enter('/fight Aria 20, Ogre 12 hp59, Bandit x2 8 hp11, Spy 1 hidden');
  await app.fill('Roll or ask', 'ogre -17');
  expect(preview(app)).toHaveTextContent('59/59 → 42/59');
  await enterAll(
    app,
    'ogre -17',
    'ogre+5',
    'ogre prone 2',
    'bandit 2 -11',
    'bandit1 dazed',
    'ban -1',
    'aria blessed',
    'aria blessed',
    '/next',
  );
  expect(rows(app)).toEqual([
    '20 Aria',
    '12 Ogre prone (2 rounds) 47/59',
    '8 Bandit 1 dazed 10/11',
    '8 Bandit 2 down',
    '1 Spy',
  ]);
  expect(rows(players)).toEqual(['Aria', 'Ogre prone hurt', 'Bandit 1 dazed hurt', 'Bandit 2 down']);
  expect(players.text()).not.toMatch(/Spy|59|47|17/);

  await app.enter('/end');
  await app.press('Journal');
  expect(app.results()).toHaveLength(1);
  expect(app.latest()).toHaveTextContent(/Fight with Ogre and Bandit ×2.*Down\s*Bandit 2/);
  await app.press('Blow by blow');
  expect(app.text()).toContain('Ogre −17');
});

test.each([
  ['/fight Ogre d20+ hp4', 'Ogre d20+ hp4: '],
  ['/fight Rat x60', '60 combatants at most: that makes 61'],
  ['ogre -lots!', 'Expected'],
  ['ogre prone 0', 'The number of rounds must be'],
  ['ogre +5', 'changes nothing'],
  ['/back', 'There is no earlier turn.'],
  ['/scene', 'Name the scene'],
  ['/caption', 'Type what it meant'],
])('%s stays in the prompt with its cause', async (line, cause) => {
  const app = await openApp();
  await enterAll(app, '/fight Ogre hp59', line);
  expect(app.get('textbox', 'Roll or ask')).toHaveValue(line);
  expect(app.text().toLowerCase()).toContain(cause.toLowerCase());
  expect(await app.table.entries()).toHaveLength(1);
});

test('a pointer runs a fight beside a game, and a secret card joins it hidden', async () => {
  const app = await openApp({ game: games[0] });
  await app.press('Add to Play');
  await app.press('New fight');
  await app.fill('Who fights', 'Aria 20, Ogre 12 hp59');
  await app.press('Start the fight');
  await app.press(/^12 Ogre/);
  await app.fill('Amount', '9');
  await app.press('Damage');
  await app.click(app.get('combobox', 'Condition'));
  await app.keys('prone 3');
  await app.press('Add condition');
  await app.press('Move earlier');
  await enterAll(app, '/person Gellan: HP 22, init 15', 'gellan');
  await app.press('Fight');
  await app.press('Add to the fight');
  expect(rows(app)).toEqual(['15 Gellan 22/22', '12 Ogre prone (3 rounds) 50/59', '20 Aria']);
  expect(JSON.stringify(await app.table.project())).not.toContain('Gellan');
});

test('a shared screen shows the players’ fight, scene and captions until a peek', async () => {
  const app = await openApp();
  await enterAll(
    app,
    '/scene The docks',
    '/fight Aria 20, Ogre 12 hp759, Spy 15 hidden',
    'ogre -300',
    'ogre -1',
    '/next',
    '1d4',
  );
  for (const line of ['/scene The traitor', '/caption Poisoned']) {
    await app.press('Keep the next result secret');
    await app.enter(line);
  }
  expect(app.text()).toMatch(/The traitor.*Spy.*Poisoned/);
  await app.table.do('changeSettings', { screenShared: true });
  await app.fill('Roll or ask', 'ogre -2');
  const secrets = /Spy|759|459|458|traitor|Poisoned/;
  expect(app.root.innerHTML).not.toMatch(secrets);
  expect(app.get('region', 'Scene')).toHaveTextContent('The docks');
  await app.press('Journal');
  expect(app.root.innerHTML).not.toMatch(secrets);
  await app.press('Play');
  await app.press('Peek at the fight’s numbers');
  expect(app.text()).toContain('458/759');
});

test('the recap and the story tell scenes, stars, edited notes, answers, clocks and threads', async () => {
  const app = await openApp();
  const { table } = app;
  await enterAll(app, '/scene The docks', '1d20 Loose', '1d20 Leap', '/star', 'Is the gate guarded?', '/caption Wrong');
  await app.keys('{Control>}z{/Control}');
  expect(app.latest()).not.toHaveTextContent(/Wrong|Struck/);
  await enterAll(app, '/caption One is asleep', '/clock Alarm 2/6', '/thread Who paid?');
  await table.do('note', { text: 'The shp sank', audience: 'everyone' });
  await app.settled();
  await app.press('Edit the note');
  await app.fill('Note, seen by everyone', 'The ship sank');
  await app.press('Save');
  app.browser.clockAhead = NIGHT_GAP + 1;
  await table.do('note', { text: 'Preparation' });

  const head = await table.head();
  const told = async (reader) => {
    const { moments, standing } = await recapOf(table.store, head, reader);
    return [...moments, ...standing].map(({ label, text }) => `${label}: ${text}`).join('\n');
  };
  expect(await told('everyone')).toMatch(/^Scene: The docks\n★ Leap · 1d20: \d+\nNote: The ship sank$/);
  expect(await told('gm')).toMatch(
    /guarded\?: .*“One is asleep”\n.*sank\n.*Since that night\n.*Preparation\nClocks: Alarm 2 of 6\nOpen threads: Who paid\?$/,
  );
  const story = (await writeStory(table.store, head, { reader: 'everyone', dateOf: String })).join('');
  expect(story).toMatch(/### Scene: The docks.*★.*The ship sank/s);
  expect(story).not.toContain('asleep');
});

test('one press stars an entry, and another takes the star off', async () => {
  const app = await openApp();
  await app.enter('1d20');
  for (const starred of [true, undefined]) {
    await app.press('Star');
    expect((await app.table.entries())[0].marks.starred).toBe(starred);
  }
});

test('a restless user at the desk', async () => {
  const app = await openApp();
  await app.enter('/fight Aria 20, Ogre 12 hp59, Bandit x2 8 hp11 hidden');
  const lines = ['/fight $ d20 hp9', '/scene $', '/caption $', '/star $', '1d20 $', '/clock $', 'ogre -$'];
  const forRows = ['foes $', 'ogre +$', 'ogre and $ -3', 'foes -2 save $ 15', 'ogre rename "$"'];
  await beRestless(app, { seed: SEED, steps: scaled(100), lines: [...lines, ...forRows] });
});
