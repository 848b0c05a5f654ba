import { isSecret } from '../model/audience';
import { type Entry, type PostPart, stands } from '../model/entry';
import { GRACE_MS } from '../model/grace';
import type { Destination } from '../save/connections';
import type { Post } from '../save/outbox';
import { partsFor, revealedPart } from './parts';
import { mayHaveArrived, type PostOffice, postOf } from './post-office';

/** What has been tried with one entry at one destination. */
export function historyOf(entry: Entry, destination: Destination, office: PostOffice) {
  const posts = office.for(destination).filter((post) => post.entry === entry.number);
  const tries = [...(entry.marks.posts ?? []).filter(({ to }) => to === destination.id), ...posts];
  const went = (part: PostPart) => tries.some((each) => each.part === part && mayHaveArrived(each));
  return { posts, tries, went };
}

export async function queueReveal(entry: Entry, destination: Destination, office: PostOffice): Promise<void> {
  const { posts, went } = historyOf(entry, destination, office);
  for (const post of posts) if (post.part === 'retraction' && post.state !== 'sending') office.remove(post);
  // If an entry's public part was posted, its revealed part follows, even where posting is not automatic.
  const isOpenComing = posts.some(({ part, state }) => part === 'open' && state === 'waiting');
  const follows = !isSecret(entry.audience) && (went('open') || isOpenComing);
  if (!stands(entry) || !((destination.automatic && !entry.provisional) || follows)) return;
  for (const part of partsFor(entry, destination)) {
    const isThere = went(part) && !(part === revealedPart(entry) && went('retraction'));
    if (!isThere) await office.queue(destination, { ...postOf(entry, part), graceUntil: office.now + GRACE_MS });
  }
}

/** A correction that has not left yet must not quote what is secret again. */
function unquote({ number }: Entry, post: Post, office: PostOffice): void {
  const { message, quotes, part, state } = post;
  if (!message || !quotes?.includes(number) || part !== 'open' || state === 'sending') return;
  const isKept = (_: unknown, place: number) => quotes[place] !== number;
  const rows = message.rows?.filter(isKept);
  if (rows?.length) office.change(post, { message: { ...message, rows }, quotes: quotes.filter(isKept) });
  else office.remove(post);
}

/** Stops what Reveal queued, and takes back what may have arrived. */
export async function queueRetraction(entry: Entry, destination: Destination, office: PostOffice): Promise<void> {
  const { posts, went } = historyOf(entry, destination, office);
  const part = revealedPart(entry);
  for (const post of posts) {
    if (post.state !== 'sending' && (post.part === part || post.graceUntil)) office.remove(post);
  }
  if (part === 'open') for (const post of office.for(destination)) unquote(entry, post, office);
  if (went(part)) await office.queue(destination, postOf(entry, 'retraction'));
}
