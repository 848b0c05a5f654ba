import { expect, test } from 'vitest';
import { DRAKE, entrantOf } from '../engine/support/creatures';
import { openApp } from './support/app';

async function withCall(surface, line = '/call dex save 15') {
  const app = await openApp({ surface });
  for (const text of ['/character Torv: Dex +1', '/character Ilse: Dex +3', line]) await app.enter(text);
  return app;
}

test.each(['panel', 'popup'])('in the %s, one press rolls for everyone', async (surface) => {
  const app = await withCall(surface);
  await app.press('Roll for all');
  expect(app.latest().textContent).toMatch(/Torv.*(Success|Failure).*Ilse.*(Success|Failure)/);
  expect(app.find('region', 'Call for Dex save')).toBeNull();
});

test('a total that is half typed outlasts another’s answer, and real dice can be typed for one', async () => {
  const app = await withCall('panel');
  await app.press(/Waiting for Torv and Ilse/);
  await app.fill('Torv’s total', '1');
  const [{ key: call, called }] = (await app.table.head()).board.rollCalls;
  await app.table.do('setAnswer', { call, who: called[1].id, total: 4 });
  await app.settled();
  await app.keys('7{Enter}');
  expect(app.latest().textContent).toMatch(/Torv.*Success \(17\).*Ilse.*Failure \(4\)/);

  await app.press('Ask Ilse again');
  await app.press('Type Ilse’s dice');
  await app.typeDice('12');
  expect(app.latest().textContent).toMatch(/2 passed.*Success \(15\)/);
});

test('a call’s answers push no other result off the list, and Undo brings back what it replaced', async () => {
  const app = await withCall('panel', '2d6 wandering');
  await app.enter('/call dex 10');
  for (let total = 1; total <= 14; total++) await app.enter(`/call torv ${total}`);
  expect(app.text()).toContain('wandering');
  await app.press(/^Undo/);
  expect(app.text()).toMatch(/Success \(13\).*wandering/);
});

test('a shared screen veils secret results and the target', async () => {
  const app = await withCall('panel', '/call dex 4711 secret');
  await app.enter('/call torv 9');
  expect(app.latest().textContent).toMatch(/Failure \(9\).*Against 4,711/);
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  await app.press(/Waiting for Ilse/);
  expect(app.text()).not.toMatch(/Failure|711/);
});

test('a creature’s action that forces a save can be called for from its card, with its DC kept secret', async () => {
  const app = await withCall('panel', '/scene The marsh');
  const { name, creature } = entrantOf(DRAKE);
  await app.table.do('addCards', {
    cards: [{ kind: 'person', name, audience: 'gm', known: '', secret: '', stats: { sheet: creature.sheet } }],
  });
  await app.enter(name);
  await app.press(/^Bog breath/i);
  await app.press('Call for this roll');
  await app.tick('Ilse');
  await app.press('Call for the roll');
  expect((await app.table.head()).board.rollCalls).toMatchObject([
    { subject: { title: expect.stringMatching(/ save$/) }, secret: 'target', called: [{ name: 'Torv' }] },
  ]);
});

test('a call whose target is refused waits for it to be mended', async () => {
  const app = await withCall('panel', 'torv');
  await app.press(/^Dex/);
  await app.press('Call for this roll');
  const target = app.reach().querySelector('.roll-question input');
  await app.user.type(target, '99999999999');
  await app.press('Call for the roll');
  expect((await app.table.head()).board.rollCalls).toBeUndefined();
  expect(target).toHaveFocus();
});
