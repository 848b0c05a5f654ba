import browser from 'webextension-polyfill';
import { OPEN_TABLE } from '../../../engine/protocol/open-table';
import { changeTable, testRelays } from '../../../engine/protocol/seats';
import { seatingSlot } from '../../../engine/save/seating';
import { Reader } from '../../../engine/save/transaction';
import { check } from '../../../engine/schemas';
import { addPurpose } from '../access';
import { answer } from '../messages';
import { inTurn } from '../queue';
import { store } from '../store';

const start = async () => (await import('./hosting')).startHosting();

let hosting: ReturnType<typeof start> | undefined;
let looked = false;

/** The code for hosting seats, with its cryptography, is not run until there is a table to host. */
function load() {
  hosting ??= start();
  return hosting;
}

async function resume(): Promise<void> {
  if (looked) return;
  looked = true;
  const seating = await inTurn(() => new Reader(store).attempt(seatingSlot));
  if (seating.ok && seating.value.open) await load();
}

export function listenForSeats(): void {
  browser.storage.local.onChanged.addListener(async () => (hosting ? (await hosting).host.noticeWrite() : resume()));
  browser.alarms.onAlarm.addListener(({ name }) => void (name === OPEN_TABLE && load()));
  browser.runtime.onConnect.addListener(({ name }) => void (name === OPEN_TABLE && load()));
  browser.permissions.onRemoved.addListener(async () => (hosting ? (await hosting).host.resume() : resume()));
  addPurpose(OPEN_TABLE, {
    async granted({ detail }) {
      const change = check(changeTable.schema, detail);
      if (change.ok) await (await load()).host.change(change.value);
    },
  });
  answer(changeTable, async (change) => (await load()).host.change(change));
  answer(testRelays, async (relays) => (await load()).test(relays));
}
