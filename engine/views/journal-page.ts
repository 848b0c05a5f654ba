import type { Seat } from '../model/actor';
import type { Head } from '../model/campaign';
import type { EntryView } from '../model/entry-view';
import type { Reader } from '../save/transaction';
import { PublicResults, viewOfResult } from './public-results';
import { whispersBetween } from './whispers';

/** Up to `size` public entries, after the newest `skip`, and then the seat's own whispers from among them. */
export async function journalPage(
  reader: Reader,
  head: Head,
  seat: Seat,
  { skip, size, now }: { skip: number; size: number; now: number },
): Promise<EntryView[]> {
  const page = (await new PublicResults(skip + size).entries(reader, head, now)).slice(skip);
  // What was revealed last stands out of its order.
  const numbers = page.map(({ number }) => number).filter((number) => number !== head.lastReveal?.entry);
  const first = page.length < size ? 0 : Math.min(...numbers);
  const end = skip === 0 ? head.journal.count : Math.max(0, ...numbers);
  return [...page.map(viewOfResult), ...(await whispersBetween(reader, head, seat, first, end))];
}
