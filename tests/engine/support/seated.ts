import { encode } from '../../../engine/save/record';
import { seatingSlot } from '../../../engine/save/seating';

/** Gives the open campaign a seat for each name, with that name for its id, and answers with them as actors. */
export async function giveSeats(table, ...names) {
  const { id: campaign } = await table.head();
  const seats = names.map((name) => ({ id: name, device: name, name, people: {}, granted: '' }));
  const group = { campaign, key: '', secrets: [], relays: [], run: 0, seats, removed: [] };
  await table.store.set({ [seatingSlot.key]: encode({ groups: [group] }) });
  return Object.fromEntries(names.map((name) => [name, { id: name, campaign, name, people: [] }]));
}
