import { tools } from '../../desk';
import type { Ask } from '../../model/ask';
import type { Pin } from '../../model/pin';
import { callFinder } from '../../tables/calls';
import { finderAmong, finderForCards, kept } from '../../tables/keep';
import type { KeptTable } from '../../tables/table';
import { librarySlot } from '../library';
import { listingsOnShelves, shelvesOf } from '../shelves';
import { tableListSlot } from '../table-list';
import { Reader } from '../transaction';
import { belongingKey, readVersions } from './versions';
import type { BackupWriter } from './writer';

const LINKED = 'linked ';

/** Stands for each table that a campaign's records may lead to. */
export async function keysOfRecords(reader: Reader, campaign: string): Promise<string[]> {
  const names = await Promise.all(tools.map((tool) => tool.tablesNamed?.(reader, campaign) ?? []));
  return names.flat().map((name) => LINKED + name);
}

export function keyOfAsk(ask: Ask | undefined): string[] {
  if (ask?.kind === 'folder') return [`folder ${ask.folder}`];
  return ask && 'id' in ask ? [belongingKey(ask.kind, ask.id)] : [];
}

/** The user's tables, oracles, saved rolls and pins. With `used`: those, the pinned ones, and the tables that they call. */
export async function belongingsOf(writer: BackupWriter, used?: ReadonlySet<string>, ownPins?: readonly Pin[]) {
  const reader = new Reader(writer.store);
  const [[library], [listed]] = [await writer.take([librarySlot]), await writer.take([tableListSlot])];
  const listings = listed ?? (await listingsOnShelves(reader));
  const pins = (!ownPins && library?.pins.filter(({ ask }) => !used || 'id' in ask)) || [];
  const wanted = used && new Set([...used, ...(ownPins ?? pins).flatMap(({ ask }) => keyOfAsk(ask))]);
  const isWanted = (key: string) => wanted?.has(key) ?? true;
  const among = <Item extends { id: string }>(kind: Parameters<typeof belongingKey>[0], items: readonly Item[]) =>
    items.filter(({ id }) => isWanted(belongingKey(kind, id)));

  const find = finderAmong(listings);
  for (const { id, folder } of listings) if (wanted?.has(`folder ${folder}`)) wanted.add(belongingKey('table', id));
  const linked = [...(used ?? [])].filter((key) => key.startsWith(LINKED)).map((key) => key.slice(LINKED.length));
  for (const id of linked.map(finderForCards(listings)).filter((id) => id !== undefined))
    wanted?.add(belongingKey('table', id));
  const listedById = new Map(listings.map((listing) => [listing.id, listing]));
  const callsOf = (table: KeptTable) =>
    kept(
      table.id,
      { ...table, folder: listedById.get(table.id)?.folder },
      callFinder(table, listedById, find),
    ).links.map(([, id]) => id);

  let shelves: KeptTable[][] = [];
  for (let before = -1; before !== (wanted?.size ?? 0); ) {
    before = wanted?.size ?? 0;
    const taken = await writer.take(shelvesOf(among('table', listings)), reader);
    shelves = taken.flatMap((shelf) => (shelf ? [among('table', shelf)] : []));
    if (wanted) for (const id of shelves.flat().flatMap(callsOf)) wanted.add(belongingKey('table', id));
  }

  const held = new Set(shelves.flat().map(({ id }) => id));
  return {
    library: library && { oracles: among('oracle', library.oracles), rolls: among('savedRoll', library.rolls), pins },
    tables: listings.filter(({ id }) => held.has(id)),
    shelves,
    versions: Object.fromEntries(Object.entries(await readVersions(reader)).filter(([key]) => isWanted(key))),
  };
}
