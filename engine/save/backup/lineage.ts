import { recordsOf } from '../../desk';
import type { Head } from '../../model/campaign';
import { canonicalJson, groupedBy } from '../../values';
import { fingerprint } from '../fingerprint';
import { campaignOfKey, headSlot } from '../head';
import { decode } from '../record';
import type { Transaction } from '../transaction';

/** Renaming a campaign, folding its help away, pinning or holding a roll is not playing it. */
function played({ name, display, pins, receipts, held, lineage, ...rest }: Head): string {
  return canonicalJson(rest);
}

function isPlay(key: string, campaign: string): boolean {
  return /:(entry|page|step):\d+$/.test(key) || recordsOf(campaign).some(([, slot]) => slot.key === key);
}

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
      const run = { id: await fingerprint([stamp, changes]), changes: 1 };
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
