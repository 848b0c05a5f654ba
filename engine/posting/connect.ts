import type { Room } from '../model/hosts';
import { connectionsSlot, type Destination, isSameRoom, webhookSlot } from '../save/connections';
import { outboxSlot } from '../save/outbox';
import type { Transaction } from '../save/transaction';

/** Connecting a room again keeps its id and choices, so that it cannot come to get each post twice. */
export async function connect(
  transaction: Transaction,
  fresh: Room & { id: string; campaign: string },
): Promise<Destination> {
  // Many groups get a new meeting address each week, and posts would wait for ever for last week's.
  const isLastMeeting = ({ host, campaign, origin, room }: Destination) =>
    host === 'chat' && campaign === fresh.campaign && origin === fresh.origin && room !== fresh.room;
  await disconnect(transaction, isLastMeeting);
  const connections = await transaction.read(connectionsSlot);
  const earlier = connections.destinations.find((each) => each.campaign === fresh.campaign && isSameRoom(each, fresh));
  const destination = { ...fresh, automatic: true, whispers: false, ...earlier, name: fresh.name, gone: undefined };
  connections.destinations = [...connections.destinations.filter((each) => each !== earlier), destination];
  transaction.write(connectionsSlot, connections);
  return destination;
}

/** Removes these destinations, with their webhooks and their waiting posts. */
export async function disconnect(
  transaction: Transaction,
  isLeaving: (destination: Destination) => boolean,
): Promise<void> {
  const connections = await transaction.read(connectionsSlot);
  const leaving = connections.destinations.filter(isLeaving).map(({ id }) => id);
  if (leaving.length === 0) return;
  transaction.drop(leaving.map((id) => webhookSlot(id).key));
  connections.destinations = connections.destinations.filter(({ id }) => !leaving.includes(id));
  transaction.write(connectionsSlot, connections);
  await transaction.update(outboxSlot, (outbox) => {
    outbox.posts = outbox.posts.filter(({ to }) => !leaving.includes(to));
  });
}
