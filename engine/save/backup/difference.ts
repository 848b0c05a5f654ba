import { recordsOf } from '../../desk';
import type { Head } from '../../model/campaign';
import { type Entry, isLoose } from '../../model/entry';
import { scanBack } from '../scan';
import { Reader, type Store } from '../transaction';
import type { BackedUpCampaign } from './read';

/** What one copy of a campaign has that the other lacks. */
export interface Lead {
  entries: number;
  strikes: number;
  reveals: number;
  /** Of the keys that hold the desk tools' records. */
  records: number;
  /** Entries and records that the other has lost to damage. */
  intact: number;
}

export function isSameEntry({ marks, ...one }: Entry, { marks: _, ...other }: Entry): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Reads the whole journal that is here. */
export async function leadsOf(store: Store, head: Head, file: BackedUpCampaign): Promise<{ mine: Lead; theirs: Lead }> {
  const [mine, theirs] = [0, 0].map(() => ({ entries: 0, strikes: 0, reveals: 0, records: 0, intact: 0 })) as [
    Lead,
    Lead,
  ];
  const inFile = new Map(file.entries.map((entry) => [entry.number, entry]));
  let shared = Math.min(head.journal.count, file.head.journal.count);
  for await (const { entries } of scanBack(store, head)) {
    for (const entry of entries) {
      const other = inFile.get(entry.number);
      inFile.delete(entry.number);
      if (!other && entry.number < file.head.journal.count) mine.intact++;
      if (!other) continue;
      if (!isSameEntry(entry, other)) {
        shared = entry.number;
        continue;
      }
      // A move is struck by an undo, which is an entry of its own.
      if (isLoose(entry) && !entry.marks.struck !== !other.marks.struck) (entry.marks.struck ? mine : theirs).strikes++;
      if (!entry.marks.revealed !== !other.marks.revealed) (entry.marks.revealed ? mine : theirs).reveals++;
    }
  }
  theirs.intact = [...inFile.keys()].filter((number) => number < head.journal.count).length;
  mine.entries = head.journal.count - shared;
  theirs.entries = file.head.journal.count - shared;
  for (const [name, slot] of recordsOf(head.id)) {
    const read = await new Reader(store).attempt(slot);
    const blank = JSON.stringify(slot.initial());
    const [here, there] = [read.ok ? JSON.stringify(read.value) : blank, JSON.stringify(file.records[name]) ?? blank];
    const isLostThere = file.head.lineage && !(name in file.records);
    if (here !== there && here !== blank) mine[isLostThere ? 'intact' : 'records']++;
    if (here !== there && there !== blank) theirs[read.ok ? 'records' : 'intact']++;
  }
  return { mine, theirs };
}
