import { useMemo, useState } from 'preact/hooks';
import { corrected, correctionOf, correctionSchema, type Edited } from '../../engine/tables/corrections';
import { namerAmong } from '../../engine/tables/keep';
import type { Table } from '../../engine/tables/table';
import { tidyFolder } from '../../engine/tables/table';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { notify } from '../kit/Notices';
import { TextField } from '../kit/TextField';
import { send } from '../store/send';
import { FolderField } from './FolderField';
import { ownTables } from './listings';
import { refusesRanges } from './RowFields';
import { TableFields } from './TableFields';

interface TableEditorProps {
  /** Without it, the table is saved as a new one. */
  id?: string;
  table: Table;
  close(): void;
}

/** A new table gets a number if its folder has one of that name. */
function nameAmongOwn(table: Table): string {
  const own = ownTables.value?.ok ? ownTables.value.value : [];
  return namerAmong(own, [])({ ...table, name: table.name.trim(), folder: tidyFolder(table.folder ?? '') });
}

export function TableEditor({ id, table: saved, close }: TableEditorProps) {
  // A slash in a topic would name a person.
  const topic = `table-edits ${id ?? saved.name.slice(0, 100).replaceAll('/', ' ')}`;
  const [correction, setCorrection] = useDraft(topic, undefined, correctionSchema);
  const table = useMemo(() => corrected(saved, correction), [saved, correction]);
  const [saving, setSaving] = useState(false);
  const change = (edited: Edited) => setCorrection(correctionOf(saved, edited));
  const leave = () => {
    setCorrection(undefined);
    close();
  };
  const save = async () => {
    if (saving || refusesRanges([table])) return;
    const name = id ? table.name : nameAmongOwn(table);
    setSaving(true);
    const result = await (id
      ? send('saveTable', { id, table })
      : send('addTables', { tables: [{ ...table, edited: true }] }));
    setSaving(false);
    if (!result.ok) return;
    leave();
    notify(`Saved ${name}.`);
  };
  return (
    <Form onSubmit={save}>
      <TableFields table={table} onChange={change} />
      <TextField
        label="About"
        rows={2}
        value={table.description ?? ''}
        onInput={(text) => change({ ...table, description: text || undefined })}
      />
      <FolderField value={table.folder ?? ''} onInput={(folder) => change({ ...table, folder })} />
      <div class="sheet-footer row">
        <Button onClick={leave}>Discard</Button>
        <Button look="main" type="submit" class="grow" disabled={saving}>
          Save table
        </Button>
      </div>
    </Form>
  );
}
