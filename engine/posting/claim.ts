import { stands } from '../model/entry';
import { type Destination, takesWhispers } from '../save/connections';
import type { Post } from '../save/outbox';
import { messageOf, revealedPart } from './parts';
import { mayHaveArrived, type PostOffice, TAKEN_BACK } from './post-office';

/** How many of the posts that waited for a destination go by themselves when it comes back. */
export const MOST_LATE = 3;

export function waitingFor(office: PostOffice, destination: Destination): Post[] {
  return office.for(destination).filter(({ state }) => state === 'waiting');
}

/**
 * The oldest post that waits. A reveal is delayed a few seconds so that it can be taken back, and others may pass it.
 */
export function nextFor(office: PostOffice, destination: Destination): Post | undefined {
  return waitingFor(office, destination).find(({ graceUntil = 0 }) => graceUntil <= office.now);
}

/** Marks the next post as "sending" before it leaves, so that it can never leave twice. */
export async function claim(office: PostOffice, destination: Destination) {
  const fail = (post: Post, reason: string) => office.settle(destination, post, { state: 'failed', reason });
  const late = waitingFor(office, destination).filter((post) => post.late);
  for (const post of late.slice(0, -MOST_LATE)) await fail(post, 'It was held back, so as not to flood the chat.');
  const post = nextFor(office, destination);
  if (!post) return;

  const entry = await office.entryOf(post);
  const message = entry ? messageOf(entry, post.part) : post.message;
  if (!entry && !message) return fail(post, 'Its journal entry is damaged and cannot be read.');
  const whisper = post.part === 'whisper';
  const isRetraction = post.part === 'retraction';
  const retracted = isRetraction
    ? entry?.marks.posts?.find(({ to, part }) => to === destination.id && part === revealedPart(entry))
    : undefined;
  // The GM revealed the entry, or made it secret again, while this post waited, so it has nothing left to say.
  if (!message || (isRetraction && !(retracted && mayHaveArrived(retracted)))) return office.remove(post);
  if (entry && !stands(entry) && !isRetraction) return fail(post, TAKEN_BACK);
  if (whisper && !takesWhispers(destination)) return fail(post, 'Whispers are turned off.');

  office.change(post, { state: 'sending', reason: undefined });
  const who = post.amends ? ['Correction', message.who].filter(Boolean).join(' · ') : message.who;
  return { id: post.id, message: { ...message, who }, whisper, deletes: retracted?.receipt };
}
