import type { PictureStore } from '../../model/picture';
import type { TableListing } from '../../tables/listing';
import type { KeptCreature } from '../creatures';
import { asCompared, readLegibleCreatures, stampOfCreature } from '../creatures';
import { fingerprint } from '../fingerprint';
import { librarySlot } from '../library';
import { settingsSlot } from '../settings';
import { shelvesOf } from '../shelves';
import { tableListSlot } from '../table-list';
import { Reader, type Store } from '../transaction';
import { type ArrivingPicture, planPictures } from './arriving-pictures';
import { type Kinship, relativeFinder } from './kinship';
import type { BackedUpCampaign, Backup } from './read';
import { type BelongingKind, belongingKey, newerOf, readVersions } from './versions';
import type { Progress } from './write';

export interface PlannedCampaign {
  campaign: BackedUpCampaign;
  /** Absent for one that is new here. */
  kin?: Kinship;
  /** `revive` brings the relative back from among the deleted. */
  action: 'add' | 'update' | 'revive';
  /** What is proposed. The user has the last word. */
  wanted: boolean;
}

export interface PlannedBelonging {
  key: string;
  kind: BelongingKind;
  name: string;
  /** Or which copy is the newer, where they differ. */
  here: 'no' | 'same' | 'moved' | ReturnType<typeof newerOf>;
  /** The fingerprint of the one here. */
  mine?: string;
  /** Its versions, once it has been taken. */
  versions?: string[];
  wanted: boolean;
}

export interface RestorePlan {
  campaigns: PlannedCampaign[];
  belongings: PlannedBelonging[];
  pictures: ArrivingPicture[];
  settings: boolean;
}

const VERSIONS_KEPT = 10;

async function planCampaigns(backup: Backup, store: Store): Promise<PlannedCampaign[]> {
  const relativeOf = await relativeFinder(store);
  const planned: PlannedCampaign[] = [];
  for (const campaign of backup.campaigns) {
    const kin = await relativeOf(campaign);
    const isLive = campaign.deletedAt === undefined;
    // Two branches in one file may each continue the same campaign, and only one can take its place.
    const isTaken = planned.some((other) => other.action === 'update' && other.kin?.listing === kin?.listing);
    const canUpdate = kin?.answer === 'continues' && !isTaken && (isLive || kin.listing.deletedAt !== undefined);
    const isHere = kin?.answer === 'same' || kin?.answer === 'older';
    const revives = isHere && isLive && kin.listing.deletedAt !== undefined;
    planned.push({
      campaign,
      kin,
      action: canUpdate ? 'update' : revives ? 'revive' : 'add',
      wanted: !isHere || revives,
    });
  }
  return planned;
}

async function planBelongings(backup: Backup, reader: Reader, isOld: boolean): Promise<PlannedBelonging[]> {
  const [library, listings] = await Promise.all([reader.read(librarySlot), reader.read(tableListSlot)]);
  const listed = new Set(listings.map(({ id }) => id));
  const shelves = await Promise.all(shelvesOf(backup.tables).map((slot) => reader.attempt(slot)));
  const tables = shelves.flatMap((shelf) => (shelf.ok ? shelf.value : [])).filter(({ id }) => listed.has(id));
  const versions = await readVersions(reader);
  // A table's folder is in the list alone, so its fingerprint does not tell of a move.
  const foldersOf = (list: readonly TableListing[]) => new Map(list.map(({ id, folder }) => [id, folder]));
  const myFolders = foldersOf(listings);
  const theirFolders = foldersOf(backup.tables);
  const creatures = await readLegibleCreatures(reader, backup.creatures);
  // A creature that is still as its stat block had it is behind any other copy, and needs no versions to show it.
  const asReadAmong = (kept: readonly KeptCreature[]) =>
    new Set(
      kept.filter(({ id, creature }) => id === stampOfCreature(creature)).map(({ id }) => belongingKey('creature', id)),
    );
  const asRead = { mine: asReadAmong(creatures), theirs: asReadAmong(backup.creatures) };

  type Item = { id: string; name: string };
  const plan = (kind: PlannedBelonging['kind'], theirs: readonly Item[] = [], mine: readonly Item[] = []) => {
    const byId = new Map(mine.map((item) => [item.id, item]));
    return theirs.map(async (item): Promise<PlannedBelonging> => {
      const key = belongingKey(kind, item.id);
      const file = { now: await fingerprint(item), earlier: backup.versions[key] ?? [] };
      const own = byId.has(item.id) && { now: await fingerprint(byId.get(item.id)), earlier: versions[key] ?? [] };
      const alike = kind === 'table' && myFolders.get(item.id) !== theirFolders.get(item.id) ? 'moved' : 'same';
      const ahead = asRead.mine.has(key) ? 'theirs' : asRead.theirs.has(key) ? 'mine' : undefined;
      const found = !own ? 'no' : own.now === file.now ? alike : (ahead ?? newerOf(own, file));
      // A file that is behind in its campaign may hold a version so old that none here has seen it.
      const here = found === 'theirs' && isOld && !ahead ? 'unknown' : found;
      const past = new Set([...file.earlier, ...(own ? [...own.earlier, own.now] : [])]);
      const all = [...[...past].filter((one) => one !== file.now), file.now].slice(-VERSIONS_KEPT);
      const wanted = here === 'no' || here === 'theirs';
      const mine = own ? own.now : undefined;
      return { key, kind, name: item.name, here, mine, versions: asRead.theirs.has(key) ? undefined : all, wanted };
    });
  };
  return Promise.all([
    ...plan('table', backup.shelves.flat(), tables),
    ...plan('creature', backup.creatures.map(asCompared), creatures.map(asCompared)),
    ...plan('oracle', backup.library?.oracles, library.oracles),
    ...plan('savedRoll', backup.library?.rolls, library.rolls),
  ]);
}

/** What importing would do. It never merges two campaigns. */
export async function planRestore(
  backup: Backup,
  store: Store,
  pictures: PictureStore,
  progress?: Progress,
): Promise<RestorePlan> {
  const reader = new Reader(store);
  const campaigns = await planCampaigns(backup, store);
  const isOld = campaigns.some(
    ({ kin, campaign }) => kin?.answer === 'older' && campaign.entries.length > 0 && !campaign.deletedAt,
  );
  return {
    campaigns,
    belongings: await planBelongings(backup, reader, isOld),
    pictures: await planPictures(backup, campaigns, { store, pictures, progress }),
    settings: backup.settings !== undefined && (await reader.raw(settingsSlot.key)) === undefined,
  };
}
