import { expect, test, vi } from 'vitest';
import { importInto, names, open, played, textOf } from '../engine/support/files';
import { memoryStore } from '../engine/support/table';
import { openApp } from './support/app';

const shown = (app) => [...app.root.querySelectorAll('.journal article')];

test('a search on a shared screen says that it skipped the secrets', async () => {
  const app = await openApp();
  await app.table.do('note', { text: 'The mayor did it' });
  await app.table.do('changeSettings', { screenShared: true });
  await app.settled();
  await app.press('Journal');
  await app.fill('Search the journal', 'mayor');
  expect(app.text()).toMatch(
    /Secrets are not searched while your screen is shared.*Nothing matches outside the secrets/,
  );
});

test('an open search follows what is written without reading the journal again', async () => {
  const app = await openApp();
  for (let count = 0; count < 260; count++) await app.table.do('note', { text: count === 3 ? 'An omen' : 'Rain' });
  await app.settled();
  await app.press('Journal');
  await app.fill('Search the journal', 'omen');
  const [old] = shown(app);
  // A second search would not find the first omen.
  const { data } = app.table.store;
  const page = data['campaign:first:page:0'];
  data['campaign:first:page:0'] = '{';
  for (const text of ['Fog', 'Another omen']) await app.table.do('note', { text });
  await app.settled();
  expect(shown(app)).toHaveLength(2);
  expect(shown(app)[1]).toBe(old);
  data['campaign:first:page:0'] = page;
  await app.table.do('strike', { entry: 3, struck: true });
  await app.settled();
  expect(shown(app)[1].textContent).toContain('Struck');
});

test('a message too large for the browser is refused with its cause, and the next one goes', async () => {
  const app = await openApp();
  const { sendToCampaign } = await import('../../components/store/send');
  await sendToCampaign('note', { text: '€'.repeat(21 * 1024 * 1024) });
  await app.settled();
  expect(app.get('alert').textContent).toMatch(/64 MB.*It was not sent/);
  await app.enter('/note Still here');
  expect(app.latest().textContent).toContain('Still here');
});

test('an import says that yours is newer, or that both were played and when, and keeps both', async () => {
  const [app, laptop] = [await openApp(), await played()];
  const { id } = await laptop.head();
  await importInto(app.table, await textOf(laptop, id));
  await open(app.table, 'The Snow Globe Job');
  await app.table.do('reveal', { entry: 2 });
  await app.settled();
  await app.press('Menu');
  await app.press('Backup and import');
  const choose = async (words) => {
    await app.user.upload(app.root.querySelector('input[type=file]'), new File([await textOf(laptop, id)], 'a.json'));
    await vi.waitFor(() => expect(app.reach().textContent).toMatch(words));
  };
  await choose(/Yours is newer, by 1 reveal. It is left out./);
  await app.press('Close');
  await laptop.do('note', { text: 'Away' });
  await choose(/Both were played. Yours has 1 reveal of its own, last .* 2026. This has 1 entry, last .* 2026/);
  await app.press('Keep both');
  expect(await names(app.table)).toEqual(['My table', 'The Snow Globe Job', 'The Snow Globe Job 2']);
  expect((await app.table.head()).name).toBe('The Snow Globe Job');
});

test('a backup or an import that the browser fails names the cause', async () => {
  const store = memoryStore();
  const app = await openApp({ store });
  await app.enter('/note Something');
  await app.press('Menu');
  await app.press('Backup and import');
  const file = new File([await textOf(app.table)], 'a.json');
  store.get = () => Promise.reject(new Error('Corruption: bad block'));
  await app.press('Back up everything');
  expect(app.get('alert').textContent).toMatch(/Backing up.*Corruption: bad block/);
  await app.user.upload(app.root.querySelector('input[type=file]'), file);
  await vi.waitFor(() => expect(app.get('alert').textContent).toMatch(/Reading.*Corruption: bad block/));
});

test('an automatic backup that was cut off, or that met damage, says so', async () => {
  const app = await openApp();
  await app.press('Menu');
  await app.press('Backup and import');
  await app.table.do('beginAutomaticBackup');
  await app.settled();
  expect(app.text()).not.toContain('failed');
  await app.table.do('beginAutomaticBackup');
  await app.settled();
  expect(app.text()).toContain('The last automatic backup failed. It was cut off');
  await app.table.do('noteAutomaticBackup', { at: Date.now(), covered: 'all', damage: 'It holds 1 record.' });
  await app.table.do('beginAutomaticBackup');
  await app.settled();
  expect(app.text()).toMatch(/Last backup: today.*was saved. It holds 1 record/);
  expect(app.text()).not.toContain('failed');
});
