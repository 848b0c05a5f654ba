import { expect, onTestFinished, test, vi } from 'vitest';
import { NO_CONSENT } from '../../engine/protocol/open-table';
import { encode } from '../../engine/save/record';
import { seatingSlot } from '../../engine/save/seating';
import { tableStatusSlot } from '../../engine/save/table-status';
import { openApp } from './support/app';

const seat = (name, more) => ({ id: name, device: `old ${name}`, name, people: [], plays: [], here: false, ...more });

/** The popup, with a record of the changes that it asks the worker for. */
async function openDoor(seats, waiting) {
  const app = await openApp({ surface: 'popup' });
  const changes = [];
  app.browser.requests.changeTable = (change) => void changes.push(change);
  const relays = [{ address: 'wss://one.test', connected: true }];
  const status = { campaign: 'another', name: 'Another', invitation: '', relays, parts: [], seats, waiting };
  await app.table.store.set({ [tableStatusSlot.key]: encode(status) });
  await app.settled();
  return { app, changes };
}

test('a name that matches a seat, whatever its case or spaces, gets it in one press, and never by Admit', async () => {
  const { app, changes } = await openDoor(
    [seat('Mary Ann', { plays: ['Holly'] })],
    [{ device: 'new', name: 'MARYANN', code: '0417' }],
  );
  expect(app.text()).toContain('Mary Ann, who plays Holly, is away.');
  await app.press('Admit MARYANN');
  await app.press('Give Mary Ann’s seat to 0417');
  expect(changes).toEqual([
    { change: 'admit', device: 'new' },
    { change: 'handOver', device: 'new', from: 'old Mary Ann', wasHere: false },
  ]);
});

test('any other name takes two presses, and a seat that is in use says so', async () => {
  const { app, changes } = await openDoor(
    [seat('Ada', { here: true }), seat('Ben')],
    [{ device: 'new', name: 'Lovelace', code: '0417' }],
  );
  await app.press('Give Lovelace an old seat');
  expect(app.reach().textContent).toContain('0417');
  expect(app.find('button', 'Ben’s seat')).not.toBeNull();
  await app.press('Ada’s seat (in use now)');
  expect(changes).toEqual([{ change: 'handOver', device: 'new', from: 'old Ada', wasHere: true }]);
});

test('two who ask with one name are told apart by their codes, and a seat that asks for a part is offered no other', async () => {
  const { app, changes } = await openDoor(
    [seat('Ada', { here: true }), seat('Ben')],
    [
      { device: 'one', name: 'Ada', code: '1111' },
      { device: 'two', name: 'ada', code: '2222' },
      { device: 'old Ben', name: 'Ben', wants: 'Nick' },
    ],
  );
  const [one, two, ben] = app.root.querySelectorAll('[aria-label="Asking to join"] > li');
  for (const { textContent } of [one, two]) expect(textContent).toMatch(/Go by the code.*Ada is here now/);
  expect(ben.querySelectorAll('button')).toHaveLength(2);
  await app.press('Give Ada’s seat to 2222');
  expect(changes).toMatchObject([{ device: 'two' }]);
});

test('Firefox’s overlay, which cannot ask for consent, says why the table closed and where to give it', async () => {
  vi.stubEnv('FIREFOX', 'true');
  onTestFinished(() => vi.unstubAllEnvs());
  const app = await openApp();
  const { forSurface } = app.browser;
  app.browser.forSurface = () => ({ ...forSurface(), permissions: undefined });
  const { id: campaign } = await app.table.head();
  const group = { campaign, key: '', secrets: [], relays: ['wss://one.test'], run: 1, seats: [], removed: [] };
  await app.table.store.set({ [seatingSlot.key]: encode({ groups: [group], closedWithoutConsent: campaign }) });
  app.browser.requests.changeTable = () => NO_CONSENT;
  await app.reopen();
  expect(app.text()).toContain('The table has closed, because Firefox does not have your consent');
  await app.press('Open it again');
  expect(app.get('alert').textContent).toContain('Try again in the sidebar or the toolbar popup');
});
