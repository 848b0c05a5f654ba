import { FolderOpen } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS, TOO_LARGE } from '../../engine/tables/table';
import { plural } from '../../engine/words';
import { Button } from '../kit/Button';
import { complain } from '../kit/Notices';
import { Sheet } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { fileSources } from './file-sources';
import { ImportPreview } from './ImportPreview';
import { type Importing, importing } from './importing';
import { isLong, useImportDraft } from './use-import-draft';
import { useImported } from './use-imported';
import './tables.css';

const EXAMPLE = 'd6 Weather\n1-3 Drizzle\n4-5 Fog\n6 A storm for 1d4 hours';

export function ImportSheet({ text: pasted, files, folder }: Importing) {
  const picker = useRef<HTMLInputElement>(null);
  const draft = useImportDraft();
  const { sources } = draft;
  const latest = useRef(draft);
  latest.current = draft;
  const take = (text: string, set: typeof draft.edit) =>
    text.length > LIMITS.bytes ? complain(TOO_LARGE) : set(text ? [{ text }] : undefined);
  useLayoutEffect(() => {
    if (pasted) take(pasted, draft.restart);
    if (!files) return;
    void fileSources(files).then((opened) => {
      if (importing.peek()?.files !== files) return;
      if (opened.ok) latest.current.restart(opened.value);
      else complain(opened.error.message);
    });
  }, [pasted, files]);

  const [first] = sources ?? [];
  const isTyped = !draft.isLoading && !first?.name && !(sources && isLong(sources));
  const text = (isTyped && first?.text) || '';
  const hasSource = !isTyped || text.trim() !== '';
  const read = useImported(hasSource ? sources : undefined, draft.answers.choices);
  const close = () => (importing.value = undefined);
  const prose = (!first?.name && first?.text) || '';
  const asCards = () => {
    draft.restart();
    importing.value = prose ? { as: 'cards', text: prose } : { as: 'cards', files };
  };
  const origin = sources && sources.length > 1 ? plural(sources.length, 'file') : (first?.name ?? 'Pasted text');
  return (
    <Sheet title="Import tables" onClose={close}>
      <div class="stack">
        {isTyped && (
          <TextField
            label="Paste a table"
            hideLabel={text !== ''}
            first={!pasted}
            rows={text ? 3 : 6}
            placeholder={EXAMPLE}
            value={text}
            onInput={(typed) => take(typed, draft.edit)}
          />
        )}
        <div class="table-files row" hidden={text !== ''}>
          <Button icon={FolderOpen} class="table-choose" onClick={() => picker.current?.click()}>
            Choose files
          </Button>
          <span class="hint grow">{isTyped ? 'or drop them here' : origin}</span>
          {!isTyped && !read?.ok && (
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
              if (currentTarget.files?.length) importing.value = { files: [...currentTarget.files], folder };
              currentTarget.value = '';
            }}
          />
        </div>
      </div>
      {!read && (
        // An early Enter must not land on Close.
        <p class="table-status hint" role="status" tabIndex={-1} autofocus={!!pasted}>
          {hasSource
            ? 'Reading…'
            : draft.isLost
              ? 'What you were importing was too long to keep before Sidetable closed. Paste or choose it again.'
              : 'Text from a PDF or a forum, spreadsheet cells, CSV, Markdown, Foundry, Datasworn, Roll20 and Perchance all work.'}
        </p>
      )}
      {read && !read.ok && (
        <p class="bad" role="alert">
          {read.error.message}
        </p>
      )}
      {read?.ok && (
        <ImportPreview
          imported={read.value}
          draft={draft}
          startIn={folder}
          quick={!!pasted && first?.text === pasted}
          close={close}
        />
      )}
      {(prose !== '' || files?.some(({ name }) => /\.(?:md|markdown|txt|zip)$/i.test(name))) && (
        <Button look="quiet" onClick={asCards}>
          Keep as cards instead
        </Button>
      )}
    </Sheet>
  );
}
