import { useEffect, useId, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { merged } from '../../engine/model/edit';
import { SHEET_LIMITS } from '../../engine/model/field';
import { checksum } from '../../engine/values';
import { numeral, shortened } from '../../engine/words';
import { useDraft, useDraftBook } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { FieldProblem, markedWith } from '../kit/FieldProblem';

const unsavedSchema = v.object({ text: v.string(), was: v.string() });

/** The topic of something that is half typed on one person's sheet. */
export const sheetTopic = (person: string | undefined, what: string) => `sheet ${person} ${checksum(what)}`;

/** About how many lines it takes on a phone. A browser that can fit a box to its text ignores this. */
const linesOf = (text: string) => text.split('\n').reduce((sum, line) => sum + Math.ceil((line.length || 1) / 24), 0);

interface WordsProps {
  topic: string;
  label: string;
  words: string;
  placeholder?: string;
  /** Enter begins a new line in it. */
  long?: boolean;
  limit?: number;
  suggestions?: string[];
  class?: string;
  /** Why it cannot be saved, if it cannot. */
  problemIn?(text: string): string | undefined;
  /** Answers whether it was done. */
  save(text: string, was: string): Promise<boolean>;
}

/** Text that is written where it stands, and saved when it is left. Until that has worked, it is a draft. */
export function Words({
  topic,
  label,
  words,
  long,
  limit = SHEET_LIMITS.words,
  suggestions,
  problemIn,
  save,
  ...box
}: WordsProps) {
  const id = useId();
  const book = useDraftBook();
  const [draft, setDraft] = useDraft(topic, undefined, unsavedSchema);
  const [isFocused, setFocused] = useState(false);
  const [saving, setSaving] = useState<string>();
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  // The page may have closed between the save and its answer.
  useEffect(() => void (draft?.text === words && setDraft(undefined)), []);
  const over = (draft?.text.length ?? 0) - limit;
  const fault = draft && problemIn?.(draft.text);
  const problem = over > 0 ? `${numeral(limit)} characters at most: that is ${numeral(over)} too many.` : fault;
  const isOvertaken =
    draft &&
    merged({ words }, { change: { words: draft.text }, was: { words: draft.was } }, ['words']).clashes.length > 0;
  const commit = async (was = draft?.was) => {
    if (!draft || was === undefined || problem || saving === draft.text) return;
    if (draft.text === was) return setDraft(undefined);
    setSaving(draft.text);
    const isSaved = await book.spend([topic], () => save(draft.text, was));
    setSaving(undefined);
    const later = isSaved && book.read(topic, unsavedSchema);
    if (later) setDraft({ text: later.text, was: draft.text });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, isComposing } = event;
    const isDone = key === 'Enter' ? !long || ctrlKey || metaKey : key === 'Escape' && draft !== undefined;
    if (!isDone || isComposing) return;
    event.preventDefault();
    void commit();
  };
  const Control = suggestions?.length && !long ? 'input' : 'textarea';
  return (
    <>
      <Control
        ref={input}
        {...box}
        class={`words ${box.class ?? ''}`}
        aria-label={label}
        autocomplete="off"
        {...(Control === 'input' ? { list: id } : { rows: linesOf(draft?.text ?? words) })}
        {...markedWith(`${id}-problem`, problem)}
        value={draft?.text ?? words}
        onInput={() => setDraft({ text: input.current?.value ?? '', was: draft?.was ?? words })}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={() => {
          setFocused(false);
          if (!isOvertaken) void commit();
        }}
      />
      {Control === 'input' && (
        <datalist id={id}>
          {suggestions?.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
      <FieldProblem id={`${id}-problem`} problem={problem} />
      {draft && draft.text !== words && saving === undefined && (!isFocused || isOvertaken) && (
        <div class="row wrap words-unsaved">
          <p class="hint grow" role="status">
            {isOvertaken ? `Meanwhile it became “${shortened(words, 200)}”.` : 'Not saved yet.'}
          </p>
          <Button look="chip" aria-label={`Save ${label}`} onClick={() => commit(isOvertaken ? words : draft.was)}>
            Save
          </Button>
          <Button look="quiet" aria-label={`Discard what was typed in ${label}`} onClick={() => setDraft(undefined)}>
            Discard
          </Button>
        </div>
      )}
    </>
  );
}
