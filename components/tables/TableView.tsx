import { Pencil, Shuffle } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { GM_ONLY } from '../../engine/model/audience';
import { shelfOf, shelfSlot } from '../../engine/save/shelves';
import { tableListSlot } from '../../engine/save/table-list';
import { drawnFrom } from '../../engine/tables/drawn';
import type { TableListing } from '../../engine/tables/listing';
import { IMPROVISING, packOf } from '../../engine/tables/packs';
import { rangesText } from '../../engine/tables/ranges';
import { columnNames } from '../../engine/tables/table';
import { numeral, plural, signed } from '../../engine/words';
import { EntryCard } from '../journal/EntryCard';
import { Button } from '../kit/Button';
import { SheetButton } from '../kit/Sheet';
import { Stepper } from '../kit/Stepper';
import { mayShow } from '../kit/Veil';
import { rollAsk } from '../store/mask';
import { campaign, latestEntries } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { onStored } from '../store/storage';
import { Keeping } from './Keeping';
import { Paged } from './Paged';
import { TableEditor } from './TableEditor';
import type { WholeTables } from './whole-tables';
import { wholeTables } from './whole-tables';

export function TableView({ listing }: { listing: TableListing }) {
  const { id } = listing;
  const [read, setRead] = useState<WholeTables>();
  const [modifier, setModifier] = useState(0);
  const [openedAt] = useState(Date.now);
  useEffect(() => {
    const load = () => wholeTables([listing]).then(setRead);
    void load();
    return onStored((changes) => (changes[shelfSlot(shelfOf(id)).key] || changes[tableListSlot.key]) && load());
  }, [listing]);
  const keeping = <Keeping name={listing.name} listings={[listing]} />;
  if (read?.problem)
    return (
      <>
        <p role="alert">{read.problem}</p>
        <div class="row wrap">{keeping}</div>
      </>
    );
  const table = read?.whole[0];
  if (!table || !campaign.value) return null;
  const drawn = new Set(drawnFrom(campaign.value.board, table));
  const latest = latestEntries.value.findLast(
    ({ again, at }) => again?.kind === 'table' && again.id === id && at >= openedAt,
  );
  // Which rows are gone would tell the players what the GM drew.
  const showsDrawn = mayShow(GM_ONLY);
  const isPack = packOf(id) !== undefined;
  return (
    <>
      <div class="row">
        <Button
          look="main"
          class="grow"
          onClick={() => rollAsk({ kind: 'table', id, ...(modifier !== 0 && { modifier }) })}
        >
          {table.noRepeats ? 'Draw' : 'Roll'} {table.formula} {modifier !== 0 && signed(modifier)}
        </Button>
        <Stepper label="Modifier" min={-1_000_000} value={modifier} onChange={setModifier} />
      </div>
      <div class="table-latest" aria-live="polite">
        {latest ? <EntryCard key={latest.number} entry={latest} fresh /> : <p class="hint">The result shows here.</p>}
      </div>
      {table.noRepeats && (
        <div class="row spread">
          <span>
            {numeral(table.rows.length - drawn.size)} of {plural(table.rows.length, 'row')} left
          </span>
          <Button
            look="chip"
            icon={Shuffle}
            disabled={drawn.size === 0}
            onClick={() => sendToCampaign('reshuffle', { id })}
          >
            Reshuffle
          </Button>
        </div>
      )}
      <div class="row wrap">
        <SheetButton look="chip" icon={Pencil} label={isPack ? 'Edit a copy' : 'Edit'} title={`Edit ${table.name}`}>
          {(close) => (
            <TableEditor
              id={isPack ? undefined : id}
              table={isPack && packOf(id) !== IMPROVISING ? { ...table, folder: '' } : table}
              close={close}
            />
          )}
        </SheetButton>
        {keeping}
      </div>
      {table.description && <p class="table-text hint">{table.description}</p>}
      {table.columns && <p class="caption">{columnNames(table).join(' · ')}</p>}
      <Paged items={table.rows} step={100} what="rows" class="table-rows card">
        {(row, place) => (
          <li key={place}>
            <b>{rangesText(row.ranges) || '–'}</b>
            <span class="table-text">
              {showsDrawn && drawn.has(place) ? (
                <>
                  <s class="hint">{row.text}</s> <span class="hint">drawn</span>
                </>
              ) : (
                row.text
              )}
              {row.next && <span class="hint"> → {row.next.join(', ')}</span>}
            </span>
          </li>
        )}
      </Paged>
    </>
  );
}
