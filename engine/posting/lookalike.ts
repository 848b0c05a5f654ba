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
 * A chat that gives no receipt confirms a post by showing its words. So does the late arrival of another post that
 * holds them, which was queued after `since` and has not been seen yet.
 */
export async function hasLookalike(office: PostOffice, destination: Destination, post: Post, since: number) {
  const unseen = office.for(destination).filter((each) => each !== post && mayHaveArrived(each) && each.at > since);
  for (const other of unseen) {
    if ((await lettersOf(office, other)).includes(await lettersOf(office, post))) return true;
  }
  return false;
}
