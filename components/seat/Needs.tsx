import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { plainText } from '../../engine/markdown/tree';
import type { ProjectedCard } from '../../engine/views/projected-cards';
import type { Projection } from '../../engine/views/projection';
import { listed } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { Rules } from '../game-kit/HowToPlay';
import { publicScreensOf } from '../games/public';
import { Button, IconButton } from '../kit/Button';
import { copyText } from '../kit/copy';
import { Sheet } from '../kit/Sheet';
import { PictureButton, ZoomablePicture } from '../kit/ZoomablePicture';
import { useLatestPictures } from '../players/latest-pictures';
import { OwedSave } from '../players/OwedSave';
import { PublicCards } from '../players/PublicCards';
import { cardsOn } from '../players/PublicThings';
import { Knock } from './Knock';
import { LATE, lateSchema } from './late-words';
import { SeatCalls } from './SeatCalls';
import { SeatDice } from './SeatDice';
import { SeatRolls } from './SeatRolls';
import type { SeatState } from './seat-state';
import { unreadWhispers, Whispered } from './Whispers';

export function isAwaitedInGame({ game, seat }: Projection): boolean {
  return seat?.people.some(({ id }) => game?.situation?.waitsFor?.includes(id)) ?? false;
}

/** Whether the table waits for this seat, in any way. */
export function isAwaited(projection: Projection): boolean {
  const { people = [], wantedDice } = projection.seat ?? {};
  if (projection.seat?.calls?.some(({ asks }) => asks)) return true;
  return wantedDice !== undefined || people.some(({ row }) => row?.hasTurn || row?.owes) || isAwaitedInGame(projection);
}

interface NeedsProps {
  seat: SeatState;
  projection: Projection;
  /** Brings the game's own buttons into view. Absent while they are. */
  showGame?(): void;
}

/** Whatever needs the player, each with its button, the most pressing first. It lies above every tab. */
export function Needs({ seat, projection, showGame }: NeedsProps) {
  const { fight, game } = projection;
  const { people = [], wantedDice } = projection.seat ?? {};
  const acting = people.find(({ row }) => row?.hasTurn);
  const whose = people.length > 1 && acting?.row?.name;
  return (
    <section class="seat-needs stack" aria-label="For you" aria-live="polite">
      {wantedDice && <SeatDice seat={seat} wanted={wantedDice} />}
      {projection.seat?.calls && <SeatCalls seat={seat} calls={projection.seat.calls} isNamed={people.length > 1} />}
      {people.flatMap(({ id: person, row }) =>
        (row?.owes ?? []).slice(0, 1).map((owed) => (
          <div key={person} class="seat-need card">
            <OwedSave
              owed={owed}
              name={row?.name ?? ''}
              isNamed={people.length > 1}
              answer={(does) => seat.send('keepConcentration', { person, key: owed.key, does })}
            />
          </div>
        )),
      )}
      {/* It can fill the screen, so it comes after the rolls that the whole table waits for. */}
      <Whispered seat={seat} projection={projection} />
      {acting?.row && (
        <Need
          title="Your turn"
          below={<SeatRolls seat={seat} projection={projection} person={acting.id} row={acting.row} />}
          detail={[whose, fight?.round && `Round ${fight.round}`].filter(Boolean).join(' · ')}
        >
          <Button look="main" onClick={() => seat.send('passTurn', { person: acting.id })}>
            End my turn
          </Button>
        </Need>
      )}
      {showGame && isAwaitedInGame(projection) && (
        <Need title="Your move" detail={game?.situation?.next}>
          <Button look={acting ? 'plain' : 'main'} onClick={showGame}>
            Make my move
          </Button>
        </Need>
      )}
      <JustShown projection={projection} />
      <LateWords />
      {isAwaited(projection) && <Knock words="The table waits for you." />}
      <WhisperKnock seat={seat} projection={projection} />
    </section>
  );
}

function WhisperKnock({ seat, projection }: NeedsProps) {
  const { length } = unreadWhispers(seat, projection);
  return length > 0 ? <Knock key={length} words="You have a whisper." /> : null;
}

interface NeedProps {
  title: string;
  detail?: string;
  before?: ComponentChildren;
  below?: ComponentChildren;
  children: ComponentChildren;
}

function Need({ title, detail, before, below, children }: NeedProps) {
  return (
    <div class="seat-need card">
      <div class="row">
        {before}
        <div class="seat-need-words grow">
          <h2 class="truncate">{title}</h2>
          {detail && <p class="hint">{detail}</p>}
        </div>
        {children}
      </div>
      {below}
    </div>
  );
}

function LateWords() {
  const [late, setLate] = useDraft(LATE, [], lateSchema);
  if (late.length === 0) return null;
  const words = late.join('\n');
  return (
    <Need
      title="Not sent in time"
      detail="The game went on without this. Tell the host."
      below={<p class="seat-late">{words}</p>}
    >
      <Button onClick={() => copyText(words)}>Copy</Button>
      <IconButton label="Throw these words away" icon={X} onClick={() => setLate(undefined)} />
    </Need>
  );
}

const namesSchema = v.array(v.string());
const RULES = 'How to play';

const titleOf = ({ name, isPrivate }: ProjectedCard) => (isPrivate ? `For you: ${name}` : name);
/** A card that gains a picture while it is on show is news again. */
const keysOf = (card: ProjectedCard) => [titleOf(card), ...(card.pictures ?? [])];

/** What the host has put on the players' screens, until this player has read it or put it away. */
function JustShown({ projection }: { projection: Projection }) {
  const { display, game } = projection;
  const cards = cardsOn(projection);
  const [noticed, setNoticed] = useDraft('seat-noticed', [], namesSchema);
  const [reading, setReading] = useState<string[]>([]);
  const [looking, look] = useState<string>();
  const rules = display.rules ? publicScreensOf(game?.id)?.game : undefined;
  const others = display.rules && game ? [RULES] : [];
  const shown = [...cards.flatMap(keysOf), ...others];
  const isNew = (key: string) => !noticed.includes(key);
  const newCards = cards.filter((card) => keysOf(card).some(isNew));
  const news = [...newCards.map(titleOf), ...others.filter(isNew)];
  const open = shown.filter((name) => reading.includes(name));
  const cardWith = (hash?: string, among = cards) => among.find(({ pictures }) => hash && pictures?.includes(hash));
  const looked = cardWith(looking);
  // What has been put away is news again when it is next shown.
  useEffect(() => {
    if (noticed.some((key) => !shown.includes(key))) setNoticed(noticed.filter((key) => shown.includes(key)));
    if (open.length < reading.length) setReading(open);
    if (!looked) look(undefined);
  });
  const only = news.length === 1 ? newCards[0] : undefined;
  const latestFirst = useLatestPictures(cards).current;
  const hash = latestFirst.find(isNew) ?? latestFirst.find((each) => cardWith(each, newCards));
  const pictured = cardWith(hash, newCards);
  const isRead = only && (only.text.length === 0 || !isNew(titleOf(only)));
  const isLook = isRead && only.pictures && only.pictures.filter(isNew).length <= 1;
  const see = () => {
    if (!hash || !pictured) return;
    setNoticed([...new Set([...noticed, hash, ...(pictured.text.length > 0 ? [] : [titleOf(pictured)])])]);
    look(hash);
  };
  // Whoever has one map open is taken to the next, as the players' view is.
  useLayoutEffect(() => {
    if (looked && hash === latestFirst[0]) see();
  }, [latestFirst[0]]);
  const openCards = cards.filter((card) => open.includes(titleOf(card)));
  const finish = () => {
    setNoticed([...new Set([...noticed, ...open, ...openCards.flatMap(keysOf)])]);
    setReading([]);
  };
  return (
    <>
      {news.length > 0 && (
        <Need
          title={listed(news)}
          detail={(only && plainText(only.text).slice(0, 200)) || 'The host is showing this.'}
          before={pictured && hash && <PictureButton hash={hash} alt={pictured.name} onOpen={see} />}
        >
          <Button aria-haspopup="dialog" onClick={() => (isLook ? see() : setReading(news))}>
            {isLook ? 'Look' : 'Read'}
          </Button>
          <IconButton label="Leave it on the table" icon={X} onClick={() => setNoticed(shown)} />
        </Need>
      )}
      {news.map((title) => (
        <Knock key={title} words={`Just shown: ${title}`} />
      ))}
      {open.length > 0 && (
        <Sheet title="Shown to you" onClose={finish}>
          {openCards.length > 0 && <PublicCards cards={openCards} />}
          {rules && open.includes(RULES) && <Rules about={rules} />}
        </Sheet>
      )}
      {looking && looked && (
        <Sheet title={looked.name} class="sheet-picture" onClose={() => look(undefined)}>
          <ZoomablePicture key={looking} hash={looking} alt={looked.name} takesFocus />
        </Sheet>
      )}
    </>
  );
}
