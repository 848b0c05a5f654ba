import * as v from 'valibot';
import { NAME_LIMIT } from '../../engine/schemas';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { TextField } from '../kit/TextField';
import { useEdit } from './use-edit';

const changeSchema = v.partial(v.object({ name: v.string() }));

interface RenameProps {
  topic: string;
  label?: string;
  name: string;
  limit?: number;
  problemWith?(name: string): string | undefined;
  /** Answers whether it was done. */
  rename(names: { name: string; was: string }): Promise<boolean>;
}

export function Rename({ topic, label = 'Name', name: was, limit = NAME_LIMIT, problemWith, rename }: RenameProps) {
  const { value, set, discard, overtaken } = useEdit(topic, { name: was }, changeSchema);
  const { name } = value;
  return (
    <>
      <Form class="row" onSubmit={async () => (await rename({ name, was })) && discard()}>
        <TextField
          class="grow"
          label={label}
          hideLabel
          value={name}
          limit={limit}
          problem={problemWith?.(name.trim())}
          onInput={(name) => set({ name })}
        />
        <Button type="submit" disabled={name.trim() === was}>
          Rename
        </Button>
      </Form>
      {overtaken}
    </>
  );
}
