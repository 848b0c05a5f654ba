import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Character } from '../../engine/sheets/character';
import { readTyped, type Typed } from '../../engine/sheets/typed';
import { plural } from '../../engine/words';
import { useDraft, useDraftBook } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { TextField } from '../kit/TextField';
import type { OpenAccess } from './access';
import { sheetTopic } from './Words';

const EXAMPLE = 'Stress 2/9\nDex +3\nLongsword d20+7; 1d8+4';

export const useTyped = (character: Character, text: string) =>
  useMemo(() => readTyped(character, text), [character, text]);

interface TypedLinesProps {
  text: string;
  typed: Typed;
  first?: boolean;
  onInput(text: string): void;
}

/** Lines, and the fields that they will become. */
export function TypedLines({ text, typed: { fields, unread }, first, onInput }: TypedLinesProps) {
  return (
    <div class="stack">
      <TextField
        label="Fields, one on a line"
        rows={4}
        first={first}
        placeholder={EXAMPLE}
        value={text}
        onInput={onInput}
      />
      {fields.length + unread.length > 0 && (
        <ul class="typed-preview" aria-label="Preview">
          {fields.map(({ field, words, isNew }, place) => (
            <li key={place} class="row spread">
              <span>{words}</span> <span class="hint">{isNew ? `new ${field.type}` : field.type}</span>
            </li>
          ))}
          {unread.map(({ typed, why }, place) => (
            <li key={`unread ${place}`}>
              <span class="bad">Left out:</span> {typed} <span class="hint">{why}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** What was not understood stays in the box, to be put right. */
export function AddFields({ access, first, onDone }: { access: OpenAccess; first?: boolean; onDone?(): void }) {
  const book = useDraftBook();
  const topic = sheetTopic(access.roller.id, 'new fields');
  const [text, setText] = useDraft(topic, '');
  const typed = useTyped(access.roller.character, text);
  const { fields, edits, unread } = typed;
  const add = async () => {
    const left = unread.map((line) => line.typed).join('\n');
    if (edits.length === 0 || !(await book.spend(left ? [] : [topic], () => access.edit(...edits)))) return;
    const now = book.read(topic, v.string());
    if (now === undefined) onDone?.();
    else if (now === text) setText(left);
  };
  return (
    <Form class="stack" onSubmit={add}>
      <TypedLines text={text} typed={typed} first={first} onInput={setText} />
      <Button look="main" type="submit" disabled={edits.length === 0}>
        {fields.length > 0 ? `Add ${plural(fields.length, 'field')}` : 'Add fields'}
      </Button>
    </Form>
  );
}
