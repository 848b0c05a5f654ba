import type { EntryView } from '../../engine/model/entry-view';
import { canonicalJson, oncePer } from '../../engine/values';
import type { OwnWhispers } from '../../engine/views/whispers';

const textOf = oncePer((entry: EntryView) => canonicalJson(entry));

/** All of a seat's whispers that it has: the latest, as they are now, and older ones as they were last `seen`. */
export function knownWhispers({ latest, since }: OwnWhispers, seen: readonly EntryView[]): EntryView[] {
  const older = since === undefined ? [] : seen.filter(({ at }) => at < since);
  const once = new Map(older.map((entry) => [textOf(entry), entry]));
  return [...latest, ...[...once.values()].sort((one, other) => other.at - one.at)];
}

/** Each whisper in its place among the public entries, which keep their order. Both lists are newest first. */
export function withWhispers(entries: readonly EntryView[], whispers: readonly EntryView[]): EntryView[] {
  const left = [...whispers];
  // What has just been revealed is at the top with its old time, so a whisper goes under the last that is newer.
  const merged = entries.toReversed().flatMap((entry) => {
    const firstOlder = left.findIndex(({ at }) => at < entry.at);
    return [...(firstOlder < 0 ? [] : left.splice(firstOlder).reverse()), entry];
  });
  return [...left, ...merged.reverse()];
}
