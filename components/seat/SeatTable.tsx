import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SeenTable } from '../../seats/guest/view';
import { accentOf } from '../game-kit/screens';
import { publicScreensOf } from '../games/public';
import { Button } from '../kit/Button';
import { Paused, PLAYERS_ADVICE } from '../kit/Paused';
import { PageNotices } from '../kit/Sheet';
import { widthIsAtLeast } from '../kit/width';
import { BetweenGames } from './BetweenGames';
import { isGame, Me, ownOf } from './Me';
import { Needs } from './Needs';
import { SeatHeader } from './SeatHeader';
import { SeatPrompt } from './SeatPrompt';
import { SeatStatus } from './SeatStatus';
import { Story } from './Story';
import type { SeatState } from './seat-state';
import type { StatusWords } from './status-words';
import { Table } from './Table';
import type { Visit } from './visit';
import './seat.css';

const TABS = ['Me', 'Table', 'Story', 'Dice'] as const;
type Tab = (typeof TABS)[number];

const hasTwoColumns = widthIsAtLeast(720);
const hasThreeColumns = widthIsAtLeast(1100);

interface SeatTableProps {
  visit: Visit;
  seat: SeatState;
  table: SeenTable;
  /** When the table was last seen, while it can only be read. */
  asOf?: number;
  words?: StatusWords;
}

/**
 * A seated player's page. What needs them, the latest result and the prompt are on every tab. A phone has one column,
 * a tablet sets the results beside Me or Table, and a wide window shows all three and gives the tab the most room.
 */
export function SeatTable({ visit, seat, table, asOf, words: status }: SeatTableProps) {
  const { projection, lobby, company, me, dialect } = table;
  const isLive = asOf === undefined;
  const words = isLive ? status : undefined;
  const tabs = TABS.filter((name) => isLive || name !== 'Dice');
  const [chosenTab, setTab] = useState<Tab>('Me');
  const tab = tabs.includes(chosenTab) ? chosenTab : 'Me';
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isLive && page.current) visit.readOnly.begin(page.current);
  }, [isLive]);
  const columns = hasThreeColumns.value ? 3 : hasTwoColumns.value ? 2 : 1;
  useLayoutEffect(() => visit.controls.follow(), []);
  // Whoever leaves a field or puts their phone down has paused, and a phone's timers stop.
  useEffect(() => {
    const { soon } = seat.sharing;
    const types = ['focusout', 'visibilitychange'];
    const paused = ({ type, target }: Event) =>
      (type !== 'focusout' || (target as Element).matches('.input, textarea')) && soon();
    for (const type of types) document.addEventListener(type, paused);
    return () => {
      for (const type of types) document.removeEventListener(type, paused);
    };
  }, [seat]);
  const showsMe = tab === 'Me' || columns === 3 || (columns === 2 && tab !== 'Table');
  const showsTable = tab === 'Table' || columns === 3;
  const trayOpen = tab === 'Dice' || (columns > 1 && tab !== 'Story');
  const [chosen, choose] = useState<string>();
  const all = ownOf(table);
  const open = all.find(({ id }) => id === chosen) ?? all[0];
  const showsGame = showsMe && isGame(open);
  const show = (id: string | undefined) => {
    choose(id);
    setTab('Me');
  };
  const ownNames = [...all, ...company.filter(({ id }) => id === me)].map(({ name }) => name);
  const screens = publicScreensOf(projection.game?.id);
  // A status can last for many minutes, and on a small phone it leaves no room for the sheet.
  const [folded, setFolded] = useState<string>();
  if (folded && !words) setFolded(undefined);
  const headline = words?.isPassing || words?.headline === folded ? words?.headline : undefined;
  // Most rolls change nothing but the results, and a phone should not draw the whole table again for those.
  const drawn = useMemo(
    () => ({
      header: (
        <SeatHeader seat={seat} onOpen={show} table={table} open={open} showsGame={showsGame} status={headline} />
      ),
      needs: <Needs seat={seat} projection={projection} showGame={showsGame ? undefined : () => show(undefined)} />,
      me: <Me visit={visit} seat={seat} table={table} open={open} onOpen={choose} />,
      table: showsTable && <Table visit={visit} table={table} isLive={isLive} />,
      prompt: (
        <SeatPrompt
          seat={seat}
          table={table}
          person={projection.seat?.sheets.find(({ id }) => id === open.id)?.id}
          trayOpen={trayOpen}
          showSheet={show}
        />
      ),
    }),
    [
      ...Object.entries(projection).flatMap((part) => (['results', 'recap'].includes(part[0]) ? [] : part)),
      lobby,
      company,
      me,
      dialect,
      tab,
      columns,
      chosen,
      headline,
      isLive,
    ],
  );
  return (
    <div
      ref={page}
      data-read-only={!isLive || undefined}
      class={`seat ${isGame(open) ? 'seat-in-game' : ''}`}
      data-tab={tab}
      data-columns={columns}
      style={accentOf(screens)}
    >
      {drawn.header}
      <main class="seat-body">
        <div class="seat-top stack">
          {isLive && projection.paused && <Paused advice={PLAYERS_ADVICE} />}
          <SeatStatus words={words} isFolded={headline !== undefined} fold={() => setFolded(words?.headline)} />
          {isLive && drawn.needs}
        </div>
        {drawn.table}
        <section
          class={`seat-me ${seat.parts.value.length === 0 ? 'seat-watching' : ''}`}
          aria-label="Me"
          hidden={!showsMe}
        >
          {drawn.me}
        </section>
        <Story
          seat={seat}
          results={projection.results}
          isStory={tab === 'Story'}
          ownNames={tab === 'Me' && columns === 1 && !isGame(open) ? ownNames : undefined}
        />
        <div class="seat-foot">
          {isLive ? drawn.prompt : <BetweenGames visit={visit} projection={projection} asOf={asOf} words={status} />}
          <PageNotices />
        </div>
      </main>
      <nav class="seat-tabs" aria-label="Screens" data-reads>
        {tabs.map((name) => (
          <Button key={name} look="quiet" aria-current={name === tab ? 'page' : undefined} onClick={() => setTab(name)}>
            {name}
          </Button>
        ))}
      </nav>
    </div>
  );
}
