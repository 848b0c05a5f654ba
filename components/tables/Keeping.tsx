import { Download, Trash2 } from 'lucide-preact';
import { causeOf } from '../../engine/result';
import type { TableListing } from '../../engine/tables/listing';
import { packOf } from '../../engine/tables/packs';
import { LIMITS } from '../../engine/tables/table';
import { sum } from '../../engine/values';
import { listedFew, plural } from '../../engine/words';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import { complain } from '../kit/Notices';
import { SheetButton } from '../kit/Sheet';
import { send } from '../store/send';
import { listings as everyTable } from './listings';
import { wholeTables } from './whole-tables';

interface KeepingProps {
  name: string;
  listings: readonly TableListing[];
  onDeleted?(): void;
}

/** Exporting and deleting, for one table or a folder of them. */
export function Keeping({ name, listings, onDeleted }: KeepingProps) {
  const own = listings.filter(({ id }) => !packOf(id));
  const save = (ending: 'csv' | 'md') =>
    write(ending).catch((thrown) => complain(`${name} could not be exported: ${causeOf(thrown)}`));
  const write = async (ending: 'csv' | 'md') => {
    const [tables, { tablesAsCsv, tablesAsMarkdown }, { withCallsByName }] = await Promise.all([
      wholeTables(listings),
      import('../../engine/tables/export'),
      import('../../engine/tables/calls'),
    ]);
    const lost = tables.damaged.length > 0 && `${listedFew(tables.damaged)} could not be read. ${tables.problem}`;
    if (lost) complain(tables.whole.length > 0 ? `${lost} The others were exported.` : lost);
    if (tables.whole.length === 0) return;
    const [format, type] = ending === 'csv' ? [tablesAsCsv, 'text/csv'] : [tablesAsMarkdown, 'text/markdown'];
    const ownLast = everyTable.peek().toSorted((a, b) => Number(!packOf(a.id)) - Number(!packOf(b.id)));
    const file = new Blob([format(withCallsByName(tables.whole, ownLast))], { type });
    download(`${name}.${ending}`, file);
    if (file.size > LIMITS.bytes || sum(listings.map(({ size }) => size)) > LIMITS.rows)
      complain(
        'That file is more than one import takes. To bring these tables back, export fewer at once or make a backup.',
      );
  };
  const remove = async (close: () => void) => {
    if (!(await send('deleteTables', { ids: own.map(({ id }) => id) })).ok) return;
    close();
    onDeleted?.();
  };
  return (
    <>
      <Button look="chip" icon={Download} aria-label="Export as CSV" onClick={() => save('csv')}>
        CSV
      </Button>
      <Button look="chip" icon={Download} aria-label="Export as Markdown" onClick={() => save('md')}>
        Markdown
      </Button>
      {own.length > 0 && (
        <SheetButton look="chip" icon={Trash2} label="Delete" title={`Delete ${name}?`}>
          {(close) => (
            <>
              <p>
                This deletes {plural(own.length, 'table')} from every campaign, and cannot be undone. Past results stay
                in the journal.
              </p>
              <div class="row">
                <Button onClick={close}>Keep</Button>
                <Button look="main" class="grow" onClick={() => remove(close)}>
                  Delete for good
                </Button>
              </div>
            </>
          )}
        </SheetButton>
      )}
    </>
  );
}
