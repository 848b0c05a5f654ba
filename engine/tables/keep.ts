import { groupedBy } from '../values';
import { folded } from '../words';
import { readTitle } from './die';
import type { TableListing } from './listing';
import { labelFor, namesIn } from './references';
import { type KeptTable, LIMITS, type Table } from './table';

export const nameKey = (name: string) => folded(labelFor(name));

/** How an export calls the `count`th of its tables with this name, where the name alone would mean something else. */
export const countedName = (count: number, name: string) => labelFor(`#${count} ${name}`);

/** An import takes the die out of a title such as "d100 Trinkets", and people go on calling the table by both. */
export function nameInTitle(title: string, formula?: string): string {
  const { name, die } = readTitle(title);
  const bare = (dice = '') => dice.replace(/^1(?=d)/, '').replace('%', '100');
  // "2d6 goblins" counts goblins, unless that is the table's own die.
  return name && (die === undefined || /^d\d+$/.test(bare(die)) || bare(die) === bare(formula)) ? name : title;
}

/** What else a call may mean: a title without its die, or in Obsidian's `Folder/Note#Heading` or `Note^block` either part. */
function otherNamesIn(call: string): string[] {
  const [, note = '', place = ''] = /^(?:[^#^]*\/)?([^#^]*)(?:[#^]+(.*))?$/.exec(call) ?? [];
  return [nameInTitle(call), place, place.replaceAll('-', ' '), note].filter(Boolean);
}

export type Find = (name: string, folder?: string) => string | undefined;

/** Finds a table by name: in the asker's folder if there is one there, and otherwise the last listed. */
export function finderAmong(listings: readonly TableListing[]): Find {
  const ids = new Map<string, string>();
  for (const [key, namesakes] of groupedBy(listings, ({ name }) => nameKey(name))) {
    for (const [at, { id, name, folder }] of namesakes.entries()) {
      const counted = nameKey(countedName(at + 1, name));
      ids
        .set(key, id)
        .set(`${folder}\n${key}`, id)
        .set(counted, ids.get(counted) ?? id);
    }
  }
  const find: Find = (name, folder) => ids.get(`${folder}\n${nameKey(name)}`) ?? ids.get(nameKey(name));
  return (call, folder) => find(call, folder) ?? otherNamesIn(call).flatMap((name) => find(name, folder) ?? [])[0];
}

/** A rename rewrites the rows that call a table, but no card, so a card's link also finds one by a former name. */
export function finderForCards(listings: readonly TableListing[]): (name: string) => string | undefined {
  const find = finderAmong(listings);
  const former = new Map(listings.flatMap(({ id, formerly = [] }) => formerly.map((name) => [nameKey(name), id])));
  return (name) => find(name) ?? former.get(nameKey(name));
}

/** Equal for two tables that could not be told apart: those of one name in one folder. */
export const placeKey = ({ name, folder = '' }: Pick<Table, 'name' | 'folder'>) => `${folder}\n${nameKey(name)}`;

/** Gives each new table its name, with a number if an earlier one in its folder has that. */
export function namerAmong(before: readonly TableListing[], added: readonly TableListing[]) {
  const given = new Set(before.map(placeKey));
  const wanted = new Set(added.map(placeKey));
  const copies = new Map<string, number>();
  return (table: Table) => {
    let { name } = table;
    const isFree = (key: string) => !given.has(key) && (name === table.name || !wanted.has(key));
    while (!isFree(placeKey({ ...table, name }))) {
      const copy = (copies.get(placeKey(table)) ?? 1) + 1;
      copies.set(placeKey(table), copy);
      name = `${table.name.slice(0, LIMITS.name - 10)} ${copy}`;
    }
    given.add(placeKey({ ...table, name }));
    return name;
  };
}

export function listingOf(id: string, { name, folder = '', formula, rows }: Table): TableListing {
  return { id, name, folder, formula, size: rows.length };
}

export function kept(id: string, { folder = '', ...table }: Table, find: Find): KeptTable {
  const links = [...new Set(table.rows.flatMap(namesIn))].flatMap((name): KeptTable['links'] => {
    const target = find(name, folder);
    return target ? [[name, target]] : [];
  });
  return { ...table, id, edition: 0, links };
}
