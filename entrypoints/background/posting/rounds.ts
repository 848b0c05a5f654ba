import browser from 'webextension-polyfill';
import { type Courier, deliverNext } from '../../../engine/posting/courier';
import { isUnderWay, outboxSlot } from '../../../engine/save/outbox';
import { Reader, Transaction } from '../../../engine/save/transaction';
import { inTurn } from '../queue';
import { store } from '../store';
import { reach } from './senders';

/** The browser stops a worker that sleeps for much longer. */
const LONGEST_SLEEP_MS = 10_000;
const ALARM = 'posting';

/** Wakes a worker that was stopped while a post waited, when no surface is open to do so. */
function setAlarm(): void {
  void browser.alarms.create(ALARM, { delayInMinutes: 0.5 });
}

const courier: Courier = {
  now: Date.now,
  reach,
  report: console.error,
  inTurn: (work) =>
    inTurn(async () => {
      const transaction = new Transaction(store);
      const value = await work(transaction);
      await transaction.commit();
      return value;
    }),
};

/**
 * By destination, the function that tells its running delivery loop that more was queued. Each has its own loop, so a
 * slow chat holds up no other.
 */
const rounds = new Map<string, () => void>();

async function serve(id: string): Promise<void> {
  try {
    for (let more = true; more; ) {
      const { promise: nudged, resolve } = Promise.withResolvers<void>();
      more = false;
      rounds.set(id, () => {
        more = true;
        resolve();
      });
      const pause = await deliverNext(courier, id);
      if (pause === undefined) continue;
      more = true;
      if (pause === 0) continue;
      setAlarm();
      setTimeout(resolve, Math.min(pause, LONGEST_SLEEP_MS));
      await nudged;
    }
  } catch (thrown) {
    // As when the disk is full. The posts are still in the outbox.
    setAlarm();
    console.error(thrown);
  } finally {
    rounds.delete(id);
  }
}

export async function startRounds(): Promise<void> {
  const outbox = await new Reader(browser.storage.local).attempt(outboxSlot);
  const pending = outbox.ok ? outbox.value.posts.filter(isUnderWay) : [];
  for (const id of new Set(pending.map(({ to }) => to))) {
    const nudge = rounds.get(id);
    if (nudge) nudge();
    else void serve(id);
  }
}

export function listenForRounds(): void {
  browser.alarms.onAlarm.addListener(({ name }) => name === ALARM && startRounds());
  // Delivers any posts that were still in the outbox when the worker last stopped.
  void startRounds();
}
