import { type Result, refuse } from '../result';
import { connectionsSlot, type Destination } from '../save/connections';
import { headSlot } from '../save/head';
import { outboxSlot, type Post } from '../save/outbox';
import type { Transaction } from '../save/transaction';
import type { Channel, Outcome } from './channel';
import { claim, nextFor, waitingFor } from './claim';
import { hasLookalike, MAY_BE_LOOKALIKE } from './lookalike';
import { PostOffice } from './post-office';

/** After this long the table has moved on, and only the user can say that a post is still wanted. */
export const PATIENCE_MS = 120_000;
const LOOK_AGAIN_MS = 1500;
const FAULT = 'Something went wrong inside Sidetable. Please report it.';

export interface Courier {
  /** Runs between commands, never during one, and ends in one write. */
  inTurn<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>;
  now(): number;
  /** Finds the destination without posting anything. A refusal says what the posts are waiting for. */
  reach(destination: Destination): Promise<Result<Channel>>;
  /** Logs an unexpected error from sending a post. */
  report(thrown: unknown): void;
}

type Work<Value> = (office: PostOffice, destination: Destination, transaction: Transaction) => Promise<Value>;

/** Runs `work` on the outbox as one write. Returns undefined if the destination has been disconnected. */
function atOffice<Value>(courier: Courier, id: string, work: Work<Value>): Promise<Value | undefined> {
  return courier.inTurn(async (transaction) => {
    await transaction.preload([connectionsSlot, outboxSlot]);
    const destination = (await transaction.read(connectionsSlot)).destinations.find((each) => each.id === id);
    if (!destination) return undefined;
    const head = await transaction.attempt(headSlot(destination.campaign));
    const outbox = await transaction.read(outboxSlot);
    const office = new PostOffice(transaction, head.ok ? head.value : undefined, outbox, courier.now());
    return work(office, destination, transaction);
  });
}

/** A bug in one post's sending becomes its status, and the others go on. */
async function orElse<Value>(courier: Courier, fallback: Value, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (thrown) {
    courier.report(thrown);
    return fallback;
  }
}

/**
 * Takes a destination's next post one step. Answers with the milliseconds until another step is due, or with nothing
 * when no post waits. The caller runs one at a time for each destination.
 */
export async function deliverNext(courier: Courier, id: string): Promise<number | undefined> {
  const due = await atOffice(courier, id, async (office, destination) => {
    await tidy(office, destination);
    const next = nextFor(office, destination) ?? waitingFor(office, destination)[0];
    if (!next) return undefined;
    const { notBefore = 0, graceUntil = 0, at } = next;
    return { destination, pause: Math.min(Math.max(notBefore, graceUntil), at + PATIENCE_MS) - office.now };
  });
  if (!due) return undefined;
  if (due.pause > 0) return due.pause;

  const reached = await orElse(courier, refuse('bug', FAULT), () => courier.reach(due.destination));
  if (!reached.ok) {
    await atOffice(courier, id, async (office, destination) => holdUp(office, destination, reached.error.message));
    return LOOK_AGAIN_MS;
  }
  const claimed = await atOffice(courier, id, claim);
  if (!claimed) return 0;
  const { message, whisper, deletes } = claimed;
  const channel = reached.value;
  const outcome = await orElse(courier, { state: 'unconfirmed', reason: FAULT }, () =>
    deletes && channel.delete ? channel.delete(deletes) : channel.send(message, whisper),
  );
  const post = await atOffice(courier, id, async (office, destination, transaction) => {
    const sent = office.for(destination).find((each) => each.id === claimed.id);
    if (sent) await record(outcome, sent)(office, destination, transaction);
    return sent;
  });
  // The next post does not wait for this.
  if (post) void orElse(courier, undefined, () => review(courier, channel, post));
  return outcome.state === 'waiting' && outcome.pause === undefined ? LOOK_AGAIN_MS : 0;
}

/** A chat may show a line before its server has answered, and only then confirm it, mark it or take it away. */
async function review(courier: Courier, channel: Channel, post: Post): Promise<void> {
  const outcome = await channel.review?.();
  if (!outcome) return;
  await atOffice(courier, post.to, async (office, destination, transaction) => {
    const listed = office.for(destination).find(({ id }) => id === post.id);
    const marks = (await office.entryOf(post))?.marks.posts;
    const isPosted = marks?.some(({ to, part, state }) => to === post.to && part === post.part && state === 'posted');
    // Otherwise the GM has since retried it, dismissed it or taken it back.
    if (!listed && !(post.state === 'sending' && (isPosted ?? true))) return;
    await record(outcome, listed ?? office.restore(post))(office, destination, transaction);
  });
}

async function tidy(office: PostOffice, destination: Destination): Promise<void> {
  for (const post of office.for(destination)) {
    // The gap counts in either direction, since a clock that was put back would otherwise keep the post waiting.
    const isStale = Math.abs(office.now - post.at) >= PATIENCE_MS;
    // Nothing is being sent between steps, so this one was cut off, and may or may not have arrived.
    if (post.state === 'sending') {
      const reason = 'Sidetable was interrupted while sending it.';
      await office.settle(destination, post, { state: 'unconfirmed', reason });
    } else if (post.state === 'waiting' && (destination.gone || isStale)) {
      const reason = destination.gone ?? post.reason ?? 'It waited too long to be posted unasked.';
      await office.settle(destination, post, { state: 'failed', reason });
    }
  }
}

function holdUp(office: PostOffice, destination: Destination, reason: string): void {
  for (const post of waitingFor(office, destination)) {
    if (post.reason !== reason) office.change(post, { reason, late: true });
  }
}

function record(outcome: Outcome, post: Post): Work<void> {
  return async (office, destination, transaction) => {
    if (outcome.state === 'waiting') {
      const { reason, pause } = outcome;
      office.change(post, { state: 'waiting' });
      if (pause === undefined) return holdUp(office, destination, reason);
      return office.change(post, { reason, notBefore: office.now + pause });
    }
    const isOnlySeen = outcome.state === 'posted' && !outcome.receipt;
    const isDoubted = isOnlySeen && (await hasLookalike(office, destination, post, office.now - PATIENCE_MS));
    await office.settle(destination, post, isDoubted ? MAY_BE_LOOKALIKE : outcome);
    if (!('gone' in outcome && outcome.gone)) return;
    await transaction.update(connectionsSlot, ({ destinations }) => {
      for (const each of destinations) if (each.id === destination.id) each.gone = outcome.reason;
    });
  };
}
