import { restore } from '../../../engine/commands/restore-backup';
import { holidayAnomalies } from '../../../engine/games/holiday-anomalies';
import { unwrap } from '../../../engine/result';
import { planRestore } from '../../../engine/save/backup/plan';
import { readBackup } from '../../../engine/save/backup/read';
import { writeBackup } from '../../../engine/save/backup/write';
import { campaignListSlot } from '../../../engine/save/campaign-list';
import { openTable } from './table';

const action = { agent: 1, using: { kind: 'stat', stat: 'Improvise' }, forGoal: false };

export const listings = async (table) => (await table.read(campaignListSlot)).campaigns;
export const names = async (table) => (await listings(table)).map(({ name }) => name);
export const read = (content) => readBackup(new Blob([content]));
export const planFor = async (table, text) => planRestore(unwrap(await read(text)), table.store, picturesOf(table));

/** The pictures that a table's browser holds. */
export function picturesOf(table) {
  const held = new Map();
  table.pictures ??= {
    get: async (hash) => held.get(hash),
    put: async (hash, picture) => void held.set(hash, picture),
    hashes: async () => [...held.keys()],
    remove: async (hashes) => void hashes.map((hash) => held.delete(hash)),
  };
  return table.pictures;
}

export const backUp = (table, more) =>
  writeBackup(table.store, { now: table.now, pictures: picturesOf(table), ...more });

export async function textOf(table, only, more = {}) {
  return (await backUp(table, { only, ...more })).file.text();
}

export async function open(table, name) {
  await table.do('openCampaign', { campaign: (await listings(table)).find((one) => one.name === name).id });
}

/** A mission with one action and some notes, beside a saved roll, a setting and a table. */
export async function played(notes = 3) {
  const table = openTable();
  await table.start(holidayAnomalies);
  await table.move('act', action, { dice: { faces: [[2, 5]], typed: 'all' }, narration: 'She sings at it.' });
  for (let note = 0; note < notes; note++) await table.do('note', { text: `Secret ${note}` });
  await table.do('saveRoll', { id: 'axe', name: 'Axe', formula: 'd12', dialect: 'roll20' });
  await table.do('changeSettings', { theme: 'dark' });
  await table.do('addTables', {
    tables: [{ name: 'Weather', formula: 'd2', rows: [{ ranges: [[1, 2]], text: 'Rain' }] }],
  });
  return table;
}

let ids = 0;

/** As the import proposes, unless another plan is given. */
export async function importInto(table, text, { send = table.send, plan } = {}) {
  const newId = () => `fresh${ids++}`;
  return restore(unwrap(await read(text)), plan ?? (await planFor(table, text)), {
    send,
    newId,
    pictures: picturesOf(table),
  });
}
