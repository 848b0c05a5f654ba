import { encode } from '../../../engine/save/record';
import { groupOf, seatingSlot } from '../../../engine/save/seating';

/** Gives the open campaign a seat for each name, with that name for its id, and answers with them as actors. */
export async function giveSeats(table, ...names) {
  const { id: campaign } = await table.head();
  const seats = names.map((name) => ({ id: name, device: name, name, people: {}, granted: '' }));
  const group = { campaign, key: '', secrets: [], relays: [], run: 0, seats, removed: [] };
  await table.store.set({ [seatingSlot.key]: encode({ groups: [group] }) });
  return Object.fromEntries(names.map((name) => [name, { id: name, campaign, name, people: [] }]));
}

/** One more seat, which the host can address, with no table open. It plays `people`, by their ids. */
export async function admitted(table, name, people = []) {
  const seat = await table.seat(people, name);
  const { campaign } = seat.actor;
  const id = `seat-${name.replace(/\W/g, '')}`;
  seat.actor.id = id;
  const seating = await table.read(seatingSlot);
  if (!groupOf(seating, campaign))
    seating.groups.push({ campaign, key: '', secrets: [], relays: [], run: 0, seats: [], removed: [] });
  groupOf(seating, campaign).seats.push({ id, device: id, name, people: { [campaign]: people }, granted: '' });
  await table.store.set({ [seatingSlot.key]: encode(seating) });
  return Object.assign(seat, {
    async type(text, more) {
      const result = await seat.send('line', { text, ...more });
      if (!result.ok) throw new Error(`${text} was refused: ${result.error.message}`);
    },
    whispers: async () => (await seat.see()).seat.whispers?.latest ?? [],
  });
}
