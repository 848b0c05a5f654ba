import { isPublic, isSecret } from '../model/audience';
import { type Entry, hasSecret, type PostPart } from '../model/entry';
import type { EntryView } from '../model/entry-view';
import { gmViewOf, playersViewOf } from '../model/entry-view';
import { eventOf } from '../model/event';
import type { Message } from '../model/message';
import { type Destination, takesWhispers } from '../save/connections';

/** Posted when a reveal is taken back. It repeats no word of the secret. */
const RETRACTION: Message = {
  kind: 'undo',
  title: 'Correction',
  rows: [{ label: 'Withdrawn', text: 'what was revealed by mistake' }],
};

/** The post that Reveal makes. A public entry's secret part always travels alone, so that it alone can be taken back. */
export function revealedPart({ audience }: Entry): PostPart {
  return isSecret(audience) ? 'open' : 'reveal';
}

/** The posts that an entry makes at a destination: none, when it is a secret that cannot be whispered there. */
export function partsFor(entry: Entry, destination: Destination): PostPart[] {
  const parts: PostPart[] = isPublic(entry) ? ['open'] : [];
  if (!isSecret(entry.audience) && entry.secret && entry.marks.revealed) parts.push('reveal');
  // What lies between the host and a seat is not for a chat's other GMs.
  return hasSecret(entry) && !entry.to && takesWhispers(destination) ? [...parts, 'whisper'] : parts;
}

/** The one place where an entry becomes a message. Undefined when that part's readers may not see it. */
export function messageOf(entry: Entry, part: PostPart): Message | undefined {
  const { who, title, kind, secret, audience, marks } = entry;
  const whole = (view: EntryView | undefined) => view && { ...view, sum: eventOf(entry, 'roll')?.sum };
  switch (part) {
    case 'open':
      return whole(playersViewOf(isSecret(audience) ? entry : { ...entry, secret: undefined }));
    case 'whisper':
      if (entry.to) return undefined;
      return isSecret(audience) ? whole(gmViewOf(entry)) : { who, kind, title, ...secret };
    case 'reveal':
      return marks.revealed ? { who, kind, title: `${title}, revealed`, ...secret } : undefined;
    case 'retraction':
      return marks.revealed ? undefined : RETRACTION;
  }
}
