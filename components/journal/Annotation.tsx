import { wordsOf, wordsSchema } from '../../engine/model/annotating';
import { isPublic } from '../../engine/model/audience';
import { type Entry, headline, mayBeReworded } from '../../engine/model/entry';
import { youAnd } from '../../engine/model/whisper';
import { TEXT_LIMIT } from '../../engine/schemas';
import { Form } from '../kit/Form';
import { TextField } from '../kit/TextField';
import { EditorButtons } from '../rolls/EditorButtons';
import { useEdit } from '../rolls/use-edit';
import { campaignId } from '../store/mirror';
import { annotate } from './annotate';

/** An entry's caption, and a note's text. */
export function Annotation({ entry, close }: { entry: Entry; close(): void }) {
  const { marks, outcome, readers } = entry;
  const isOwnNote = mayBeReworded(entry);
  const { value, change, set, draft, discard, overtaken } = useEdit(
    `annotation ${entry.number}`,
    wordsOf(entry),
    wordsSchema,
  );
  const isOpen = isPublic(entry);
  const field = (mark: keyof typeof wordsSchema.entries, label: string, first = false) => (
    <TextField
      label={label}
      first={first}
      rows={mark === 'text' ? 4 : 1}
      limit={TEXT_LIMIT}
      secret={mark === 'aside'}
      value={value[mark]}
      onInput={(text) => set({ [mark]: text })}
    />
  );
  const save = async () => {
    if (draft && !(await annotate(entry, change, campaignId.peek()))) return;
    discard();
    close();
  };
  return (
    <Form onSubmit={save}>
      {isOwnNote ? (
        field(
          'text',
          isOpen ? 'Note, seen by everyone' : readers ? `Whisper, seen by ${youAnd(readers)}` : 'Note',
          true,
        )
      ) : (
        <p>
          {headline(entry)} <b class={entry.tone}>{outcome}</b>
        </p>
      )}
      {(!isOwnNote || marks.caption) && field('caption', isOpen ? 'Caption, seen by everyone' : 'Caption', !isOwnNote)}
      {(isOpen || marks.aside) && field('aside', 'Caption for you alone')}
      {overtaken}
      <EditorButtons draft={draft} onDiscard={discard} />
    </Form>
  );
}
