import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { corrected, correctionOf, correctionsFor, type Edited } from '../../engine/tables/corrections';
import type { Imported } from '../../engine/tables/import';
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
import { namesakesOf } from './namesakes';
import { Paged } from './Paged';
import { refusesRanges } from './RowFields';
import { TableFields } from './TableFields';
import type { ImportDraft } from './use-import-draft';
import { Warnings } from './Warnings';

const KEEPING = [
  { value: false, label: 'Keep both' },
  { value: true, label: 'Replace' },
];

interface ImportPreviewProps {
  imported: Imported;
  draft: ImportDraft;
  startIn?: string;
  /** The sheet opened with this table, so Enter alone saves and rolls it. */
  quick: boolean;
  close(): void;
}

export function ImportPreview({ imported, draft, startIn = '', quick, close }: ImportPreviewProps) {
  const { corrections, choices, folder = startIn, replace = false } = draft.answers;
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
  const chosen = tables
    .filter(({ skip }) => !skip)
    .map((table) => ({ ...table, folder: tidyFolder(`${folder}/${table.folder ?? ''}`) }));
  const namesakes = namesakesOf(chosen, ownTables.value?.ok ? ownTables.value.value : []);
  const [old, ...moreOld] = namesakes.filter((listing) => listing !== undefined);

  const save = async (thenRoll: boolean) => {
    if (saving || refusesRanges(chosen)) return;
    setSaving(true);
    const saved = await send('addTables', {
      tables: chosen.map((table, place) => {
        const replaced = replace ? namesakes[place] : undefined;
        return replaced ? { ...table, folder: table.folder || replaced.folder, replaces: replaced.id } : table;
      }),
    });
    setSaving(false);
    if (!saved.ok) return;
    close();
    draft.restart();
    const [id] = saved.value.ids;
    if (thenRoll && id) await rollAsk({ kind: 'table', id });
    else notify(`Imported ${plural(chosen.length, 'table')}. Type a name in the prompt to roll.`);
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
      {old && (
        <div class="table-readings">
          <Chips
            label={`You already have “${old.name}”${moreOld.length > 0 ? ` and ${plural(moreOld.length, 'other')}` : ''}`}
            showLabel
            options={KEEPING}
            value={replace}
            onChange={(replace) => draft.answer({ replace })}
          />
        </div>
      )}
      {tables.length === 1 ? (
        <TableFields table={present(tables[0])} onChange={(table) => correct(0, table)} />
      ) : (
        <ImportedTables read={imported.tables} tables={tables} onChange={correct} />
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
          {chosen.length === 1 ? 'Save' : `Save ${plural(chosen.length, 'table')}`}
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
