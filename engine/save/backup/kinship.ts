import type { Head } from '../../model/campaign';
import type { Entry } from '../../model/entry';
import { includes } from '../../model/lineage';
import { campaignListSlot, type Listing } from '../campaign-list';
import { headSlot } from '../head';
import { readLegibleEntries } from '../journal';
import { Reader, type Store } from '../transaction';
import { isSameEntry, type Lead, leadsOf } from './difference';
import type { BackedUpCampaign } from './read';

/** Of several relatives, the one with the earliest of these answers is the nearest. */
const ANSWERS = ['same', 'older', 'continues', 'both'] as const;

/** How a file's campaign stands to one that is here. It is `older` when the one here is newer. */
export interface Kinship {
  answer: (typeof ANSWERS)[number];
  listing: Listing;
  head: Head;
  leads: { mine: Lead; theirs: Lead };
}

interface Here {
  listing: Listing;
  head: Head;
  first(): Promise<Entry | undefined>;
}

const identityOf = ({ lineage }: Head) => lineage?.runs[0]?.id;
const isBlank = ({ lineage, journal }: Head) => !lineage && journal.count === 0;

/**
 * Two copies are of one campaign if they began alike: with the same run of changes, or with the same entry at the same
 * millisecond. The entry serves for copies that parted before either had a lineage.
 */
async function isRelated({ head, first }: Here, file: BackedUpCampaign): Promise<boolean> {
  if (head.gameId !== file.head.gameId) return false;
  if (identityOf(head) && identityOf(head) === identityOf(file.head)) return true;
  if (isBlank(file.head)) return head.name === file.head.name;
  const [theirs] = file.entries;
  const mine = theirs && (await first());
  return Boolean(theirs && mine && isSameEntry(mine, theirs));
}

/** Whether a copy holds anything that the other lacks. */
function isAhead({ lineage }: Head, { lineage: other }: Head, lead: Lead): boolean {
  if (lineage && !(other && includes(other, lineage))) return true;
  // A mark or a card that only this copy has may since have been taken back in the other, if that is known to descend
  // from it. Its entries count even then, because a copied browser profile goes on with the same run.
  const isAncestor = lineage && other && !includes(lineage, other);
  return isAncestor ? lead.entries + lead.intact > 0 : Object.values(lead).some(Boolean);
}

async function compare(store: Store, { listing, head }: Here, file: BackedUpCampaign): Promise<Kinship> {
  const leads = await leadsOf(store, head, file);
  const [mine, theirs] = [isAhead(head, file.head, leads.mine), isAhead(file.head, head, leads.theirs)];
  const answer = mine ? (theirs ? 'both' : 'older') : theirs ? 'continues' : 'same';
  return { answer, listing, head, leads };
}

/** Finds a file's campaign's nearest relative here, whatever either is called. */
export async function relativeFinder(store: Store): Promise<(file: BackedUpCampaign) => Promise<Kinship | undefined>> {
  const reader = new Reader(store);
  const { campaigns } = await reader.read(campaignListSlot);
  await reader.preload(campaigns.map(({ id }) => headSlot(id)));
  const everyone: Here[] = [];
  for (const listing of campaigns) {
    const head = await reader.attempt(headSlot(listing.id));
    if (!head.ok) continue;
    let entries: Promise<Entry[]> | undefined;
    const first = async () => {
      entries ??= readLegibleEntries(new Reader(store), head.value, 0, 1);
      return (await entries)[0];
    };
    everyone.push({ listing, head: head.value, first });
  }
  return async (file) => {
    const found: Kinship[] = [];
    for (const here of everyone) if (await isRelated(here, file)) found.push(await compare(store, here, file));
    const live = found.filter(({ listing }) => listing.deletedAt === undefined);
    const candidates = file.deletedAt === undefined && live.length > 0 ? live : found;
    return candidates.toSorted((one, other) => ANSWERS.indexOf(one.answer) - ANSWERS.indexOf(other.answer))[0];
  };
}
