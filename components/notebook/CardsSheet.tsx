import { Files, FolderOpen } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { cardsInProse } from '../../engine/desk/cards/text/prose';
import type { Result } from '../../engine/result';
import { listedFew } from '../../engine/words';
import { useDraft, useDraftBook } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Sheet } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { type Importing, importing } from '../tables/importing';
import { ANSWERS, Arrivals } from './Arrivals';
import { type ReadFiles, readFiles } from './read-files';
import './notebook.css';

const EXAMPLE = '## Gellan Primewater\nCouncillor, and a smuggler.\n\n## The docks\nFog, and 2d4 idlers.';
const LONGEST = 1_000_000;

export function CardsSheet({ text: pasted, files }: Importing) {
  const [text, setText] = useDraft('notebook-prose', '');
  const book = useDraftBook();
  const [read, setRead] = useState<Result<ReadFiles>>();
  useLayoutEffect(() => void (pasted && setText(pasted)), [pasted]);
  useEffect(() => {
    setRead(undefined);
    if (files) void readFiles(files).then((result) => importing.peek()?.files === files && setRead(result));
  }, [files]);
  const typed = useMemo(() => (text.trim() && text.length <= LONGEST ? cardsInProse(text) : undefined), [text]);
  const cards = files ? read?.ok && read.value.cards : typed;
  const others = read?.ok ? read.value.others : [];
  const close = () => (importing.value = undefined);
  const finish = () => {
    if (!files) setText(undefined);
    book.write(ANSWERS, undefined);
    close();
  };
  const asTables = () => {
    if (!files) setText(undefined);
    importing.value = files ? { files } : { text };
  };
  return (
    <Sheet title="Keep as cards" onClose={close}>
      {!files && (
        <TextField
          label="Paste your prep: each heading becomes a card"
          first={!pasted}
          rows={text ? 3 : 6}
          secret
          placeholder={EXAMPLE}
          limit={LONGEST}
          value={text}
          onInput={(typed) => setText(typed || undefined)}
        />
      )}
      {(files || !text) && (
        <div class="row wrap">
          <Picker label="Choose Markdown files" />
          <Picker label="Choose a folder" folder />
        </div>
      )}
      {/* An early Enter must not land on Close. */}
      <p class="unseen" role="status" tabIndex={-1} autofocus={!!(pasted || files)}>
        {cards ? 'Ready' : files && !read && 'Reading…'}
      </p>
      {read?.ok === false && (
        <p class="bad" role="alert">
          {read.error.message}
        </p>
      )}
      {others.length > 0 && <p class="hint mixed">Left out, since only Markdown is read: {listedFew(others)}.</p>}
      {cards && <Arrivals cards={cards} fromFiles={!!files} quick={!!(pasted || files)} onKept={finish} />}
      {(files || text) && (
        <div class="row spread">
          <Button look="quiet" onClick={asTables}>
            Read as tables instead
          </Button>
          <Button look="quiet" onClick={finish}>
            Discard
          </Button>
        </div>
      )}
    </Sheet>
  );
}

function Picker({ label, folder }: { label: string; folder?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void input.current?.toggleAttribute('webkitdirectory', !!folder), []);
  return (
    <>
      <Button class="grow" look="chip" icon={folder ? FolderOpen : Files} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        accept={folder ? undefined : '.md,.markdown,.txt,.zip'}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) importing.value = { as: 'cards', files: [...currentTarget.files] };
          currentTarget.value = '';
        }}
      />
    </>
  );
}
