import { groupedBy, oncePer } from '../values';
import type { Find } from './keep';
import { countedName, finderAmong, listingOf, nameInTitle, nameKey } from './keep';
import type { TableListing } from './listing';
import { BRACKETS, callOf, callText, labelFor } from './references';
import { formulaIn } from './row-dice';
import { type KeptTable, type Table, THIS_TABLE } from './table';

export const namesById = oncePer((list: readonly TableListing[]) => new Map(list.map(({ id, name }) => [id, name])));

/** The rows, with each name of a table that they call changed to what `labelOf` gives. */
function relabelled({ rows, dialect }: Pick<Table, 'rows' | 'dialect'>, labelOf: (written: string) => string) {
  const inText = (mark: string, inside: string) => {
    const written = inside.trim();
    const label = isNoName(written, dialect) ? written : labelOf(written);
    return label === written ? mark : `[[${label}]]`;
  };
  const inNext = (written: string) => {
    const { name, die } = callOf(written);
    return name === THIS_TABLE ? written : callText({ name: labelOf(name), die });
  };
  return rows.map((row) => ({ ...row, text: row.text.replace(BRACKETS, inText), next: row.next?.map(inNext) }));
}

const isNoName = (label: string, dialect: Table['dialect']) => label === THIS_TABLE || !!formulaIn(label, dialect);

function answersTo(label: string, name: string): boolean {
  const count = Number(/^#(\d+) /.exec(label)?.[1]);
  const keys = [name, ...(count ? [countedName(count, name)] : [])].map(nameKey);
  return keys.includes(nameKey(label)) || nameKey(nameInTitle(label)) === nameKey(name);
}

/** The table with each call written as the present name of the table that it rolls, or itself if all of them are. */
export function withPresentNames(table: KeptTable, names: ReadonlyMap<string, string>): KeptTable {
  const stale = new Map(table.links.filter(([label, id]) => names.has(id) && !answersTo(label, names.get(id) ?? '')));
  if (stale.size === 0) return table;

  const links = new Map(table.links.filter(([label, id]) => names.has(id) && !stale.has(label)));
  const rows = relabelled(table, (written) => {
    const id = stale.get(written);
    if (id === undefined) return written;
    const name = names.get(id) ?? '';
    const isFree = (label: string) => !isNoName(label, table.dialect) && (links.get(label) ?? id) === id;
    let label = labelFor(name);
    for (let count = 1; !isFree(label); count++) label = countedName(count, name);
    links.set(label, id);
    return label;
  });
  return { ...table, rows, links: [...links] };
}

/** Where a table's calls go: to the table that one was saved with, while that is listed, or else by its name. */
export function callFinder(
  { links }: Pick<KeptTable, 'links'>,
  listed: ReadonlyMap<string, unknown>,
  find: Find,
): Find {
  const linked = new Map(links.filter(([, id]) => listed.has(id)));
  return (name, folder) => linked.get(name) ?? find(name, folder);
}

/**
 * Stored rows call tables by id, and a file has only names. So each call is written with the name that finds its table
 * when the file is imported. `all` is every table that a call may reach, with the user's own last.
 */
export function withCallsByName(tables: readonly (KeptTable & Table)[], all: readonly TableListing[]): Table[] {
  const listed = tables.map((table) => listingOf(table.id, table));
  const [inFile, anywhere, names] = [finderAmong(listed), finderAmong(all), namesById(all)];
  const namesakes = groupedBy(listed, ({ name }) => nameKey(name));

  return tables.map(({ links, folder = '', ...table }) => {
    const targetOf = callFinder({ links }, names, anywhere);
    const rows = relabelled(table, (written) => {
      const target = targetOf(written, folder);
      const name = names.get(target ?? '');
      if (name === undefined) return written;
      const count = (namesakes.get(nameKey(name)) ?? []).findIndex(({ id }) => id === target) + 1;
      const label = nameKey(written) === nameKey(name) ? written : labelFor(name);
      const isMistaken = label !== written && isNoName(label, table.dialect);
      return isMistaken || (count > 0 && inFile(label, folder) !== target) ? countedName(count || 1, name) : label;
    });
    return { ...table, folder, rows };
  });
}
