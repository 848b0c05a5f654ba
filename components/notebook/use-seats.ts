import { groupOf, seatingSlot } from '../../engine/save/seating';
import { listed } from '../../engine/words';
import { campaignId } from '../store/mirror';
import { useStored } from '../store/storage';

type Seats = readonly { id: string; name: string }[];

/** The open campaign's seats, whether or not its table is open. */
export function useSeats(): Seats {
  const seating = useStored(seatingSlot);
  return (seating?.ok && groupOf(seating.value, campaignId.value)?.seats) || [];
}

/** A card remembers a seat that has been removed, or has gone to another campaign. */
export function namesOf(ids: readonly string[], seats: Seats): string {
  const names = seats.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  return listed(names.length < ids.length ? [...names, 'someone with no seat here now'] : names);
}
