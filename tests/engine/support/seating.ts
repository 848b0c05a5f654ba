import { encode } from '../../../engine/save/record';
import { groupOf, seatingSlot } from '../../../engine/save/seating';

/** A seat that the host can address, with no table open. It plays `people`, by their ids. */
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
