import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { changesAnything, corrected, correctionOf, correctionsFor, type Edited } from '../../engine/tables/corrections';
import type { Imported } from '../../engine/tables/import';
import type { TableListing } from '../../engine/tables/listing';
import { tidyFolder } from '../../engine/tables/table';
import { plainOptions, present } from '../../engine/values';
import { plural } from '../../engine/words';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { Form } from '../kit/Form';
import { notify } from '../kit/Notices';
import { rollAsk } from '../store/mask';
import { send } from '../store/send';
import { FolderField } from './FolderField';
import { ImportedTables } from './ImportedTables';
import { ownTables } from './listings';
import { importMark, namesakesOf } from './namesakes';
import { Paged } from './Paged';
import { refusesRanges } from './RowFields';
import { TableFields } from './TableFields';
import type { ImportDraft } from './use-import-draft';
import { Warnings } from './Warnings';

const KEEP_BOTH = { value: false, label: 'Keep both' } as const;
const REPLACE = { value: true, label: 'Replace' } as const;
const REPLACE_EDITED = { value: 'edited', label: 'Replace, and lose my edits' } as const;
const AGAIN = [
  { value: false, label: 'Leave mine alone' },
  { value: true, label: 'Import again' },
];

function someOf([first, ...others]: readonly TableListing[]): string {
  return `“${first?.name}”${others.length > 0 ? ` and ${plural(others.length, 'other')}` : ''}`;
}

interface ImportPreviewProps {
  imported: Imported;
  draft: ImportDraft;
  startIn?: string;
  /** The sheet opened with this table, so Enter alone saves and rolls it. */
  quick: boolean;
  close(): void;
}

export function ImportPreview({ imported, draft, startIn = '', quick, close }: ImportPreviewProps) {
  const { corrections, choices, folder = startIn, replace = false, again = false } = draft.answers;
  const [saving, setSaving] = useState(false);
  const footer = useRef<HTMLDivElement>(null);
  // Without scrolling, so that the warnings at the top are what is seen.
  useEffect(
    () => void (quick && footer.current?.querySelector<HTMLElement>('.button-main')?.focus({ preventScroll: true })),
    [],
  );

  const found = useMemo(() => correctionsFor(imported.tables, corrections), [imported, corrections]);
  const tables = useMemo(() => imported.tables.map((table, place) => corrected(table, found.get(place))), [found]);
  const correct = (place: number, table: Edited) => {
    const others = corrections.filter((correction) => correction !== found.get(place));
    draft.answer({ corrections: [...others, correctionOf(present(imported.tables[place]), table, place)] });
  };
  const stored = ownTables.value?.ok ? ownTables.value.value : [];
  const marks = useMemo(() => imported.tables.map(importMark), [imported]);
  const byMark = new Map(stored.map((listing) => [listing.imported, listing]));
  const ticked = tables.flatMap((table, place) => {
    const edited = changesAnything(found.get(place)) || undefined;
    const known = edited ? undefined : byMark.get(marks[place]);
    const within = tidyFolder(`${folder}/${table.folder ?? ''}`);
    const sameAs = again ? undefined : known?.id;
    return table.skip
      ? []
      : { known, place, table: { ...table, folder: within, imported: marks[place], edited, sameAs } };
  });
  const earlier = ticked.flatMap((each) => each.known ?? []);
  const chosen = ticked.map(({ table }) => table);
  const taken = chosen.filter(({ sameAs }) => !sameAs);
  const staying = new Set(chosen.map(({ sameAs }) => sameAs));
  const replaceable = stored.filter(({ id }) => !staying.has(id));
  const namesakes = new Map(namesakesOf(taken, replaceable).flatMap((old, at) => (old ? [[taken[at], old]] : [])));
  const old = [...namesakes.values()];
  const editedHere = old.filter(({ edited }) => edited);
  const keeping = [
    KEEP_BOTH,
    ...(old.length > editedHere.length ? [REPLACE] : []),
    ...(editedHere[0] ? [REPLACE_EDITED] : []),
  ];

  const save = async (thenRoll: boolean) => {
    if (saving || refusesRanges(chosen)) return;
    setSaving(true);
    const saved = await send('addTables', {
      tables: chosen.map((table) => {
        const namesake = namesakes.get(table);
        const isReplaced = namesake && (namesake.edited ? replace === 'edited' : replace);
        return isReplaced ? { ...table, folder: table.folder || namesake.folder, replaces: namesake.id } : table;
      }),
    });
    setSaving(false);
    if (!saved.ok) return;
    close();
    draft.restart();
    const [id] = saved.value.ids;
    if (thenRoll && id) await rollAsk({ kind: 'table', id });
    else if (taken.length === 0) notify('Nothing in that is new, so your tables are as they were.');
    else notify(`Imported ${plural(taken.length, 'table')}. Type a name in the prompt to roll.`);
  };

  return (
    <Form onSubmit={() => save(false)}>
      <Warnings label="Left out or changed" warnings={imported.warnings} />
      {imported.readings.length > 0 && (
        <Paged items={imported.readings} step={3} what="questions" class="table-readings stack">
          {({ question, options, taken }) => (
            <li key={question}>
              <Chips
                label={question}
                showLabel
                options={plainOptions(options)}
                value={taken}
                onChange={(option) => draft.answer({ choices: { ...choices, [question]: option } })}
              />
            </li>
          )}
        </Paged>
      )}
      {earlier.length > 0 && (
        <div class="table-readings">
          <Chips
            label={`You have imported the same before, as ${someOf(earlier)}`}
            showLabel
            options={AGAIN}
            value={again}
            onChange={(again) => draft.answer({ again })}
          />
        </div>
      )}
      {old.length > 0 && (
        <div class="table-readings stack">
          <Chips<boolean | 'edited'>
            label={`You already have ${someOf(old)}`}
            showLabel
            options={keeping}
            value={keeping.some(({ value }) => value === replace) ? replace : replace === 'edited'}
            onChange={(replace) => draft.answer({ replace })}
          />
          {editedHere.length > 0 && (
            <p class="hint">
              You have edited {someOf(editedHere)} here.{replace === true && ' Replace keeps both of those.'}
            </p>
          )}
        </div>
      )}
      {tables.length === 1 ? (
        <TableFields table={present(tables[0])} onChange={(table) => correct(0, table)} />
      ) : (
        <ImportedTables
          read={imported.tables}
          tables={tables}
          leftAlone={ticked.flatMap(({ place, table }) => (table.sameAs ? place : []))}
          onChange={correct}
        />
      )}
      <FolderField value={folder} onInput={(folder) => draft.answer({ folder })} />
      <div class="sheet-footer row" ref={footer}>
        <Button look="quiet" class="table-choose" onClick={() => draft.restart()}>
          Discard
        </Button>
        <Button
          look={chosen.length === 1 ? 'plain' : 'main'}
          type="submit"
          class={chosen.length === 1 ? 'table-choose' : 'grow'}
          disabled={saving || chosen.length === 0}
        >
          {chosen.length === 1 || (chosen.length > 0 && taken.length === 0)
            ? 'Save'
            : `Save ${plural(taken.length, 'table')}`}
        </Button>
        {chosen.length === 1 && (
          <Button look="main" class="grow" disabled={saving} onClick={() => save(true)}>
            Save and roll
          </Button>
        )}
      </div>
    </Form>
  );
}
