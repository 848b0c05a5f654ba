import { expect, onTestFinished, test, vi } from 'vitest';
import { relayPage } from '../../components/invite/link';
import { immortalsAffairs as game } from '../../engine/games/immortals-affairs';
import { DEFAULT_RELAYS } from '../../engine/model/relays';
import { encode } from '../../engine/save/record';
import { seatingSlot } from '../../engine/save/seating';
import { tableStatusSlot } from '../../engine/save/table-status';
import { rename } from '../../seats/host/groups';
import { Host } from '../../seats/host/host';
import { newKey, publicKeyOf } from '../../seats/wire/keys';
import { memoryNetwork } from '../engine/support/network';
import { openApp } from './support/app';

/** The invitation's sheet over the real host, whose sockets lead nowhere. */
async function openInvite(options = { game }) {
  const app = await openApp(options);
  const { store } = app.table;
  const host = new Host({
    store,
    inTurn: (job) => job(),
    connect: memoryNetwork([]).machine().connect,
    show: (status) =>
      status ? store.set({ [tableStatusSlot.key]: encode(status) }) : store.remove([tableStatusSlot.key]),
  });
  app.browser.requests.changeTable = (change) => host.change(change);
  onTestFinished(() => host.change({ change: 'close' }));
  await app.press('Menu');
  await app.press('Invite players');
  return app;
}

test('the host opens a table, gets a link once the page has an address, takes a part and closes', async () => {
  const app = await openInvite();
  await app.fill('Relays', 'ftp://relay.test');
  await app.press('Open the table');
  expect(app.text()).toContain('is not a relay’s address');
  await app.fill('Relays', 'relay.test');
  await app.press('Open the table');
  expect(app.find('textbox', 'Invitation link')).toBeNull();

  await app.fill('Page address', 'https://page.test/seat/');
  await app.press('Use this address');
  const link = () => app.get('textbox', 'Invitation link').value;
  const first = link();
  expect(first).toMatch(/^https:\/\/page\.test\/seat\/#\w+$/);
  await app.press('Replace the invitation');
  expect(link()).not.toBe(first);

  const [part] = (await app.table.project()).game.parts;
  await app.choose(part.name);
  expect((await app.table.head()).hostPerson).toBe(part.id);
  await app.press('Close the table');
  expect(app.get('textbox', 'Relays').value).toBe('wss://relay.test');
});

test('with no game, a seat is renamed, and rolls its own dice', async () => {
  const app = await openInvite({});
  await app.table.do('addPerson', { name: 'Aria', audience: 'everyone' });
  const [{ id }] = (await app.table.head()).board.people;
  const ada = { id: 'ada', device: publicKeyOf(newKey()), name: 'Ada', people: { first: [id] }, granted: '' };
  const group = {
    campaign: 'first',
    key: newKey(),
    secrets: [newKey()],
    relays: [],
    run: 0,
    seats: [ada],
    removed: [],
  };
  await app.table.store.set({ [seatingSlot.key]: encode({ groups: [group] }) });
  await app.fill('Relays', 'relay.test');
  await app.press('Open the table');
  await app.press('Change Ada’s seat');
  await app.click(app.get('switch', /Rolls their own dice/));
  expect((await app.table.head()).ownDice).toEqual([id]);
  await app.fill('Name', 'Adah');
  await app.press('Rename');
  expect(app.find('button', 'Remove Adah')).not.toBeNull();
  const late = () =>
    rename({ ...group, seats: [{ ...ada, name: 'Adah' }] }, { device: ada.device, name: 'Addy', was: 'Ada' });
  expect(late).toThrow('changed meanwhile');
});

test('a public relay that claims to serve the page does not get the link', () => {
  const pageOf = (address) => relayPage({ relays: [{ address, servesPage: true }] });
  expect([pageOf(DEFAULT_RELAYS[0]), pageOf('wss://own.test')]).toEqual([undefined, 'https://own.test/']);
});

test('the ids that seats see do not count the secret commands between them', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const app = await openApp();
  const { sendToCampaign } = await import('../../components/store/send');
  for (const secrets of [0, 0, 3]) {
    for (let made = 0; made < secrets; made++) await sendToCampaign('note', { text: 'A plot', audience: 'gm' });
    vi.setSystemTime(Date.now() + 60_000);
    await sendToCampaign('addTracker', { kind: 'clock', name: 'Doom', audience: 'everyone', max: 6 });
  }
  const [first, second, third] = (await app.table.project()).trackers.map(({ id }) => Number(id.split('-')[1]));
  expect(second).toBeGreaterThan(first);
  expect(third - second).toBe(second - first);
});
