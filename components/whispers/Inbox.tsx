import { Check, Reply } from 'lucide-preact';
import { GM_ONLY } from '../../engine/model/audience';
import type { Entry } from '../../engine/model/entry';
import { openViewOf } from '../../engine/model/entry-view';
import { isWhisperedNote } from '../../engine/model/whisper';
import type { TableStatus } from '../../engine/protocol/seats';
import { plural } from '../../engine/words';
import { EntryBody } from '../game-kit/EntryBody';
import { Button, IconButton } from '../kit/Button';
import { mayShow, Private } from '../kit/Veil';
import { send, sendToCampaign } from '../store/send';
import { whisperTo } from '../store/whispering-to';
import { useUnread } from './use-unread';
import './whispers.css';

const markRead = (entries: readonly Entry[]) =>
  sendToCampaign('readWhispers', { entries: entries.map(({ number }) => number) });

export function Said({ entry }: { entry: Entry }) {
  return (
    <div class="whisper-said">
      <p>
        <b>{entry.readers?.[0]}</b>{' '}
        <span class="hint">{isWhisperedNote(entry) ? 'whispers' : `rolls for you alone: ${entry.title}`}</span>
      </p>
      <EntryBody told={openViewOf(entry)} readOnly />
    </div>
  );
}

/** The oldest whisper that the host has yet to read. It stays until it is answered or marked as read. */
export function Inbox() {
  const unread = useUnread();
  const [entry] = unread;
  return (
    <section class="whisper-inbox" aria-label="Whispers to you" aria-live="polite">
      {entry && (
        <div key={entry.number} class="card row">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes the focus */}
          <div class={mayShow(GM_ONLY) ? 'whisper-words grow' : 'whisper-words grow row wrap'} tabIndex={0}>
            <Private what="the whisper" instead={<b>A whisper for you</b>}>
              <Said entry={entry} />
            </Private>
          </div>
          <div class="whisper-buttons">
            <div class="row">
              <Button look="chip" icon={Reply} aria-haspopup="dialog" onClick={() => whisperTo(entry.to)}>
                Reply
              </Button>
              <IconButton label="Mark as read" icon={Check} onClick={() => markRead([entry])} />
            </div>
            {unread.length > 1 && (
              <Button look="quiet" title="They stay in the journal" onClick={() => markRead(unread)}>
                Mark all {unread.length} read
              </Button>
            )}
          </div>
        </div>
      )}
    </section>
  );
}

export function Elsewhere({ table: { campaign, name, unread = 0 } }: { table: TableStatus }) {
  return (
    <div class="whisper-inbox" role="status">
      <div class="card row">
        <b class="grow">
          {plural(unread, 'whisper')} for you in {name}
        </b>
        <Button look="chip" onClick={() => send('openCampaign', { campaign })}>
          Go there
        </Button>
      </div>
    </div>
  );
}
