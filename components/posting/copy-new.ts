import { copiedSlot, sinceLastCopy } from '../../engine/posting/fresh';
import { PAGE_SIZE, readLegibleEntries } from '../../engine/save/journal';
import { plural } from '../../engine/words';
import { copyText } from '../kit/copy';
import { notify } from '../kit/Notices';
import { campaign } from '../store/mirror';
import { inTurn } from '../store/queue';
import { newReader } from '../store/storage';

export const COPY_NEW = 'Copy what is new';

export async function copyWhatIsNew(): Promise<void> {
  const head = campaign.peek();
  if (!head) return;
  const reader = newReader();
  const { count } = head.journal;
  const [entries, last] = await Promise.all([
    readLegibleEntries(reader, head, count - PAGE_SIZE, count),
    reader.attempt(copiedSlot(head.id)),
  ]);
  const { lines, copied } = sinceLastCopy(entries, last.ok ? last.value : { next: 0, hidden: [] });
  if (lines.length === 0) return notify('Nothing public is new since your last copy.');
  if (!copyText(lines.join('\n'), `Copied ${plural(lines.length, 'new result')}`)) return;
  // Not by `send`, which would take away the notice of the copy.
  await inTurn('noteCopied', () => ({ campaign: head.id, copied }));
}
