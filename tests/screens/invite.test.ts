import { expect, onTestFinished, test, vi } from 'vitest';
import { games } from '../../engine/games';
import { immortalsAffairs as game } from '../../engine/games/immortals-affairs';
import { DEFAULT_RELAYS, SERVES_PAGE } from '../../engine/model/relays';
import { SHIPPED } from '../../engine/rulesets/shipped';
import { encode } from '../../engine/save/record';
import { seatingSlot } from '../../engine/save/seating';
import { tableStatusSlot } from '../../engine/save/table-status';
import { rename } from '../../seats/host/groups';
import { Host } from '../../seats/host/host';
import { readInvitation } from '../../seats/wire/invitation';
import { newKey, publicKeyOf } from '../../seats/wire/keys';
import { memoryNetwork } from '../engine/support/network';
import { openApp } from './support/app';

const BUILT_IN = 'https://built-in.test/1.0/';
const AT_HOME = 'ws://192.168.1.20:7447';

/**
 * The invitation's sheet over the real host, whose sockets lead to `relays` in memory or else nowhere. Each of those
 * says that it serves the seat's page. `builtIn` is the build's address for that page.
 */
async function openInvite({ relays = [], kinds, builtIn = '', stored, ...options } = { game }) {
  vi.stubEnv('WXT_SEAT_PAGE', builtIn);
  onTestFinished(() => vi.unstubAllEnvs());
  const app = await openApp(options);
  const { store } = app.table;
  app.network = memoryNetwork(relays, kinds);
  for (const { manner } of app.network.relays) manner.greet = (client) => client.tell('NOTICE', SERVES_PAGE);
  app.machine = app.network.machine();
  const host = new Host({
    store,
    inTurn: (job) => job(),
    connect: app.machine.connect,
    show: (status) =>
      status ? store.set({ [tableStatusSlot.key]: encode(status) }) : store.remove([tableStatusSlot.key]),
  });
  app.browser.requests.changeTable = (change) => host.change(change);
  onTestFinished(() => host.change({ change: 'close' }));
  if (stored) await store.set({ [seatingSlot.key]: encode(stored) });
  await app.press('Menu');
  await app.press('Invite players');
  return app;
}

const linkIn = (app) => app.find('textbox', 'Invitation link')?.value;
const pageIn = (app) => linkIn(app)?.split('#')[0];
const foldOf = (app, name) => app.get('textbox', name).closest('details');
const shows = (app, words) => vi.waitFor(() => expect(app.reach()).toHaveTextContent(words), 5000);

async function openWith(app, relay) {
  await app.fill('Relays', relay);
  await app.press('Open the table');
  await shows(app, '1 of 1 connected');
}

const groupWith = (relays) => ({
  campaign: 'first',
  key: newKey(),
  secrets: [newKey()],
  relays,
  run: 0,
  seats: [],
  removed: [],
});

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
  const group = { ...groupWith([]), seats: [ada] };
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

test('nothing connects until the table is opened, and then the link and its QR code show, with the relays folded', async () => {
  const app = await openInvite({ builtIn: BUILT_IN, relays: DEFAULT_RELAYS.slice(1) });
  expect(app.reach()).toHaveTextContent('leaves your computer');
  expect([app.machine.opened, foldOf(app, 'Relays').open]).toEqual([0, false]);
  await app.press('Open the table');
  await shows(app, 'purplerelay.com cannot be reached');
  await shows(app, '2 of 3 connected');
  expect(pageIn(app)).toBe(BUILT_IN);
  expect(app.get('img', 'The invitation’s QR code')).toBeVisible();
  expect(app.get('button', 'Copy the link')).toHaveFocus();
  expect([foldOf(app, 'Relays').open, foldOf(app, 'Page address').open]).toEqual([false, false]);

  for (const relay of app.network.relays) relay.kill();
  await shows(app, 'no relay works');
  expect(foldOf(app, 'Relays').open).toBe(true);
});

test.each(['panel', 'popup'])('the %s says why the relays hold the table up', async (surface) => {
  const app = await openInvite({ relays: ['wss://busy.test'] });
  app.network.relays[0].refuses = () => 'rate-limited: you are noting too much';
  await app.fill('Relays', 'busy.test');
  await app.press('Open the table');
  await shows(app, 'the relays hold it up');
  await app.reopen(surface);
  expect(app.text()).toMatch(/the relays hold it up busy\.test .*you are noting too much/);
  await app.press(/^Table open, but the relays hold it up: busy/);
  expect(app.get('alert')).toHaveTextContent('you are noting too much');
  await app.press('Details');
  expect(foldOf(app, 'Relays').querySelector('summary')).toHaveFocus();
});

test('a sheet that was opened from the line about the relays outlasts their trouble', async () => {
  const app = await openInvite({ builtIn: BUILT_IN, relays: ['wss://up.test'] });
  await app.fill('Relays', 'down.test');
  await app.press('Open the table');
  await shows(app, 'no relay works');
  await app.reopen();
  await app.press(/no relay works: down/);
  await app.fill('Relays', 'up.test');
  await app.press('Use these relays');
  await shows(app, '1 of 1 connected');
  await app.press('Close');
  expect(app.text()).not.toContain('Table open');
});

test.each([400, 1200].flatMap((width) => ['Invite them', 'Make a character'].map((name) => [name, width])))(
  '%s stays open at %i px when a player makes the first character',
  async (name, width) => {
    const app = await openApp({ width });
    await app.table.do('createCampaign', { name: 'Tonight', ruleset: { shipped: SHIPPED[0].id } });
    await app.settled();
    await app.press(name);
    const sheet = app.reach();
    await app.table.do('line', { text: '/character Ilse' });
    await app.settled();
    expect([sheet.isConnected, app.root.querySelector('.open-thing')]).toEqual([true, null]);
    await app.press('Close');
    expect(app.text()).not.toContain('Nobody has a character yet');
  },
);

test('the choice of a game stays open when a player makes the first roll', async () => {
  const app = await openApp();
  await app.press('Our six games');
  await app.table.do('line', { text: '1d6' });
  await app.settled();
  expect(app.find('button', `Set up ${game.name}`)).not.toBeNull();
});

test('the relays of an open table are tested and changed in place', async () => {
  const app = await openInvite({ builtIn: BUILT_IN, relays: ['wss://one.test', 'wss://two.test'] });
  app.browser.requests.testRelays = (address) => ({ ok: true, value: [{ address, problem: 'wants an account' }] });
  await openWith(app, 'one.test');
  expect([foldOf(app, 'Relays').open, app.find('button', 'Use these relays')]).toEqual([true, null]);
  await app.fill('Relays', 'wss://shut.test');
  await app.press('Test');
  expect(app.reach()).toHaveTextContent('shut.test wants an account');

  await app.fill('Relays', 'two.test');
  expect(app.reach()).not.toHaveTextContent('wants an account');
  await app.press('Use these relays');
  await shows(app, 'two.test is connected');
  expect(app.reach()).toHaveTextContent('Send it again');
  expect(readInvitation(linkIn(app)).relays).toEqual(['wss://two.test']);
  await app.press('Back to the usual ones');
  expect(app.get('textbox', 'Relays').value.split('\n')).toEqual(DEFAULT_RELAYS);
});

test('the former default relays do not count as changed, and a new group does without them', async () => {
  const former = ['nostr.data.haus', 'nos.lol', 'purplerelay.com', 'relay.damus.io'].map((host) => `wss://${host}`);
  const app = await openInvite({ stored: { groups: [groupWith(former)] } });
  const listed = () => app.get('textbox', 'Relays').value.split('\n');
  expect([new Set(listed()), foldOf(app, 'Relays').open]).toEqual([new Set([...former, ...DEFAULT_RELAYS]), false]);
  await app.table.start(game);
  await app.reopen();
  await app.press('Invite');
  expect(listed()).toEqual(DEFAULT_RELAYS);
});

test('a build with no address says how to get one, and takes it as it is typed', async () => {
  const app = await openInvite({ relays: DEFAULT_RELAYS });
  expect(foldOf(app, 'Page address').open).toBe(true);
  await app.press('Open the table');
  await shows(app, '3 of 3 connected');
  expect(app.reach()).not.toHaveTextContent('says that it serves');
  expect(app.get('button', 'Save the page to upload')).toHaveFocus();
  expect(app.get('button', 'Save as a file').parentElement).toHaveTextContent('iPhones need a link');
  await app.fill('Page address', 'C:\\Downloads\\index.html');
  await app.press('Use this address');
  expect(app.get('alert')).toHaveTextContent('Upload it');
  await app.fill('Page address', ' mine.test/seat/#an-old-invitation ');
  await app.press('Use this address');
  expect(pageIn(app)).toBe('https://mine.test/seat/');
  await app.press('Forget this address');
  expect(linkIn(app)).toBeUndefined();
});

test('a stranger’s relay that says that it serves the page never gets the link, unless the host gives its address', async () => {
  const released = await openInvite({ builtIn: BUILT_IN, relays: ['wss://10.0.0.1.evil.example'] });
  await openWith(released, '10.0.0.1.evil.example');
  expect(pageIn(released)).toBe(BUILT_IN);
  released.close();

  const app = await openInvite({ relays: ['wss://own.test'] });
  await openWith(app, 'own.test');
  expect([linkIn(app), app.get('textbox', 'Page address').value]).toEqual([undefined, '']);
  expect(app.reach()).toHaveTextContent('own.test says that it serves the page');
  await app.fill('Page address', 'own.test');
  await app.press('Use this address');
  expect(pageIn(app)).toBe('https://own.test/');
});

test('a relay at home takes the link from the built-in address, and never from one that is set', async () => {
  const app = await openInvite({ builtIn: BUILT_IN, relays: [AT_HOME] });
  app.machine.sleep();
  await app.fill('Relays', AT_HOME);
  await app.press('Open the table');
  expect([linkIn(app), app.get('status').textContent]).toEqual([undefined, 'Calling your relay…']);
  app.machine.wake();
  await shows(app, '1 of 1 connected');
  expect(pageIn(app)).toBe('http://192.168.1.20:7447/');

  await app.fill('Page address', 'mine.test');
  await app.press('Use this address');
  expect([pageIn(app), foldOf(app, 'Page address').open]).toEqual(['https://mine.test/', true]);
  expect(app.reach()).toHaveTextContent('A page on https cannot use a ws: relay');
  await app.press('Back to the built-in address');
  expect(pageIn(app)).toBe('http://192.168.1.20:7447/');
});

test('a shared screen shows neither the link nor its QR code, until the host peeks', async () => {
  const app = await openInvite({ builtIn: BUILT_IN });
  await app.table.do('changeSettings', { screenShared: true });
  await app.press('Open the table');
  expect(app.get('textbox', 'Invitation link')).toHaveClass('input-veiled');
  expect(app.root.querySelector('.qr')).toBeNull();
  await app.press('Peek at the QR code');
  expect(app.get('img', 'The invitation’s QR code')).toBeVisible();
});

test('a link that was sent before a game was chosen leads to that game, and no later campaign takes it', async () => {
  const app = await openInvite({ builtIn: BUILT_IN });
  await app.press('Open the table');
  const sent = linkIn(app);
  const linkOfNewCampaign = async () => {
    await app.table.start(game);
    await app.reopen();
    await app.press('Menu');
    await app.press('Invite players');
    await app.press('Open the table');
    return linkIn(app);
  };
  expect(await linkOfNewCampaign()).toBe(sent);
  expect(await linkOfNewCampaign()).not.toBe(sent);
});

test('Play has Invite, whose sheet stays while the table opens and closes', async () => {
  const app = await openInvite({ builtIn: BUILT_IN });
  await app.reopen();
  await app.press('Invite');
  await app.press('Open the table');
  expect(pageIn(app)).toBe(BUILT_IN);
  await app.press('Close the table');
  expect(app.find('button', 'Open the table')).not.toBeNull();
});

test('each game’s set-up, and the party’s, leads to the invitation', async () => {
  const app = await openApp();
  const invite = async () => {
    await app.press('Invite them');
    expect(app.find('button', 'Open the table')).not.toBeNull();
    await app.press('Close');
  };
  for (const { id, name } of games) {
    await app.table.do('createCampaign', { name, game: { id } });
    await app.settled();
    expect(app.get('region', `Set up ${name}`)).toContainElement(app.get('button', 'Invite them'));
    await invite();
  }
  await app.press('Menu');
  await app.press('People');
  await invite();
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
