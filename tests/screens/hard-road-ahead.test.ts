import { expect, test } from 'vitest';
import { hardRoadAhead as game } from '../../engine/games/hard-road-ahead';
import { scripted } from '../engine/support/dice';
import { openApp, openPlayersView, openSeat } from './support/app';

const stage = async ({ table }) => (await table.state())?.phase.name;

async function settingUp() {
  const app = await openApp();
  await app.table.do('createCampaign', { name: game.name, game: { id: game.id } });
  await app.settled();
  return app;
}

async function playing(corrections = {}, ...moves) {
  const app = await openApp({ game });
  for (const [field, value] of Object.entries(corrections)) await app.table.do('correct', { field, value });
  for (const move of moves) await app.table.move(move);
  await app.settled();
  return app;
}

async function roll(app, name, ...faces) {
  app.table.random = scripted(...faces);
  await app.press(name);
}

test('from a set-up of one’s own, through a failed quest and five passed, to a cure', async () => {
  const app = await settingUp();
  await app.fill('Young Person', 'Nan');
  await app.keys('{Enter}');
  expect(await stage(app)).toBeUndefined();
  await app.press('Suggest a setting');
  await app.press('Set out');
  expect(await app.table.state()).toMatchObject({ loved: 'Bess', setting: expect.stringContaining('railway') });

  await roll(app, 'Begin a quest', 1);
  await app.press('Write the scene');
  await app.fill('The scene', 'A toll keeper wants company.');
  await app.fill(/^What runs out/, 'the daylight');
  await app.press('Set the scene');
  await roll(app, 'Roll 1 die', 2);
  await app.choose(/^Exhaustion/);
  await app.press('Take the cost');
  expect(app.get('complementary', 'Guidance')).toHaveTextContent('shows the daylight running out');
  await app.press('Relief');
  await app.press('Grant relief');
  await app.press('Give up');
  await app.choose('Waive');
  await app.press('Pay the price');
  await app.fill('What keeps Nan going?', 'Her humming');
  await app.press('Walk on');
  expect((await app.table.state()).tracks).toMatchObject({ Exhaustion: 0, Hunger: 0, Sickness: 1 });

  await roll(app, 'Begin a quest', 6);
  await app.tick('Exposure');
  await app.tick('Sickness');
  expect(app.text()).toMatch(/Exposure \+1 now.*On a 6, Sickness −1/);
  await roll(app, 'Roll 5 dice', 1, 1, 1, 1, 6);
  for (let passed = 1; passed <= 5; passed++) {
    await app.press('Take the reward');
    await app.press('Walk on');
    if (passed === 5) break;
    await roll(app, 'Begin a quest', 3);
    await roll(app, 'Roll 1 die', 6);
  }
  await app.press('Go home');
  await app.fill('What the journey cost', 'Two toes');
  await app.press('End the story');
  expect(app.get('region', 'The ending')).toHaveTextContent(/Bess gets well.*Her humming.*Two toes/);
}, 30_000);

test('a fatal price says so before it is paid', async () => {
  const app = await playing({ Hunger: 4, Sickness: 2 }, 'setOut');
  expect(app.get('checkbox', 'Hunger')).toBeDisabled();
  await app.press('Give up');
  await app.choose('Sickness dies');
  await app.choose('Hunger collapses');
  await app.press('Pay the price');
  expect(app.get('region', 'The ending')).toHaveTextContent('Both are lost');
});

test('a reflection outlasts one Enter too many, Enter in its first line, and a closed panel', async () => {
  const app = await playing({}, 'setOut', 'giveUp');
  app.get('button', 'Pay the price').focus();
  await app.keys('{Enter}');
  await app.keys('{Enter}');
  expect(await stage(app)).toBe('reflection');
  await app.fill('What keeps Wren going?', 'Her humming');
  await app.keys('{Enter}');
  await app.reopen();
  expect(app.get('textbox', 'What keeps Wren going?')).toHaveValue('Her humming');
});

test('each fills in their own part of the set-up, and both what is needed', async () => {
  const app = await settingUp();
  const [young, world] = [await openSeat(app, 'young'), await openSeat(app, 'world')];
  await young.fill('Loved one', 'Pa');
  await young.fill('Food', 'No milk');
  await world.fill('The setting', 'Salt flats');
  await world.fill('Clothes', 'A hat');
  await app.press('Set out');
  const needs = { Food: 'No milk', Clothes: 'A hat' };
  expect(await app.table.state()).toMatchObject({ loved: 'Pa', setting: 'Salt flats', needs });
});

test('a host who is the World and a seat each make their own choices, in the other’s sight', async () => {
  const app = await playing({ passed: 5, Food: 1 });
  await app.table.do('setHostPerson', { person: 'world' });
  const [young, players] = [await openSeat(app, 'young'), await openPlayersView(app)];
  expect(app.find('button', 'Begin a quest')).toBeNull();
  await young.press('Press on');
  await roll(app, 'Begin a quest', 3);
  await app.press('Another scene');
  const idea = app.root.querySelector('.road-told i').textContent;
  await app.press('Set this scene');
  expect(young.text()).toContain(idea);

  await young.tick('Hunger');
  expect(players.text()).toContain('Wren holds 3 dice. Hunger +1 now.');
  app.table.random = scripted(1, 2, 3);
  await young.press('Roll 3 dice');
  await app.choose(/^Exhaustion/);
  expect(young.get('list', 'Cost to Wren').querySelector('.chosen')).toHaveTextContent('Exhaustion');
  await app.press('Take the cost');
  await young.press('Give up');
  await app.press('Pay the price');

  await app.fill('What goes on regardless?', 'Geese pass');
  await young.fill('What keeps Wren going?', 'Her humming');
  await young.press('I have spoken');
  await app.press('Walk on');
  expect(app.latest()).toHaveTextContent('Geese pass');
  expect(young.get('button', 'Go home')).toBeEnabled();
});

test('a suggested scene that was only read aloud is still there after a roll, and can be set then', async () => {
  const app = await playing({}, 'setOut');
  await app.press('Another scene');
  const idea = app.root.querySelector('.road-told i').textContent;
  await roll(app, 'Roll 1 die', 2);
  await app.press('Take the cost');
  await app.press('Set this scene');
  expect(app.latest()).toHaveTextContent(idea);
});

async function withSecretScene() {
  const app = await playing({}, 'setOut');
  await app.table.move(
    'setScene',
    { text: 'The glassblower is her father.', timer: 'his patience' },
    { audience: 'gm' },
  );
  await app.settled();
  expect(app.get('group', game.name)).toHaveTextContent('glassblower');
  return app;
}

test('a secret scene leaves a shared screen', async () => {
  const app = await withSecretScene();
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  expect(app.get('group', game.name).innerHTML).not.toMatch(/glassblower|his patience/);
});

test('a scene that is written after a secret one shows the players none of its words', async () => {
  const app = await withSecretScene();
  await app.press('Write the scene');
  await app.fill('What runs out in three rolls?', 'the tide');
  const projected = JSON.stringify(await app.table.project());
  expect(projected).toContain('the tide');
  expect(projected).not.toContain('glassblower');
});

test.each(['stays open', 'closes'])(
  'a scene is secret from the key that was typed under the mask, if a panel ahead of a slow worker %s',
  async (end) => {
    const app = await playing();
    await roll(app, 'Begin a quest', 1);
    await app.press('Write the scene');
    const { promise, resolve } = Promise.withResolvers();
    app.browser.stalled = promise;
    await app.fill('The scene', 'A toll');
    await app.keys(' bridge{Alt>}g{/Alt} and a traitor');
    if (end === 'closes') app.close();
    resolve();
    await app.settled();
    expect(JSON.stringify(app.table.store.data)).toContain('A toll bridge and a traitor');
    expect(JSON.stringify(await app.table.project())).not.toContain('traitor');
  },
);
