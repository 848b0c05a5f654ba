import { expect, test } from 'vitest';
import { ancientHermit } from '../../engine/games/ancient-hermit';
import { shortNames } from '../../engine/games/ancient-hermit/short-names';
import { openApp, openPlayersView, openSeat } from './support/app';

const faces = (...all) => ({ dice: { faces: all.map((face) => [face]), typed: 'none' } });
const last = async ({ table }) => (await table.entries()).at(-1);
const ALIKE = ['Christopher', 'Christine', 'Christina', 'Alexander', 'Alexandra', 'Samantha Jones', 'Samantha Brown'];

async function settingUp(world) {
  const app = await openApp(world);
  await app.table.do('createCampaign', { name: 'New', game: { id: ancientHermit.id } });
  await app.settled();
  return app;
}

/** Ben is at the door with the d20, and Cleo and Dev vote. */
async function visiting() {
  const app = await openApp({ game: ancientHermit });
  for (const role of ['nature', 'nature', 20]) await app.table.move('declare', { role });
  await app.table.move('nature', { all: true }, faces(2, 2));
  await app.table.move('search', { all: true }, faces(20));
  await app.settled();
  return app;
}

test('a new table plays from the set-up to a myth, and on to a retirement', async () => {
  const app = await settingUp({ random: (sides) => sides });
  expect(app.get('list', 'The hermit’s stats')).toHaveTextContent(/Wisdom.*good advice.*Teeth.*myth.*Remoteness.*find/);
  await app.fill('GM 1', 'GM 2');
  await app.keys('{Enter}');
  await app.tick('Type your own');
  await app.fill('Teeth', 4);
  await app.fill('The setting, one fact a line', 'Steep.\n\nGoats.');
  await app.reopen();
  await app.press('Begin in Spring');
  await app.press('GM 3 is a Force of Nature');
  await app.press(/^Seek with the d20/);
  await app.press('Roll for GM 3');
  expect(app.get('complementary', 'Guidance')).toHaveTextContent('GM 3 tells of rivers in flood. Which crossing');
  await app.press('Add a fact from GM 3’s roll');
  await app.fill(/what is now true/, 'The ford is gone.');
  await app.press('Add to the setting');
  await app.press('Remove the fact: Goats.');
  expect(app.get('region', 'The setting')).toHaveTextContent(/Steep.The ford is gone.$/);
  await app.press('Roll for GM 2');
  await app.tick('Write it down');
  await app.fill('The answer', 'Elsewhere.');
  await app.press('Roll GM 2’s d20');
  expect(app.get('region', 'The ending')).toHaveTextContent(/Old Bracken passes into myth.*Elsewhere/);
  await app.press('Make the next hermit');
  await app.fill('The hermit’s name', 'Fern');
  await app.press('Begin in Spring');
  await app.press('Player is a Force of Nature');
  await app.press('GM 3 is a Force of Nature');
  await app.press('Roll all of nature');
  await app.press('Next: Player');
  await app.press('Go on');
  await app.press('Remoteness −1');
  await app.press('Retire into legend');
  expect(app.get('region', 'The ending')).toHaveTextContent('Fern retires into legend');
  await app.press('Legends');
  expect(app.reach()).toHaveTextContent('Passed into myth; played by Player. 1 season, 0 good answers, 1 punch.');
});

test('people leave until play waits, and someone joins', async () => {
  const app = await openApp({ game: ancientHermit });
  await app.press('The circle');
  for (const name of ['Ben', 'Cleo', 'Dev']) await app.press(`${name} leaves`);
  await app.press('Close');
  await app.press('Add a GM');
  await app.press('Join the circle');
  expect(app.get('button', 'GM 1 is a Force of Nature')).toBeEnabled();
});

test('votes and words outlast another tab and a reload, show to the players, and go with one roll', async () => {
  const app = await visiting();
  const players = await openPlayersView(app);
  await app.press('All vote against');
  await app.press('Dev votes for');
  await app.press('Cleo votes for');
  await app.tick('Write it down');
  await app.fill('The question', 'Why goats?');
  expect(players.text()).toMatch(/Why goats\?.*Good advice 50%/);
  players.close();
  await app.press('Journal');
  await app.reopen();
  await app.press('Play');
  await app.press('Roll Ben’s d20 −2');
  expect(await last(app)).toMatchObject({
    rows: [{ text: 'Why goats?' }],
    changes: expect.arrayContaining(['For: Cleo and Dev']),
  });
});

test('the Seeker’s seat waits for an answer that is being written and for votes that the host has marked', async () => {
  const app = await visiting();
  const [ada, ben, cleo] = [await openSeat(app, 1), await openSeat(app, 2), await openSeat(app, 3)];
  await ben.press('Suggest a question');
  const { value: question } = ben.get('textbox', 'The question');
  await ben.press('Ask');
  expect(cleo.get('region', 'What is said')).toHaveTextContent(question);
  await ada.fill('The answer', 'No.');
  expect(ben.get('button', /^Roll your d20/)).toBeDisabled();
  await ada.press('Answer');
  await app.press('All vote against');
  await cleo.press('Vote for good advice 40%');
  expect(app.get('button', 'Cleo votes for')).toHaveAttribute('aria-pressed', 'true');
  expect(ben.get('button', /^Roll your d20/)).toBeDisabled();
  await app.press('Hand in votes');
  await ben.press(/^Roll your d20/);
  expect(await last(app)).toMatchObject({
    rows: [{ text: question }, { text: 'No.' }],
    changes: expect.arrayContaining(['For: Cleo', 'Against: Dev']),
  });
});

test('seats fill in the set-up, keep their people, and play a season with a latecomer', async () => {
  const app = await settingUp({ random: (sides) => sides });
  const [ada, bo] = [await openSeat(app, 1, 'Ada'), await openSeat(app, 1000000005, 'Robert')];
  expect(app.get('textbox', 'GM 1')).toHaveValue('Robert');
  await ada.choose('5');
  await bo.fill('Your name in the circle', 'Bo');
  await bo.fill('One thing that is true of the mountain', 'It hums.');
  expect(ada.get('region', 'The table so far')).toHaveTextContent(/Wisdom 11.*Ada plays the hermit. GMs: Bo.It hums./);
  await app.press('Begin in Spring');
  const cy = await openSeat(app, 1000000006, 'Cy');
  await cy.press('Join the circle');
  expect((await last(app)).who).toBe('Cy');
  expect(bo.find('button', /Force of Nature|^Seek/)).toBeNull();
  await cy.press(/^Seek with the d4/);
  await bo.press('Be a Force of Nature');
  await bo.press('Roll your d6');
  expect(bo.get('region', 'The telling')).toHaveTextContent('Rivers in flood');
  expect(cy.find('button', 'Add a fact from Bo’s roll')).toBeNull();
  await cy.press('Roll your search');
  await ada.press('Start Summer');
  expect(await last(app)).toMatchObject({ outcome: 'Summer comes', changes: ['Cy holds the baton'] });
});

test('everyone watches the next hermit being made', async () => {
  const app = await visiting();
  await app.table.move('leave', { id: 1 });
  const [players, cleo] = [await openPlayersView(app), await openSeat(app, 3)];
  await app.press('Make the next hermit');
  await app.fill('The hermit’s name', 'Fern');
  await app.choose('5');
  for (const screen of [players, cleo]) {
    expect(screen.get('region', 'The next hermit')).toHaveTextContent(/Ben is making.*FernWisdom 11 · Teeth 5/);
  }
});

test('a telling that is GM-only is not shown to the players', async () => {
  const app = await openApp({ game: ancientHermit, random: () => 5 });
  for (let gm = 0; gm < 3; gm++) await app.table.move('declare', { role: 'nature' });
  const players = await openPlayersView(app);
  await app.press('Keep the next result secret');
  await app.press('Roll all of nature');
  await app.press('Next: Cleo');
  expect(app.get('region', 'The telling')).toHaveTextContent(/Cleo.*A hungry bear/);
  expect(players.text()).not.toMatch(/bear/i);
});

test.each([7, 12])('names that begin alike are told apart among %i GMs', async (count) => {
  const app = await openApp();
  const gms = [...ALIKE, 'Bo', 'Bo', 'Gwendolyn', 'Christopher', 'Dev'].slice(0, count);
  await app.table.start(ancientHermit, { ...ancientHermit.example.setup, gms });
  await app.settled();
  const shown = [...app.get('list', 'The circle').querySelectorAll('.truncate')].map((name) => name.textContent);
  expect(new Set(shown).size).toBe(count + 1);
  expect(shown.filter((name) => name.length > (count > 7 ? 7 : 11))).toEqual([]);
});

test('a short name keeps the part that people would use', () => {
  const names = ['Christopher', 'Christine', 'Gwendolyn', 'Sam Jones', 'Sam Brown', 'Ada Lovelace', 'Bo', 'Bo'];
  expect(shortNames(names, 7)).toEqual(['Ch…pher', 'Ch…tine', 'Gwendo…', 'Sam J', 'Sam B', 'Ada', 'Bo 7', 'Bo 8']);
});
