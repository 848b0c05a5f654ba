import { Plus } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import type { Edited } from '../../engine/tables/corrections';
import { withEqualChances, withNewRow } from '../../engine/tables/edit';
import { faultsOf } from '../../engine/tables/faults';
import { columnNames } from '../../engine/tables/table';
import { listed, plural } from '../../engine/words';
import { Button } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { TextField } from '../kit/TextField';
import { Paged } from './Paged';
import { RowFields } from './RowFields';
import { Warnings } from './Warnings';

/** A table's name, die and rows, in the editor and in an import's preview. */
export function TableFields({ table, onChange }: { table: Edited; onChange(table: Edited): void }) {
  const { name, formula, rows, columns, guessed } = table;
  const [showNext, setShowNext] = useState(false);
  const [firstAdded, setFirstAdded] = useState<number>();
  const faults = useMemo(() => faultsOf(table), [formula, rows]);
  const change = (part: Partial<Edited>) => onChange({ ...table, ...part });
  const add = () => {
    setFirstAdded(Math.min(firstAdded ?? rows.length, rows.length));
    onChange(withNewRow(table));
  };
  return (
    <div class="stack">
      <div class="row">
        <TextField class="grow" label="Name" value={name} onInput={(name) => change({ name })} />
        <TextField
          class="table-die"
          label={guessed ? 'Die, guessed' : 'Die'}
          value={formula}
          onInput={(formula) => change({ formula, guessed: undefined })}
        />
      </div>
      <Warnings label="About these rows" warnings={faults} />
      <p class="caption">
        {plural(rows.length, 'row')}
        {columns && `, with a line each for ${listed(columnNames(table))}`}
      </p>
      <Paged items={rows} step={50} what="rows" class="table-row-fields" also={firstAdded}>
        {(row, place) => (
          <RowFields
            key={place}
            row={row}
            number={place + 1}
            isNew={place >= (firstAdded ?? Infinity)}
            showNext={showNext}
            onChange={(changed) => change({ rows: changed ? rows.with(place, changed) : rows.toSpliced(place, 1) })}
          />
        )}
      </Paged>
      <div class="row wrap">
        <Button look="chip" icon={Plus} onClick={add}>
          Add a row
        </Button>
        <Button
          look="chip"
          onClick={() =>
            onChange(withEqualChances({ ...table, rows: rows.map((row) => ({ ...row, typedRange: undefined })) }))
          }
        >
          Number from 1
        </Button>
        <Toggle checked={table.noRepeats === true} onChange={(on) => change({ noRepeats: on || undefined })}>
          No repeats
        </Toggle>
        {columns && (
          <Toggle checked={table.eachColumn === true} onChange={(on) => change({ eachColumn: on || undefined })}>
            Roll each column
          </Toggle>
        )}
        <Toggle checked={showNext} onChange={setShowNext}>
          Further rolls
        </Toggle>
      </div>
      <p class="hint">
        In a row, <kbd>2d6 wolves</kbd> rolls its dice and <kbd>[[Weather]]</kbd> rolls that table.
      </p>
    </div>
  );
}
