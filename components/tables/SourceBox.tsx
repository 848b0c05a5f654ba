import { FolderOpen } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Result } from '../../engine/result';
import { LIMITS, TOO_LARGE } from '../../engine/tables/table';
import { plural } from '../../engine/words';
import { Button } from '../kit/Button';
import { complain } from '../kit/Notices';
import { TextField } from '../kit/TextField';
import { fileSources } from './file-sources';
import { type ImportProps, importing } from './importing';
import { isLong, type SourceDraft } from './use-import-draft';
import './tables.css';

/** The text in the box, if the import is of a text that is short enough to lie there. */
function typedIn({ sources, isLoading }: SourceDraft): string | undefined {
  const [first] = sources ?? [];
  return isLoading || first?.name || (sources && isLong(sources)) ? undefined : (first?.text ?? '');
}

/** What there is to read. Spaces are nothing. */
export const sourcesToRead = (draft: SourceDraft) => (typedIn(draft)?.trim() === '' ? undefined : draft.sources);

interface SourceBoxProps {
  given: ImportProps;
  draft: SourceDraft;
  read: Result<unknown> | undefined;
  label: string;
  example: string;
  /** What can be brought, for while nothing has been. */
  formats: string;
  secret?: boolean;
}

/** The top of an import's sheet: where its text is typed or its files are chosen, and how reading them goes. */
export function SourceBox({ given, draft, read, label, example, formats, secret }: SourceBoxProps) {
  const { text: pasted, files, as, folder, diverts } = given;
  const picker = useRef<HTMLInputElement>(null);
  const latest = useRef(draft);
  latest.current = draft;
  const take = (text: string, set: typeof draft.edit) =>
    text.length > LIMITS.bytes ? complain(TOO_LARGE) : set(text ? [{ text }] : undefined);
  // What is brought again keeps its corrections, so it waits to be compared with what is there.
  const hasLoaded = useRef(false);
  hasLoaded.current ||= !draft.isLoading;
  useLayoutEffect(() => {
    if (!hasLoaded.current) return;
    if (pasted) take(pasted, draft.restart);
    if (!files) return;
    void fileSources(files).then((opened) => {
      if (importing.peek()?.files !== files) return;
      if (opened.ok) latest.current.restart(opened.value);
      else complain(opened.error.message);
    });
  }, [pasted, files, hasLoaded.current]);

  const { sources = [] } = draft;
  const text = typedIn(draft);
  const origin = sources.length > 1 ? plural(sources.length, 'file') : (sources[0]?.name ?? 'Pasted text');
  return (
    <>
      <div class="stack">
        {text !== undefined && (
          <TextField
            label={label}
            hideLabel={text !== ''}
            first={!pasted}
            secret={secret}
            rows={text ? 3 : 6}
            placeholder={example}
            value={text}
            onInput={(typed) => diverts(typed, text) || take(typed, draft.edit)}
          />
        )}
        <div class="table-files row" hidden={!!text}>
          <Button icon={FolderOpen} class="table-choose" onClick={() => picker.current?.click()}>
            Choose files
          </Button>
          <span class="hint grow">{text === undefined ? origin : 'or drop them here'}</span>
          {text === undefined && !read?.ok && (
            <Button look="quiet" class="table-choose" onClick={() => draft.restart()}>
              Discard
            </Button>
          )}
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget }) => {
              if (currentTarget.files?.length) importing.value = { as, files: [...currentTarget.files], folder };
              currentTarget.value = '';
            }}
          />
        </div>
      </div>
      {!read && (
        // An early Enter must not land on Close.
        <p class="table-status hint" role="status" tabIndex={-1} autofocus={!!pasted}>
          {text?.trim() !== ''
            ? 'Reading…'
            : draft.isLost
              ? 'What you were importing was too long to keep before Sidetable closed. Paste or choose it again.'
              : formats}
        </p>
      )}
      {read && !read.ok && (
        <p class="bad" role="alert">
          {read.error.message}
        </p>
      )}
    </>
  );
}
