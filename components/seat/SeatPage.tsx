import { useEffect, useErrorBoundary } from 'preact/hooks';
import { versionOf } from '../../engine/games/version';
import { listedFew, shortened } from '../../engine/words';
import { Drafts } from '../game-kit/drafts';
import { isKnownGame, publicScreensOf } from '../games/public';
import { Button } from '../kit/Button';
import { Pictures } from '../kit/Picture';
import { Joining } from './Joining';
import { isAwaited } from './Needs';
import { Porch } from './Porch';
import { SeatStatus } from './SeatStatus';
import { SeatTable } from './SeatTable';
import { nameOfPress } from './seat-state';
import { statusWords, versionWords } from './status-words';
import type { Visit } from './visit';
import { unreadWhispers } from './Whispers';

/** All of a player's page. */
export function SeatPage({ visit }: { visit: Visit }) {
  const view = visit.view.value;
  const seat = visit.seat.value;
  const { status, lobby, table, hostVersion = visit.version } = view;
  const newerHost = hostVersion.localeCompare(visit.version, 'en', { numeric: true }) > 0;
  const game = table?.projection.game;
  const screens = publicScreensOf(lobby?.game);
  const [fault, retry] = useErrorBoundary((error) => console.error(error));
  useEffect(() => void (fault && retry()), [table]);

  const ownVersion = versionOf(screens?.game ?? {});
  const isUnknown = game && !isKnownGame(game.id);
  const misfit = isUnknown || (game && screens && game.version !== ownVersion);
  const isMyTurn = status === 'seated' && table && isAwaited(table.projection);
  const isWhisperedTo = seat && table && unreadWhispers(seat, table.projection).length > 0;
  const news = [table?.projection.paused && 'Paused', isWhisperedTo && 'A whisper', isMyTurn && 'Your turn'];
  const title = [...news, lobby?.name ?? 'Sidetable'].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title;
  }, [title]);

  let words = misfit ? versionWords(isUnknown || game.version > ownVersion) : statusWords({ ...view, newerHost });
  if (fault) words ??= { headline: 'This page could not draw the game.', advice: 'It tries again at the next change.' };
  if (table && seat && !misfit && !fault && status !== 'other-protocol') {
    return (
      <Drafts.Provider key={table.projection.id} value={seat.book}>
        <Pictures.Provider value={visit.pictures}>
          <SeatTable visit={visit} seat={seat} table={table} words={words} />
        </Pictures.Provider>
      </Drafts.Provider>
    );
  }
  return (
    <Porch title={lobby?.name ?? 'Take a seat'} screens={screens}>
      <SeatStatus words={words} />
      {status !== 'removed' && <StillWaiting visit={visit} />}
      {lobby && !table && <Joining visit={visit} lobby={lobby} />}
      {status === 'removed' && <Button onClick={() => visit.startAfresh()}>Ask to join again</Button>}
    </Porch>
  );
}

/** After a reload there is no table, and so no control to show a wait on, until the host answers. */
function StillWaiting({ visit }: { visit: Visit }) {
  const names = visit.waiting.value.flatMap((press) => nameOfPress(press) ?? []);
  if (names.length === 0) return null;
  return <p class="hint">Waiting for the host: {listedFew(names.map((name) => `“${shortened(name, 40)}”`))}.</p>;
}
