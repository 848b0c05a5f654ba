import { type ComponentChildren, toChildArray } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Field, type FieldValue, fieldName, schemaOf, shownValue } from '../../engine/games/fields';
import { check } from '../../engine/schemas';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { Form } from '../kit/Form';
import { SheetButton } from '../kit/Sheet';
import { Stepper } from '../kit/Stepper';
import { TextField } from '../kit/TextField';
import { useDraft } from './drafts';
import { useHost } from './host-tools';
import './game.css';

/** A field's value, or `children` in its place, that a click of the host's corrects. Players get the children alone. Put a secret one inside a Veil. */
export function Correctable({ field: id, children }: { field: string; children?: ComponentChildren }) {
  const field = useHost()
    ?.fields()
    .find((candidate) => candidate.id === id);
  if (!field) return <>{children}</>;
  const value = shownValue(field, field.value);
  const face = children ?? (value === '' ? 'empty' : value);
  const label = `Correct ${fieldName(field)}, now ${value === '' ? 'empty' : value}`;
  // Someone who steers by voice says the words that they see, so the name must hold them.
  const words = toChildArray(face)
    .filter((part) => typeof part !== 'object')
    .join('');
  return (
    <SheetButton
      look="quiet"
      class="correctable"
      label={label.toLowerCase().includes(words.toLowerCase()) ? label : `${label}: ${words}`}
      title={`Correct ${fieldName(field)}`}
      face={face}
    >
      {(close) => <FieldEditor field={field} close={close} />}
    </SheetButton>
  );
}

function FieldEditor({ field, close }: { field: Field; close(): void }) {
  const host = useHost();
  // Words outlast a sheet that is put away. A number or a choice does not, since it would pass for the present one.
  // The topic holds the old value, so words that were begun before the game moved on are not offered again.
  const [words, setWords] = useDraft(`correction ${field.id} ${field.value}`.slice(0, 200), undefined, v.string());
  const [picked, setValue] = useState<FieldValue>();
  const value = words ?? picked ?? field.value;
  const { editor, label } = field;
  const checked = check(schemaOf(field), value);
  const save = async () => {
    if (value !== field.value && !(await host?.correct(field.id, value))) return;
    if (words !== undefined) setWords(undefined);
    close();
  };
  return (
    <Form onSubmit={save}>
      {editor.kind === 'number' && (
        <div class="row spread">
          {label}
          <Stepper label={label} first {...editor} value={Number(value)} onChange={setValue} />
        </div>
      )}
      {editor.kind === 'text' && (
        <TextField
          label={label}
          first
          value={String(value)}
          problem={checked.ok ? undefined : checked.error.message}
          onInput={setWords}
        />
      )}
      {editor.kind === 'choice' && <Chips label={label} options={editor.options} value={value} onChange={setValue} />}
      {field.reach.says && <p class="hint">{field.reach.says}</p>}
      <Button look="main" type="submit">
        Save correction
      </Button>
      {words !== undefined && words !== field.value && (
        <Button onClick={() => setWords(undefined)}>Discard changes</Button>
      )}
    </Form>
  );
}
