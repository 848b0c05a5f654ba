import { fixedRecordsOf } from '../../desk';
import type { Head } from '../../model/campaign';
import { canonicalJson, groupedBy } from '../../values';
import { fingerprint } from '../fingerprint';
import { campaignOfKey, headSlot } from '../head';
import { decode } from '../record';
import type { Transaction } from '../transaction';

/** What the user chooses for a campaign outside any step. Pins of the user's own things go without their labels, which follow those. */
export function choicesIn({ pins, display, audiences, ownDice, hostPerson, packs, genre }: Head) {
  const pinned = pins?.map((pin) => ('id' in pin.ask ? { ...pin, label: '' } : pin));
  return { pins: pinned, rules: display.rules, audiences, ownDice, hostPerson, packs, genre };
}

/** Renaming a campaign, folding its help away, reading a whisper or holding a roll is not playing it. */
function played(head: Head): string {
  const { name, display, receipts, held, lineage, unread, ...rest } = head;
  return canonicalJson({ ...rest, ...choicesIn(head) });
}

function isPlay(key: string, campaign: string): boolean {
  return /:(entry|page|step):\d+$/.test(key) || [...fixedRecordsOf(campaign).values()].some((slot) => slot.key === key);
}

/** Enough of each record to tell two changes apart. All of them may not fit in one string. */
const ENOUGH = 200_000;

/** Counts one change for each campaign whose play this transaction alters. `stamp` tells the command from any other. */
export async function advanceLineages(transaction: Transaction, stamp: string): Promise<void> {
  for (const [campaign, changes] of groupedBy(transaction.changes(), ({ key }) => campaignOfKey(key))) {
    if (campaign === undefined) continue;
    const slot = headSlot(campaign);
    const ofHead = changes.find(({ key }) => key === slot.key);
    const inRecords = changes.some(({ key }) => isPlay(key, campaign));
    if (!inRecords && !ofHead) continue;
    const read = await transaction.attempt(slot);
    if (!read.ok) continue;
    const head = read.value;
    if (!inRecords) {
      const earlier = decode(slot, ofHead?.before);
      if (earlier.ok && played(earlier.value) === played(head)) continue;
    }
    const last = head.lineage?.own && head.lineage.runs.at(-1);
    if (last) last.changes += 1;
    else {
      const written = changes.map(({ key, after }) => [key, String(after).slice(0, ENOUGH)]);
      const run = { id: await fingerprint([stamp, written]), changes: 1 };
      head.lineage = { runs: [...(head.lineage?.runs ?? []), run], own: true };
    }
    transaction.write(slot, head);
  }
}

/** Differs after any play, whatever the clock says. */
export function stampOf({ journal, revision, lineage }: Head): string {
  const run = lineage?.runs.at(-1);
  return [journal.count, journal.lastAt, revision, run?.id, run?.changes].join(' ');
}

/** A head as it leaves this browser or arrives in it. */
export function travelling(head: Head): Head {
  return { ...head, receipts: [], held: [], lineage: head.lineage && { ...head.lineage, own: undefined } };
}
