import { useMemo } from 'preact/hooks';
import type { GuestView } from '../../seats/guest/view';
import { accentOf } from '../game-kit/screens';
import { publicScreensOf } from '../games/public';
import { PageNotices } from '../kit/Sheet';
import { hasThings } from '../players/PublicThings';
import { SeatHeader } from './SeatHeader';
import { SeatPrompt } from './SeatPrompt';
import { SeatResults } from './SeatResults';
import { SeatStage } from './SeatStage';
import { SeatStatus } from './SeatStatus';
import type { SeatState } from './seat-state';
import type { StatusWords } from './status-words';
import type { Visit } from './visit';
import './seat.css';

/** As in the style sheet. */
const WIDE = '(min-width: 820px)';

interface SeatTableProps {
  visit: Visit;
  seat: SeatState;
  table: NonNullable<GuestView['table']>;
  words?: StatusWords;
  isMyTurn: boolean;
}

export function SeatTable({ visit, seat, table, words, isMyTurn }: SeatTableProps) {
  const { projection, company, me, dialect } = table;
  const own = company.find(({ id }) => id === me);
  // Most rolls change nothing but the results, and a phone should not draw the whole table again for those.
  const { results, ...rest } = projection;
  const [header, stage, prompt] = useMemo(
    () => [
      <SeatHeader key="header" seat={seat} table={table} isMyTurn={isMyTurn} />,
      <SeatStage key="stage" visit={visit} seat={seat} table={table} player={own?.name} />,
      <SeatPrompt key="prompt" seat={seat} dialect={dialect} trayOpen={!projection.game || matchMedia(WIDE).matches} />,
    ],
    [...Object.values(rest), table.lobby, company, me, dialect, isMyTurn],
  );
  return (
    <div
      class={`seat ${projection.game || projection.broken || hasThings(projection) ? '' : 'seat-bare'}`}
      style={accentOf(publicScreensOf(projection.game?.id))}
    >
      {header}
      <main class="seat-body">
        <SeatStatus words={words} />
        {stage}
        <SeatResults results={results} />
        {prompt}
        <PageNotices />
      </main>
    </div>
  );
}
