import { MessageCircle, Reply, VenetianMask, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { EntryView } from '../../engine/model/entry-view';
import { TEXT_LIMIT } from '../../engine/schemas';
import { checksum, oncePer } from '../../engine/values';
import type { Projection } from '../../engine/views/projection';
import { useDraft } from '../game-kit/drafts';
import { EntryBody } from '../game-kit/EntryBody';
import { Button, IconButton } from '../kit/Button';
import { Form } from '../kit/Form';
import { PopoverButton } from '../kit/Popover';
import { Sheet } from '../kit/Sheet';
import { Switch } from '../kit/Switch';
import { TextField } from '../kit/TextField';
import { IN_SECRET, type SeatState } from './seat-state';
import './whispers.css';

const WORDS = 'seat-whisper';
const READ = 'seat-whispers-read';
const keysSchema = v.array(v.string());

/** One that the host has reworded is news again. */
const keyOf = oncePer(({ at, title, outcome, narration }: EntryView) =>
  checksum(JSON.stringify([at, title, outcome, narration])),
);

const receivedIn = ({ seat }: Projection) =>
  seat?.whispers?.latest.filter(({ whisper }) => whisper === 'received') ?? [];

/** Oldest first. */
export function unreadWhispers(seat: SeatState, projection: Projection): EntryView[] {
  const read = seat.drafts.read(READ, keysSchema) ?? [];
  return receivedIn(projection)
    .filter((entry) => !read.includes(keyOf(entry)))
    .reverse();
}

function Said({ entry }: { entry: EntryView }) {
  return (
    <div class="seat-whispered">
      {entry.kind !== 'note' && <p class="hint">{entry.title}</p>}
      <EntryBody told={entry} readOnly />
    </div>
  );
}

/** What the host has whispered, until this player has answered it or put it away. */
export function Whispered({ seat, projection }: { seat: SeatState; projection: Projection }) {
  const [answering, setAnswering] = useState<EntryView[]>();
  const unread = unreadWhispers(seat, projection);
  const putAway = (entries: readonly EntryView[]) => {
    const stillUnread = unread.map(keyOf).filter((key) => !entries.map(keyOf).includes(key));
    seat.drafts.write(
      READ,
      receivedIn(projection)
        .map(keyOf)
        .filter((key) => !stillUnread.includes(key)),
    );
  };
  return (
    <>
      {unread.length > 0 && (
        <section class="seat-need seat-whisper card" aria-label="Whisper">
          <div class="row">
            <h2 class="grow">{unread.length > 1 ? `${unread.length} whispers` : `The ${seat.host.value} whispers`}</h2>
            <Button icon={Reply} aria-haspopup="dialog" onClick={() => setAnswering(unread)}>
              Reply
            </Button>
            <IconButton label="Leave it in the story" icon={X} onClick={() => putAway(unread)} />
          </div>
          {unread.map((entry, place) => (
            <Said key={place} entry={entry} />
          ))}
        </section>
      )}
      {answering && (
        <WhisperSheet
          seat={seat}
          about={answering}
          onSent={() => putAway(answering)}
          onClose={() => setAnswering(undefined)}
        />
      )}
    </>
  );
}

interface WhisperSheetProps {
  seat: SeatState;
  /** What it answers. */
  about?: readonly EntryView[];
  onSent?(): void;
  onClose(): void;
}

function WhisperSheet({ seat, about = [], onSent, onClose }: WhisperSheetProps) {
  const [text, setText] = useDraft(WORDS, '');
  const host = seat.host.value;
  const submit = async () => {
    if (!(await seat.send('whisper', { text }, { topics: [WORDS], asOf: seat.drafts.now() })).ok) return;
    onSent?.();
    onClose();
  };
  return (
    <Sheet title={`Whisper to the ${host}`} onClose={onClose}>
      {about.map((entry, place) => (
        <Said key={place} entry={entry} />
      ))}
      <Form onSubmit={submit}>
        <TextField label="Your words" first rows={3} limit={TEXT_LIMIT} value={text} onInput={setText} />
        <p class="hint">Only you and the {host} will see it. Players cannot whisper to each other.</p>
        <Button look="main" type="submit">
          Whisper it
        </Button>
      </Form>
    </Sheet>
  );
}

/** The way for a thumb to what `/w gm` and `/gr` do. */
export function ForHostAlone({ seat }: { seat: SeatState }) {
  const [isWriting, setWriting] = useState(false);
  const [inSecret, setInSecret] = useDraft(IN_SECRET, false);
  const host = seat.host.value;
  return (
    <>
      <PopoverButton
        look="icon"
        class={inSecret ? 'seat-alone seat-in-secret' : 'seat-alone'}
        icon={inSecret ? VenetianMask : MessageCircle}
        label={`For the ${host} alone`}
      >
        {(close) => (
          <>
            <Button
              look="item"
              icon={MessageCircle}
              aria-haspopup="dialog"
              onClick={() => {
                close();
                setWriting(true);
              }}
            >
              Whisper to the {host}
            </Button>
            <div class="seat-alone-switch">
              <Switch
                label={`Roll for the ${host} alone`}
                hint="Your dice and your sheet’s rolls, but not calls or a game’s moves."
                checked={inSecret}
                onChange={(isOn) => {
                  setInSecret(isOn || undefined);
                  close();
                }}
              />
            </div>
          </>
        )}
      </PopoverButton>
      {isWriting && <WhisperSheet seat={seat} onClose={() => setWriting(false)} />}
    </>
  );
}
