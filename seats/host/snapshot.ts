import type { Dialect } from '../../engine/model/dialect';
import type { EntryView } from '../../engine/model/entry-view';
import { graceLeft } from '../../engine/model/grace';
import { NIGHT_GAP } from '../../engine/model/nights';
import { partsOf } from '../../engine/rulesets/parts';
import { campaignListSlot, liveCampaigns } from '../../engine/save/campaign-list';
import { headSlot } from '../../engine/save/head';
import { groupOf, seatingSlot } from '../../engine/save/seating';
import { settingsSlot } from '../../engine/save/settings';
import type { Reader } from '../../engine/save/transaction';
import { present } from '../../engine/values';
import { readKnown, stampsOf } from '../../engine/views/known';
import type { Companion } from '../../engine/views/lobby';
import { companyOf, type Lobby, lobbyOf } from '../../engine/views/lobby';
import { type PrivatePart, type Projection, projectForSeats, readRecords } from '../../engine/views/projection';
import type { PublicResults } from '../../engine/views/public-results';
import type { Recap } from '../../engine/views/recap';
import { listPictures, listVolumes, type Parcel } from '../wire/parcels';
import { actorOf } from './orders';
import type { LoadPicture } from './pictures';

/** In characters of JSON. Results go again with every change, so older ones past this are left to the journal. */
const RESULTS_ROOM = 24_000;

/** All that may leave the computer at this moment. Nothing else of a campaign is within the sender's reach. */
export interface TableSnapshot {
  projection: Projection;
  lobby: Lobby;
  company: Companion[];
  dialect: Dialect;
  /** All that a device can ask for. */
  parcelsOf(device: string, loadPicture: LoadPicture): Parcel[];
  /** The milliseconds until it changes with no write. */
  changesIn?: number;
  /** For the host's own screens, how many whispers wait to be read. */
  unread?: number;
  /** By device. */
  own: Map<string, PrivatePart | undefined>;
}

/** Undefined when the table should not be open: its campaign is gone or unreadable, or the game night is over. */
export async function readSnapshot(
  reader: Reader,
  campaign: string,
  results: PublicResults,
  recapFor?: (results: readonly EntryView[]) => Recap | undefined,
): Promise<TableSnapshot | undefined> {
  const [seating, list, head, settings] = await Promise.all([
    reader.attempt(seatingSlot),
    reader.attempt(campaignListSlot),
    reader.attempt(headSlot(campaign)),
    reader.attempt(settingsSlot),
  ]);
  if (!seating.ok || !list.ok || !head.ok || !liveCampaigns(list.value).some(({ id }) => id === campaign))
    return undefined;
  const group = groupOf(seating.value, campaign);
  const { open } = seating.value;
  if (!group || open?.campaign !== campaign) return undefined;
  const now = Date.now();
  const records = await readRecords(reader, head.value, now, results);
  if (now - Math.max(open.since, ...records.results.map(({ at }) => at)) > NIGHT_GAP) return undefined;
  const seats = group.seats.map((place) => actorOf(group, place));
  const known = await readKnown(reader, campaign);
  const { projection, parts } = projectForSeats({ ...records, results: thatFit(records.results) }, seats);
  Object.assign(projection, { known: stampsOf(known.common), recap: recapFor?.(projection.results) });
  for (const [at, part] of parts.entries()) part.known = stampsOf(known.ownOf(present(seats[at])));
  const own = new Map(group.seats.map(({ device }, at) => [device, parts[at]]));
  const rules = projection.ruleset ? Object.entries(partsOf(records.cast.ruleset)) : [];
  return {
    projection,
    lobby: lobbyOf(head.value, projection, seats),
    company: companyOf(head.value, projection, seats),
    dialect: settings.ok ? settings.value.dialect : 'roll20',
    parcelsOf(device, loadPicture) {
      const seat = seats[group.seats.findIndex((place) => place.device === device)];
      if (!seat) return [];
      const seen = { ...projection, seat: own.get(device) };
      const volumes = [...known.common, ...known.ownOf(seat)];
      const pictures = listPictures(
        seen,
        volumes.flatMap(({ cards }) => cards),
      );
      return [
        ...rules.map(([name, { stamp, json }]) => ({ name, stamp, load: () => json })),
        ...listVolumes(seen).map((label, at) => ({ ...label, load: () => volumes[at]?.json })),
        ...pictures.map(({ name, stamp }) => ({ name, stamp, load: () => loadPicture(name) })),
      ];
    },
    unread: head.value.unread?.length,
    changesIn: graceLeft(head.value, now),
    own,
  };
}

/** The newest results that fit `RESULTS_ROOM`, and at least one. */
function thatFit(results: readonly EntryView[]): EntryView[] {
  let size = 0;
  return results.filter((entry, at) => {
    size += JSON.stringify(entry).length;
    return at === 0 || size <= RESULTS_ROOM;
  });
}
