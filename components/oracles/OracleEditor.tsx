import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { MOST_LABELS, type Oracle, type OracleLabel, QUESTION_LIMIT } from '../../engine/oracles/labelled';
import { NAME_LIMIT } from '../../engine/schemas';
import { listed } from '../../engine/words';
import { newId } from '../../platform/new-id';
import { Chips } from '../kit/Chips';
import { Form } from '../kit/Form';
import { complain } from '../kit/Notices';
import { TextField } from '../kit/TextField';
import { deleteWithUndo } from '../rolls/delete-with-undo';
import { EditorButtons } from '../rolls/EditorButtons';
import { useEdit } from '../rolls/use-edit';
import { send } from '../store/send';

const HINTS = ['Such as Wealth', 'Another label', 'Another label'];
const BLANK: OracleLabel = { name: '', question: '', scale: 'strength' };
const SCALES = [
  { value: 'strength', label: 'How strongly' },
  { value: 'standing', label: 'How well' },
] as const;

const labelSchema = v.object({
  name: v.string(),
  question: v.string(),
  scale: v.picklist(SCALES.map(({ value }) => value)),
});
const changeSchema = v.partial(
  v.object({
    name: v.string(),
    labels: v.pipe(v.array(labelSchema), v.length(MOST_LABELS)),
  }),
);

export function OracleEditor({ oracle, close }: { oracle?: Oracle; close(): void }) {
  const [id] = useState(oracle?.id ?? newId);
  const now = { name: oracle?.name ?? '', labels: HINTS.map((_, place) => oracle?.labels[place] ?? BLANK) };
  const edit = useEdit(`oracle ${oracle?.id ?? 'new'}`, now, changeSchema);
  const { name, labels } = edit.value;
  const change = (place: number, part: Partial<OracleLabel>) =>
    edit.set({ labels: labels.map((label, index) => (index === place ? { ...label, ...part } : label)) });

  const isLeftOut = (label: OracleLabel) => !label.name.trim() && !label.question.trim();
  const unnamed = listed(labels.map((label) => label.name.trim()).filter(Boolean)).slice(0, NAME_LIMIT);
  const save = async () => {
    const filled = labels.filter((label) => !isLeftOut(label));
    const nameless = labels.findIndex((label) => !isLeftOut(label) && !label.name.trim());
    if (filled.length === 0) return complain('An oracle needs at least one label.');
    if (nameless >= 0) return complain(`Question ${nameless + 1} needs a label.`);
    const saved = await send('saveOracle', { id, name: name.trim() || unnamed, labels: filled });
    if (!saved.ok) return;
    edit.discard();
    close();
  };

  const remove = (gone: Oracle) =>
    deleteWithUndo(
      gone.name,
      () => send('deleteOracle', { id }),
      () => send('saveOracle', { ...gone, restored: true }),
    );

  return (
    <Form onSubmit={save}>
      <TextField
        label="Name"
        first
        placeholder={unnamed}
        limit={NAME_LIMIT}
        value={name}
        onInput={(name) => edit.set({ name })}
      />
      {labels.map((label, place) => (
        <div class="card stack" key={place}>
          <div class="row">
            <TextField
              label={`Label ${place + 1}`}
              hideLabel
              placeholder={HINTS[place]}
              limit={NAME_LIMIT}
              value={label.name}
              onInput={(text) => change(place, { name: text })}
            />
            <TextField
              label={`Question ${place + 1}`}
              hideLabel
              placeholder="It asks…"
              limit={QUESTION_LIMIT}
              value={label.question}
              onInput={(question) => change(place, { question })}
            />
          </div>
          <Chips
            label={`Die ${place + 1} says`}
            options={SCALES}
            value={label.scale}
            onChange={(scale) => change(place, { scale })}
          />
        </div>
      ))}
      {edit.overtaken}
      <EditorButtons
        save="Save oracle"
        draft={edit.draft}
        onDiscard={edit.discard}
        onDelete={oracle && (() => remove(oracle))}
      />
    </Form>
  );
}
