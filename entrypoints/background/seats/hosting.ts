import browser from 'webextension-polyfill';
import { PICTURE_LIMITS } from '../../../engine/model/picture';
import { readRelays } from '../../../engine/model/relays';
import { NO_CONSENT, OPEN_TABLE } from '../../../engine/protocol/open-table';
import type { TableStatus } from '../../../engine/protocol/seats';
import { ok } from '../../../engine/result';
import { encode } from '../../../engine/save/record';
import { tableStatusSlot } from '../../../engine/save/table-status';
import { Reader } from '../../../engine/save/transaction';
import { copyForSeat } from '../../../platform/picture-codec';
import { pictureStore } from '../../../platform/picture-store';
import { accessFor } from '../../../platform/site-access';
import { Host } from '../../../seats/host/host';

import { roundTrip } from '../../../seats/wire/round-trip';
import { badgeTable } from '../badge';
import { offscreen } from '../offscreen';
import { inTurn, runNow } from '../queue';
import { store } from '../store';

/** Half of what a browser lets its worker idle. */
const STIR = 15_000;

const connect = (address: string) => new WebSocket(address);
const hasConsent = async () =>
  !import.meta.env.FIREFOX || browser.permissions.contains(accessFor({ purpose: OPEN_TABLE }));

async function pictureForSeat(hash: string): Promise<Blob | undefined> {
  const kept = await pictureStore.get(hash);
  if (!kept || kept.size <= PICTURE_LIMITS.seatBytes) return kept;
  // Chromium's worker would encode it on its own thread, and answer no roll for half a second.
  return import.meta.env.FIREFOX ? copyForSeat(kept) : offscreen('copyForSeat', kept, async (copy) => copy);
}

let shown: string | undefined;
let keepAwake: ReturnType<typeof setInterval> | undefined;

function show(status: TableStatus | undefined): void {
  const text = encode(status);
  if (text === shown) return;
  shown = text;
  badgeTable(status);
  if (!status) {
    clearInterval(keepAwake);
    keepAwake = undefined;
    void browser.alarms.clear(OPEN_TABLE);
    void inTurn(() => store.remove([tableStatusSlot.key]));
    return;
  }
  void inTurn(() => store.set({ [tableStatusSlot.key]: text }));
  if (keepAwake) return;
  // A call to any browser API keeps the worker awake, which an open socket may not. The alarm restarts a worker that is
  // stopped all the same.
  keepAwake = setInterval(() => browser.runtime.getPlatformInfo(), STIR);
  void browser.alarms.create(OPEN_TABLE, { periodInMinutes: 0.5 });
}

async function test(text: string) {
  if (!(await hasConsent())) return NO_CONSENT;
  const relays = readRelays(text);
  return relays.ok ? ok(await Promise.all(relays.value.map((address) => roundTrip(address, connect)))) : relays;
}

export async function startHosting() {
  const { version } = browser.runtime.getManifest();
  const last = await new Reader(store).attempt(tableStatusSlot);
  const host = new Host({
    store,
    inTurn,
    run: runNow,
    connect,
    pictureForSeat,
    hasConsent,
    show,
    version,
    lastShown: last.ok ? last.value : undefined,
  });
  await host.resume();
  return { host, test };
}
