import type { Destination } from '../save/connections';
import type { Post } from '../save/outbox';
import { plainLine } from './formats/plain';
import { messageOf } from './parts';
import { mayHaveArrived, type PostOffice } from './post-office';

export const MAY_BE_LOOKALIKE = {
  state: 'unconfirmed',
  reason: 'The line that appeared may be an earlier post with the same words.',
} as const;

async function lettersOf(office: PostOffice, post: Post): Promise<string> {
  const entry = await office.entryOf(post);
  const message = entry ? messageOf(entry, post.part) : post.message;
  return message ? plainLine(message).replace(/[^\p{L}\p{N}]/gu, '') : '';
}

/**
 * A chat that gives no receipt confirms a post only by showing its words. This says whether those words could instead
 * be the late arrival of another post, queued after `since` and not seen yet.
 */
export async function hasLookalike(office: PostOffice, destination: Destination, post: Post, since: number) {
  const unseen = office.for(destination).filter((each) => each !== post && mayHaveArrived(each) && each.at > since);
  for (const other of unseen) {
    if ((await lettersOf(office, other)).includes(await lettersOf(office, post))) return true;
  }
  return false;
}
