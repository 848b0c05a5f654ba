import { type Entry, headline, type PostMark, type PostPart } from '../model/entry';
import { asFailure } from '../result';
import type { Destination } from '../save/connections';
import { type JournalOf, readLegibleEntries, rewriteEntry } from '../save/journal';
import { isUnderWay, type Outbox, outboxSlot, type Post } from '../save/outbox';
import type { Transaction } from '../save/transaction';
import { shortened } from '../words';
import { revealedPart } from './parts';

/** Every roll rewrites the outbox, so it stays short. A post that is pushed out still shows as failed on its entry. */
export const MOST_UNDELIVERED = 50;

export const TAKEN_BACK = 'It was taken back before it was posted.';

export function postOf(entry: Entry, part: PostPart) {
  return { entry: entry.number, part, label: part === 'retraction' ? 'Taking back a reveal' : headline(entry) };
}

/** Whether the chat may have this post. One that is being sent at this moment counts. */
export function mayHaveArrived({ state }: Pick<Post | PostMark, 'state'>): boolean {
  return state !== 'failed' && state !== 'waiting';
}

export function isFinished(state: PostMark['state']): state is 'posted' | 'deleted' {
  return state === 'posted' || state === 'deleted';
}

/** An entry records each of its posts in a mark. A reveal's mark replaces its retraction's, and the other way round. */
function outdatedBy({ part, state }: PostMark, entry: Entry): PostPart | undefined {
  if (part === 'retraction') return isFinished(state) ? revealedPart(entry) : undefined;
  return part === revealedPart(entry) && state !== 'failed' ? 'retraction' : undefined;
}

/** The outbox while one write works on it, for one campaign. Without a `journal`, none of its entries can be read. */
export class PostOffice {
  private readonly transaction: Transaction;
  private readonly journal: JournalOf | undefined;
  private readonly outbox: Outbox;
  readonly now: number;

  constructor(transaction: Transaction, journal: JournalOf | undefined, outbox: Outbox, now: number) {
    this.transaction = transaction;
    this.journal = journal;
    this.outbox = outbox;
    this.now = now;
  }

  for({ id }: Destination): Post[] {
    return this.outbox.posts.filter(({ to }) => to === id);
  }

  /** Takes the place of an earlier try at the same post, unless that is still under way. */
  async queue(destination: Destination, post: Omit<Post, 'id' | 'to' | 'at' | 'state'>): Promise<void> {
    const { part, entry, message, quotes, graceUntil } = post;
    const earlier = this.for(destination).find((each) => !message && each.entry === entry && each.part === part);
    if (earlier && isUnderWay(earlier)) return;
    if (earlier) this.remove(earlier);
    const label = shortened(post.label, 80);
    const stamp = { id: this.outbox.nextId++, to: destination.id, at: this.now, state: 'waiting' } as const;
    const amends = post.amends ?? earlier?.amends;
    this.outbox.posts.push({ ...stamp, part, entry, message, quotes, amends, label, graceUntil });
    for (const oldest of this.for(destination).slice(0, -MOST_UNDELIVERED)) {
      if (oldest.state !== 'sending') await this.withdraw(destination, oldest, 'Too many posts were waiting.');
    }
    this.save();
  }

  async withdraw(destination: Destination, post: Post, reason: string): Promise<void> {
    if (post.state === 'waiting') await this.settle(destination, post, { state: 'failed', reason });
    this.remove(post);
  }

  async settle(
    { id: to, host }: Destination,
    post: Post,
    { state, reason, receipt }: Pick<PostMark, 'state' | 'reason' | 'receipt'>,
  ): Promise<void> {
    if (isFinished(state)) this.remove(post);
    else this.change(post, { state, reason });
    const entry = await this.entryOf(post);
    if (!entry || !this.journal) return;
    const mark = { to, host, part: post.part, state, reason, receipt };
    const { posts = [] } = entry.marks;
    // A second try that fails does not take back a first that may have arrived.
    if (state === 'failed' && posts.some((each) => each.to === to && each.part === post.part && mayHaveArrived(each))) {
      return;
    }
    const kept = posts.filter((each) => each.to !== to || ![post.part, outdatedBy(mark, entry)].includes(each.part));
    const marked = { ...entry, marks: { ...entry.marks, posts: [...kept, mark] } };
    // A mark that cannot be written must not keep the post in the outbox, ahead of all the others.
    await rewriteEntry(this.transaction, this.journal, marked).catch(asFailure);
  }

  /** Undefined for a post that brings its own message, and for an entry that cannot be read. */
  async entryOf({ entry }: Post): Promise<Entry | undefined> {
    if (entry === undefined || !this.journal) return undefined;
    return (await readLegibleEntries(this.transaction, this.journal, entry, entry + 1))[0];
  }

  change(post: Post, changes: Partial<Post>): void {
    Object.assign(post, changes);
    this.save();
  }

  /** For a post that had seemed to arrive. */
  restore(post: Post): Post {
    this.outbox.posts.push(post);
    return post;
  }

  remove(post: Post): void {
    this.outbox.posts = this.outbox.posts.filter((each) => each !== post);
    this.save();
  }

  private save(): void {
    this.transaction.write(outboxSlot, this.outbox);
  }
}
