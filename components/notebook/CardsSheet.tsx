import { Files, FolderOpen } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { mentionsHitPoints } from '../../engine/creatures/recognise';
import { withoutInlinePictures } from '../../engine/desk/cards/text/inline-pictures';
import { isOnlySheets, isOwnNote } from '../../engine/desk/cards/text/note-file';
import { statsOfNote } from '../../engine/desk/cards/text/note-stats';
import { cardsInProse } from '../../engine/desk/cards/text/prose';
import { withoutIds } from '../../engine/desk/cards/text/vault';
import type { Result } from '../../engine/result';
import { failureOf, ok } from '../../engine/result';
import { listedFew, plural } from '../../engine/words';
import { useDraft, useDraftBook } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { ProgressBar } from '../kit/LongWork';
import { Sheet } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { Private } from '../kit/Veil';
import type { ImportProps } from '../tables/importing';
import { importing } from '../tables/importing';
import { ANSWERS, Arrivals } from './Arrivals';
import { LeftOutFiles } from './LeftOutFiles';
import { type ReadFiles, readFiles } from './vault-files';
import './notebook.css';

const EXAMPLE = '## Gellan Primewater\nCouncillor, and a smuggler.\n\n## The docks\nFog, and 2d4 idlers.';
const LONGEST = 1_000_000;

export function CardsSheet({ text: pasted, files, diverts }: ImportProps) {
  const [text, setText] = useDraft('notebook-prose', '');
  const book = useDraftBook();
  const [read, setRead] = useState<Result<ReadFiles> | number>(0);
  const [pictures, setPictures] = useState(0);
  const [wantsLoose, setWantsLoose] = useState(false);
  const take = (given: string) => {
    if (isOwnNote(given)) {
      importing.value = { as: 'cards', files: [new File([given], 'Pasted.md')] };
      return;
    }
    const taken = withoutInlinePictures(given);
    setPictures(taken.pictures + (given ? pictures : 0));
    setText(taken.text || undefined);
  };
  useLayoutEffect(() => void (pasted && take(pasted)), [pasted]);
  useEffect(() => {
    const left = new AbortController();
    const show = (state: typeof read) => left.signal.aborted || setRead(state);
    const progress = (done: number) => {
      left.signal.throwIfAborted();
      show(done);
    };
    setRead(0);
    setWantsLoose(false);
    if (files) void readFiles(files, progress).then(ok, failureOf).then(show);
    return () => left.abort();
  }, [files]);
  const typed = useMemo(
    () =>
      text.trim() && text.length <= LONGEST
        ? cardsInProse(text).map((card) => ({ card: { ...card, stats: statsOfNote(card) } }))
        : undefined,
    [text],
  );
  const result = files && typeof read !== 'number' ? read : undefined;
  const found = result?.ok ? result.value : undefined;
  const notes = useMemo(
    () =>
      found && (wantsLoose || found.notes.length === 0)
        ? [...found.notes, ...found.loose]
        : files
          ? found?.notes
          : typed,
    [files, found, typed, wantsLoose],
  );
  const mayBeCreatures = files
    ? notes?.some(({ card }) => card.stats) && !files.some(({ name }) => /\.zip$/i.test(name))
    : mentionsHitPoints(text);
  const close = () => (importing.value = undefined);
  const finish = () => {
    if (!files) setText(undefined);
    book.write(ANSWERS, undefined);
    close();
  };
  const readAs = (as?: 'creatures') => {
    if (!files) setText(undefined);
    importing.value = { as, isChosen: true, ...(files ? { files } : { text }) };
  };
  return (
    <Sheet
      title={notes?.length && notes.every(isOnlySheets) ? 'Bring in a character' : 'Keep as cards'}
      onClose={close}
    >
      {!files && (
        <TextField
          label="Paste your prep: each heading becomes a card"
          first={!pasted}
          rows={text ? 3 : 6}
          secret
          placeholder={EXAMPLE}
          limit={LONGEST}
          value={text}
          onInput={(typed) => diverts(typed, text) || take(typed)}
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
        {notes ? 'Ready' : files && !result && 'Reading…'}
      </p>
      {files && typeof read === 'number' && <ProgressBar label="Reading" done={read} />}
      {result?.ok === false && (
        <p class="bad" role="alert">
          {result.error.message}
        </p>
      )}
      {found && <LeftOut {...found} />}
      {!files && pictures > 0 && (
        <p class="hint mixed">
          Left out: {plural(pictures, 'picture')}. To keep a document’s pictures, import its file.
        </p>
      )}
      {notes && notes.length > 0 && (
        <Arrivals key={!files} notes={notes} fromFiles={!!files} quick={!!(pasted || files)} onKept={finish}>
          {found && found.notes.length > 0 && found.loose.length > 0 && (
            <Toggle checked={wantsLoose} onChange={setWantsLoose}>
              Make cards of {plural(found.loose.length, 'picture')} that no note uses
            </Toggle>
          )}
        </Arrivals>
      )}
      {(files || text) && (
        <div class="row wrap spread">
          {!found?.notes.some(({ sheets }) => sheets) && (
            <Button look="quiet" onClick={() => readAs()}>
              Read as tables instead
            </Button>
          )}
          {mayBeCreatures && (
            <Button look="quiet" onClick={() => readAs('creatures')}>
              Read as creatures instead
            </Button>
          )}
          <Button look="quiet" onClick={finish}>
            Discard
          </Button>
        </div>
      )}
    </Sheet>
  );
}

function LeftOut({ notes, faults, others }: ReadFiles) {
  return (
    <>
      {faults.length > 0 && (
        <p class="bad" role="alert">
          {plural(faults.length, 'file')} cannot be read{notes.length > 0 && '. The others can be kept'}.
        </p>
      )}
      {faults.length + others.length > 0 && (
        <Private what="what is left out">
          {faults.length > 0 && <LeftOutFiles files={faults} />}
          {others.length > 0 && (
            <p class="hint mixed">
              Left out, since only Markdown and pictures are read: {listedFew(others.map(withoutIds))}.
            </p>
          )}
        </Private>
      )}
    </>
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
        accept={folder ? undefined : '.md,.markdown,.txt,.zip,.json,.yaml,.yml,.png,.jpg,.jpeg,.webp,.gif,.avif'}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) importing.value = { as: 'cards', files: [...currentTarget.files] };
          currentTarget.value = '';
        }}
      />
    </>
  );
}
