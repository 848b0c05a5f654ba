import * as v from 'valibot';
import { campaignListSlot } from './campaign-list';
import { seatedPeopleIn } from './format-3/people';
import { headSlot } from './head';
import { storedSchema } from './record';
import { seatingSlot } from './seating';
import { type Store, Transaction } from './transaction';

/**
 * The part of a migration that needs two records at once. In format 2 a head said which seat played a row, and now
 * the seating says so. A head loses that when it is next written, so the worker runs this before it writes anything.
 * Writing the seating raises its format, so it happens once.
 */
export async function upgradeSeating(store: Store): Promise<void> {
  const transaction = new Transaction(store);
  const inFormat2 = async (key: string) => {
    const stored = v.safeParse(storedSchema, await transaction.raw(key));
    return stored.success && stored.output.format === 2 ? stored.output.data : undefined;
  };
  if (!(await inFormat2(seatingSlot.key))) return;

  const seating = await transaction.read(seatingSlot);
  const places = seating.groups.flatMap(({ seats }) => seats);
  for (const { id: campaign } of (await transaction.read(campaignListSlot)).campaigns) {
    for (const [person, seat] of seatedPeopleIn(await inFormat2(headSlot(campaign).key))) {
      const place = places.find(({ id }) => id === seat);
      // A row that bears the name of a part is now that part's, and stays with whoever plays it.
      if (!place || places.some(({ people }) => people[campaign]?.includes(person))) continue;
      place.people[campaign] = [...(place.people[campaign] ?? []), person];
    }
  }
  transaction.write(seatingSlot, seating);
  await transaction.commit();
}
