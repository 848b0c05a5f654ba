import { Folder, Import, List, Plus } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { searchTables } from '../../engine/prompt/tables';
import { withEqualChances } from '../../engine/tables/edit';
import { inFolder, type TableListing } from '../../engine/tables/listing';
import { creditFor, IMPROVISING, packOf } from '../../engine/tables/packs';
import { range } from '../../engine/values';
import { numeral, plural } from '../../engine/words';
import { Button } from '../kit/Button';
import { SheetButton } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { RollItem } from '../rolls/RollList';
import { FOLDER_NAME_ID, FolderBar } from './FolderBar';
import { importing } from './importing';
import { listings, ownTables } from './listings';
import { openFolder } from './open-folder';
import { Packs } from './Packs';
import { Paged } from './Paged';
import { RollFolder } from './RollFolder';
import { TableEditor } from './TableEditor';
import { TableView } from './TableView';
import './tables.css';

const BLANK = withEqualChances({
  name: 'New table',
  formula: '',
  rows: range(1, 4).map(() => ({ ranges: [], text: '' })),
});
const collator = new Intl.Collator(undefined, { numeric: true });
const byName = (a: { name: string }, b: { name: string }) => collator.compare(a.name, b.name);

/** The folders directly in this one, each with how many tables it holds, and then its own tables. */
function contentsOf(folder: string, within: readonly TableListing[]) {
  const counts = new Map<string, number>();
  for (const listing of within) {
    const [name] = listing.folder.slice(folder ? folder.length + 1 : 0).split('/');
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const folders = [...counts].map(([name, count]) => ({ name, count, path: folder ? `${folder}/${name}` : name }));
  const here = within.filter((listing) => listing.folder === folder);
  const own = new Set(here.filter(({ id }) => !packOf(id)).map(({ name }) => name));
  const tables = here.filter(({ id, name }) => packOf(id) !== IMPROVISING || !own.has(name));
  return [...folders.sort(byName), ...tables.sort(byName)];
}

/** The button that was pressed goes away with its folder, so the focus moves to the new one's name. */
function open(folder: string): void {
  openFolder.value = folder;
  document.getElementById(FOLDER_NAME_ID)?.focus();
}

export function Tables() {
  const [search, setSearch] = useState('');
  const all = listings.value;
  const folder = all.some((listing) => inFolder(listing, openFolder.value)) ? openFolder.value : '';
  const within = useMemo(() => all.filter((listing) => inFolder(listing, folder)), [all, folder]);
  const items = useMemo(
    () => (search ? searchTables([all], search).map(({ listing }) => listing) : contentsOf(folder, within)),
    [search, within],
  );
  const own = ownTables.value;
  if (!own) return null;
  const credit = folder && creditFor(within.at(-1)?.id ?? '');
  return (
    <>
      <div class="row">
        <TextField
          class="grow"
          label="Search tables"
          hideLabel
          placeholder="Search tables"
          value={search}
          onInput={setSearch}
        />
        <Button icon={Import} class="table-choose" onClick={() => (importing.value = { folder })}>
          Import
        </Button>
        <SheetButton look="icon" icon={Plus} label="New table">
          {(close) => <TableEditor table={{ ...BLANK, folder }} close={close} />}
        </SheetButton>
      </div>
      {!own.ok && <p role="alert">{own.error.message}</p>}
      {all.length > 0 && !search && <FolderBar folder={folder} within={within} open={open} />}
      {!search && <RollFolder folder={folder} within={within} />}
      {items.length === 0 ? (
        <p class="hint">
          {search
            ? 'No table has that name.'
            : 'Paste a table into the prompt, drop a file here, or highlight a table on any page and right-click it.'}
        </p>
      ) : (
        <Paged key={`${folder} ${search}`} items={items} step={40} what="tables" class="roll-list card">
          {(item) =>
            'path' in item ? (
              <li key={item.path} class="row">
                <Button look="item" class="grow" icon={Folder} onClick={() => open(item.path)}>
                  <span class="unseen">Open folder </span>
                  <span class="grow">{item.name}</span> <span class="hint">{numeral(item.count)}</span>
                </Button>
              </li>
            ) : (
              <TableItem key={item.id} listing={item} showFolder={search !== ''} />
            )
          }
        </Paged>
      )}
      {(!folder || search) && <Packs />}
      {credit && <p class="hint">{credit}</p>}
    </>
  );
}

function TableItem({ listing, showFolder }: { listing: TableListing; showFolder: boolean }) {
  const { id, name, folder, formula, size } = listing;
  const hint = [formula, plural(size, 'row'), showFolder && folder.replaceAll('/', ' › ')].filter(Boolean).join(' · ');
  return (
    <RollItem name={name} hint={hint} ask={{ kind: 'table', id }}>
      <SheetButton look="icon" icon={List} label={`Open ${name}`} title={name}>
        {() => <TableView listing={listing} />}
      </SheetButton>
    </RollItem>
  );
}
