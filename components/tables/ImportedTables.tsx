import { ChevronDown, ChevronUp } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import type { Edited } from '../../engine/tables/corrections';
import { faultsOf } from '../../engine/tables/faults';
import type { Table } from '../../engine/tables/table';
import { present } from '../../engine/values';
import { plural } from '../../engine/words';
import { IconButton } from '../kit/Button';
import { Paged } from './Paged';
import { TableFields } from './TableFields';
import { Warnings } from './Warnings';

const STEP = 30;

interface ImportedTablesProps {
  read: readonly Table[];
  /** The same tables with their corrections. */
  tables: readonly Edited[];
  /** The places of those that an earlier import has brought, and that this one leaves alone. */
  leftAlone: readonly number[];
  onChange(place: number, table: Edited): void;
}

/** Several tables of one import, each of which can be left out or opened to be corrected. */
export function ImportedTables({ read, tables, leftAlone, onChange }: ImportedTablesProps) {
  const [open, setOpen] = useState<number>();
  // Tables with faults come first, so that no warning hides at the end of a long list.
  const order = useMemo(() => {
    const doubtful = read.map((table) => Number(faultsOf(table).length > 0));
    const places = [...doubtful.keys()];
    return places.length > STEP ? places.sort((a, b) => (doubtful[b] ?? 0) - (doubtful[a] ?? 0)) : places;
  }, [read]);

  return (
    <Paged
      items={order.map((place) => ({ place, table: present(tables[place]) }))}
      step={STEP}
      what="tables"
      class="stack"
    >
      {({ table, place }) => (
        <li key={place} class="card stack">
          <div class="row">
            <label class="table-choice row grow">
              <input
                type="checkbox"
                checked={!table.skip}
                onChange={() => onChange(place, { ...table, skip: !table.skip })}
              />
              <span>
                {table.name}{' '}
                <span class="hint">
                  {table.formula}
                  {table.guessed && ' (guessed)'} · {plural(table.rows.length, 'row')}
                  {leftAlone.includes(place) && ' · already here'}
                </span>
              </span>
            </label>
            <IconButton
              label={`Check ${table.name}`}
              icon={open === place ? ChevronUp : ChevronDown}
              aria-expanded={open === place}
              onClick={() => setOpen(open === place ? undefined : place)}
            />
          </div>
          {open === place ? (
            <TableFields table={table} onChange={(edited) => onChange(place, edited)} />
          ) : (
            <Warnings label={`Check ${table.name}`} warnings={faultsOf(table)} />
          )}
        </li>
      )}
    </Paged>
  );
}
