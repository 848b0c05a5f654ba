import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findGame } from '../../engine/games';
import { offersOf } from '../../engine/games/play';
import { unwrap } from '../../engine/result';
import { campaignListSlot, liveCampaigns } from '../../engine/save/campaign-list';
import { readState } from '../../engine/save/game-state';
import { MENDABLE } from '../../engine/save/mendable';
import { FORMAT, migrate } from '../../engine/save/migrations';
import { range } from '../../engine/values';
import { importInto, planFor, textOf } from './support/files';
import { memoryStore, openTable } from './support/table';

const SIX = ['ancient-hermit', 'hard-road-ahead', 'holiday-anomalies', 'immortals-affairs', 'sherpa', 'white-iron'];
const fixture = (format, name) => readFileSync(`tests/fixtures/format-${format}/${name}`, 'utf8');

async function fromBackup(format) {
  const table = openTable();
  unwrap(await importInto(table, fixture(format, 'backup.json')));
  return table;
}

const fromStorage = async (format) => openTable({ store: memoryStore(JSON.parse(fixture(format, 'storage.json'))) });

async function fromPackedStorage(format) {
  const table = await fromStorage(format);
  for (const { id } of (await table.read(campaignListSlot)).campaigns)
    unwrap(await table.send('repack', { campaign: id }));
  return table;
}

describe.each(range(1, FORMAT))('format %i', (format) => {
  describe.each([
    ['storage', fromStorage],
    ['storage, once packed,', fromPackedStorage],
    ['backup', fromBackup],
  ])('its %s', (_, open) => {
    test('opens whole: a schema that dropped or changed a field would fail here', async () => {
      const table = await open(format);
      const then = JSON.parse(fixture(format, 'backup.json'));
      const now = JSON.parse(await textOf(table));
      const lift = (kind) => (data) => migrate(kind, data, format);
      expect(now).toMatchObject({
        settings: lift('settings')(then.settings),
        library: lift('library')(then.library),
        tables: lift('tables')(then.tables),
        shelves: then.shelves.map(lift('shelf')),
        ...(then.creatures && { creatures: then.creatures }),
        campaigns: then.campaigns.map(({ head, steps, entries, records }) => {
          const { id: _id, receipts: _receipts, held: _held, ...lasting } = lift('head')(head);
          return {
            head: lasting,
            steps: steps.map(lift('step')),
            entries: entries.map(lift('entry')),
            ...(records && { records }),
          };
        }),
      });
      expect(now.unreadable).toEqual({});
      for (const slot of MENDABLE) await table.read(slot);
    });

    test('is recognised in the backup, before and after more play', async () => {
      const table = await open(format);
      const answers = async () =>
        (await planFor(table, fixture(format, 'backup.json'))).campaigns.map(({ kin }) => kin?.answer);
      const { length } = JSON.parse(fixture(format, 'backup.json')).campaigns;
      expect(length).toBeGreaterThanOrEqual(8);
      expect(await answers()).toEqual(Array(length).fill('same'));
      await table.do('renameCampaign', { name: 'Renamed' });
      await table.do('strike', { entry: 5, struck: true });
      expect(await answers()).toEqual(['older', ...Array(length - 1).fill('same')]);
    });

    test('plays on in all six games, and every kept step can be undone', async () => {
      const table = await open(format);
      const listings = liveCampaigns(await table.read(campaignListSlot)).filter(({ gameId }) => gameId);
      expect(listings.map(({ gameId }) => gameId).sort()).toEqual(SIX);
      for (const { id, gameId } of listings) {
        const game = findGame(gameId);
        const state = async () => {
          const head = await table.head();
          const checked = unwrap(readState(game, head));
          const { version, state: stored } = head.board.game;
          const lifted = (game.migrations ?? []).slice(version - 1).reduce((old, lift) => lift(old), stored);
          expect(checked).toMatchObject(lifted);
          return checked;
        };
        await table.send('openCampaign', { campaign: id });
        await table.do('redo');
        const [{ move, input }] = offersOf(game, await state());
        await table.move(move, input);
        while ((await table.attempt('undo')).ok) await state();
        expect((await table.head()).steps.next).toBe(0);
      }
    });
  });
});

test.each(SIX)('format 1 named who rolls their own dice in %s, and they keep that under their ids', (gameId) => {
  const { head } = JSON.parse(fixture(1, 'backup.json')).campaigns.find((one) => one.head.gameId === gameId);
  const game = findGame(gameId);
  const { id, name } = game.parts(unwrap(readState(game, migrate('head', head, 1)))).at(-1);
  expect(migrate('head', { ...head, ownDice: [name, 'Somebody who left'] }, 1).ownDice).toEqual([id]);
});

test('two browsers that had one campaign in format 1 still know it, under other ids', async () => {
  const [desktop, laptop] = [await fromStorage(1), await fromBackup(1)];
  const answer = async () =>
    (await planFor(desktop, await textOf(laptop, (await laptop.head()).id))).campaigns[0].kin.answer;
  await laptop.do('note', { text: 'Away' });
  expect(await answer()).toBe('continues');
  await desktop.do('strike', { entry: 5, struck: true });
  expect(await answer()).toBe('both');
});
