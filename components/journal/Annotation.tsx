import * as v from 'valibot';
import { isPublic } from '../../engine/model/audience';
import { type Entry, headline } from '../../engine/model/entry';
import { TEXT_LIMIT } from '../../engine/schemas';
import { useDraft } from '../game-kit/drafts';
import { Form } from '../kit/Form';
import { TextField } from '../kit/TextField';
import { EditorButtons } from '../rolls/EditorButtons';
import { campaignId } from '../store/mirror';
import { annotate } from './annotate';

const wordsSchema = v.partial(v.object({ text: v.string(), caption: v.string(), aside: v.string() }));

/** An entry's caption, and a note's text. */
export function Annotation({ entry, close }: { entry: Entry; close(): void }) {
  const { kind, marks, narration, outcome } = entry;
  const [draft, setDraft] = useDraft(`annotation ${entry.number}`, undefined, wordsSchema);
  const isOpen = isPublic(entry);
  const field = (mark: keyof typeof wordsSchema.entries, label: string, first = false) => (
    <TextField
      label={label}
      first={first}
      rows={mark === 'text' ? 4 : 1}
      limit={TEXT_LIMIT}
      secret={mark === 'aside'}
      value={draft?.[mark] ?? marks[mark] ?? (mark === 'text' ? (narration ?? '') : '')}
      onInput={(text) => setDraft({ ...draft, [mark]: text })}
    />
  );
  const save = async () => {
    if (draft && !(await annotate(entry, draft, campaignId.peek()))) return;
    setDraft(undefined);
    close();
  };
  return (
    <Form onSubmit={save}>
      {kind === 'note' ? (
        field('text', isOpen ? 'Note, seen by everyone' : 'Note', true)
      ) : (
        <p>
          {headline(entry)} <b class={entry.tone}>{outcome}</b>
        </p>
      )}
      {(kind !== 'note' || marks.caption) &&
        field('caption', isOpen ? 'Caption, seen by everyone' : 'Caption', kind !== 'note')}
      {(isOpen || marks.aside) && field('aside', 'Caption for you alone')}
      <EditorButtons draft={draft} onDiscard={() => setDraft(undefined)} />
    </Form>
  );
}
