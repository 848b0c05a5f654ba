import { type Entry, headline, stands } from '../../engine/model/entry';
import { openViewOf } from '../../engine/model/entry-view';
import { plural } from '../../engine/words';
import { accentOf } from '../game-kit/screens';
import { isVeiled } from '../journal/is-veiled';
import { Paused, paused } from '../kit/Paused';
import { Veil } from '../kit/Veil';
import { latestEntries } from '../store/mirror';
import { openGame } from '../store/open-game';
import { unreadCount } from '../whispers/lazy';
import { FoldAndClose, Grip } from './Controls';

function Result({ entry }: { entry: Entry }) {
  const { outcome, rows, narration, changes } = openViewOf(entry);
  const gist = outcome || rows?.map((row) => row.text).join(' · ') || narration || changes?.[0];
  return (
    <p class="pill-result grow" title={gist}>
      {gist && <span class="hint truncate">{headline(entry)}</span>}
      <span class={`display truncate ${entry.tone ?? ''}`}>{gist ?? headline(entry)}</span>
    </p>
  );
}

function LastResult({ entry }: { entry: Entry }) {
  if (!isVeiled(entry)) return <Result entry={entry} />;
  return (
    <>
      <Veil what="the last result">
        <Result entry={entry} />
      </Veil>
      <span class="pill-veiled hint">Veiled</span>
    </>
  );
}

export function Pill() {
  const entry = latestEntries.value.findLast(stands);
  const open = openGame.value;
  const glance = open?.state && open.screens.game.situation(open.screens.game.playersView(open.state)).glance;
  const unread = unreadCount.value;
  const note = unread > 0 ? plural(unread, 'whisper') : glance;
  return (
    <main class="pill row" style={accentOf(open?.screens)}>
      <h1 class="unseen">Sidetable</h1>
      <Grip folded />
      {paused.value ? (
        <Paused />
      ) : (
        <>
          <div class="row grow" role="status">
            {entry ? <LastResult key={entry.at} entry={entry} /> : <span class="display">Sidetable</span>}
          </div>
          {note && <span class={`pill-glance truncate ${unread > 0 ? 'pill-unread' : 'accent'}`}>{note}</span>}
        </>
      )}
      <FoldAndClose folded />
    </main>
  );
}
