import { useEffect, useErrorBoundary } from 'preact/hooks';
import { versionOf } from '../../engine/games/version';
import { Drafts } from '../game-kit/drafts';
import { isKnownGame, publicScreensOf } from '../games/public';
import { Button } from '../kit/Button';
import { Pictures } from '../kit/Picture';
import { Joining } from './Joining';
import { LeaveButton } from './Leave';
import { isAwaited } from './Needs';
import { Porch } from './Porch';
import { SeatStatus } from './SeatStatus';
import { SeatTable } from './SeatTable';
import { StillWaiting } from './StillWaiting';
import { statusWords, versionWords } from './status-words';
import type { Visit } from './visit';
import { unreadWhispers } from './Whispers';

/** All of a player's page. */
export function SeatPage({ visit }: { visit: Visit }) {
  const view = visit.view.value;
  const seat = visit.seat.value;
  const { status, lobby, table, asOf, hostVersion = visit.version } = view;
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
  const title = [...(asOf === undefined ? news : []), lobby?.name ?? 'Sidetable'].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title;
  }, [title]);

  // What an earlier page kept may not fit this one, and says nothing of the host's version.
  const isFromHost = asOf === undefined;
  let words =
    misfit && isFromHost ? versionWords(isUnknown || game.version > ownVersion) : statusWords({ ...view, newerHost });
  if (fault) words ??= { headline: 'This page could not draw the game.', advice: 'It tries again at the next change.' };
  if (table && seat && !misfit && !fault && status !== 'other-protocol') {
    return (
      <Drafts.Provider key={table.projection.id} value={seat.book}>
        <Pictures.Provider value={visit.pictures}>
          <SeatTable visit={visit} seat={seat} table={table} asOf={asOf} words={words} />
        </Pictures.Provider>
      </Drafts.Provider>
    );
  }
  return (
    <Porch title={lobby?.name ?? 'Take a seat'} screens={screens}>
      <SeatStatus words={words} />
      {status !== 'removed' && <StillWaiting visit={visit} />}
      {visit.hasLeft.value && <p role="status">You have left this table. This device keeps nothing of it.</p>}
      {table && <LeaveButton visit={visit} />}
      {lobby && !table && <Joining visit={visit} lobby={lobby} />}
      {status === 'removed' && <Button onClick={() => visit.startAfresh()}>Ask to join again</Button>}
    </Porch>
  );
}
