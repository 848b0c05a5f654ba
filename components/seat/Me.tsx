import { useComputed } from '@preact/signals';
import { isDeskPerson } from '../../engine/model/people';
import { NEWCOMER, OLD_SEAT } from '../../engine/protocol/seats';
import type { SeenTable } from '../../seats/guest/view';
import { publicScreensOf } from '../games/public';
import { MakeCharacter } from '../sheet/MakeCharacter';
import { SheetView } from '../sheet/SheetView';
import { Joining } from './Joining';
import { SeatGame } from './SeatGame';
import { RowChip, SeatRow } from './SeatRow';
import type { SeatState } from './seat-state';
import type { Visit } from './visit';

const GAME = 'the game';
const NEW = 'a new character';

/** One of the things that Me can show. Its id is a person's, unless it is the game or a character yet to be made. */
export interface Own {
  id: string;
  name: string;
}

/** The game, the seat's characters with or without a sheet, and then the sheets that it shares. There is always one. */
export function ownOf({ projection: { game, ruleset, seat }, company, me }: SeenTable): [Own, ...Own[]] {
  const { sheets = [] } = seat ?? {};
  const plays = company.find(({ id }) => id === me)?.plays ?? [];
  // A game has screens of its own for its parts, so they are offered a sheet only if a ruleset is played beside it.
  const mayHaveSheet = (id: string) =>
    !game || (ruleset && (isDeskPerson(id) || game.parts.some((part) => part.id === id)));
  const sheetless = plays.filter(({ id }) => mayHaveSheet(id) && !sheets.some((sheet) => sheet.id === id));
  const shared = sheets.filter(({ sharedBy }) => sharedBy);
  const characters = [...sheets.filter(({ sharedBy }) => !sharedBy), ...sheetless];
  if (game) return [{ id: GAME, name: publicScreensOf(game.id)?.game.name ?? 'The game' }, ...characters, ...shared];
  const [first = { id: NEW, name: 'New character' }, ...others] = characters;
  return [first, ...others, ...shared];
}

export const isGame = ({ id }: Own) => id === GAME;

interface SeatProps {
  visit: Visit;
  seat: SeatState;
  table: SeenTable;
}

interface MeProps extends SeatProps {
  open: Own;
  onOpen(id: string | undefined): void;
}

/** What is the player's own: their characters, their part in the game, and their rows in a fight. */
export function Me({ open, onOpen, ...props }: MeProps) {
  const { seat, table } = props;
  const { projection, company, me } = table;
  const sheet = seat.sheets.value.find(({ id }) => id === open.id);
  const above = (
    <>
      {!seat.isReadOnly.value && <Watching {...props} />}
      {projection.seat?.people.map(({ id, row }) => {
        const isOnSheet = seat.rollers.value.some((other) => other.id === id) && !isGame(open);
        return (
          row &&
          !isOnSheet && (
            <SeatRow key={id} seat={seat} person={id} row={row} folded={sheet !== undefined || isGame(open)} />
          )
        );
      })}
    </>
  );
  const player = company.find(({ id }) => id === me)?.name;
  if (isGame(open)) return <SeatGame seat={seat} projection={projection} player={player} above={above} />;
  const access = seat.accessTo(open.id);
  const row = projection.seat?.people.find(({ id }) => id === open.id)?.row;
  return (
    <div key={open.id} class="scroller stack">
      {projection.broken && <p role="alert">This campaign’s game cannot be shown. The host’s panel says why.</p>}
      {above}
      <h2 class={sheet ? 'unseen' : undefined}>
        {sheet ? 'Sheet' : open.id === NEW ? 'Make your character' : `${open.name} has no sheet yet`}
      </h2>
      {access ? (
        <SheetView
          access={access}
          takeBack={sheet?.takeBack}
          lead={row && <RowChip seat={seat} person={open.id} row={row} />}
        />
      ) : seat.isReadOnly.value ? (
        <p class="hint">
          {sheet ? 'This device does not have its rules yet.' : 'You can make one when the host is back.'}
        </p>
      ) : (
        <>
          <Making seat={seat} person={open.id === NEW ? undefined : open} onMade={onOpen} />
          <p class="hint">If you have one written down, paste it into the prompt.</p>
        </>
      )}
    </div>
  );
}

interface MakingProps {
  seat: SeatState;
  /** Someone whom the seat plays already. */
  person?: Own;
  onMade(person: string | undefined): void;
}

export function Making({ seat, person, onMade }: MakingProps) {
  const ruleset = seat.ruleset.value;
  if (!ruleset) return <p role="status">Fetching the rules from the host…</p>;
  return (
    <MakeCharacter
      ruleset={ruleset}
      person={person}
      send={(command, input) => seat.send(command, input)}
      onMade={(made) => onMade(person?.id ?? seat.sheets.peek().find(({ name }) => name === made)?.id)}
    />
  );
}

function whyWatching(askedFor: string, { company, lobby }: SeenTable): string | undefined {
  if ([NEWCOMER, OLD_SEAT].includes(askedFor) || lobby.free.some(({ id }) => id === askedFor)) return undefined;
  for (const { name, plays } of company) {
    const part = plays.find(({ id }) => id === askedFor);
    if (part) return `${name} plays ${part.name} already, so you are watching.`;
  }
  return 'The part that you asked for is no longer free, so you are watching.';
}

/** For a seat that plays nobody: why not, and how to ask for a part. */
function Watching({ visit, seat, table }: SeatProps) {
  const { projection, lobby, company, me } = table;
  const askedFor = useComputed(() => visit.view.value.askedFor).value;
  // The company leaves out a character whom the game has dropped.
  const plays = company.find(({ id }) => id === me)?.plays ?? [];
  if (plays.some(({ id }) => !projection.game || seat.parts.value.some((part) => part.id === id))) return null;
  const why = askedFor !== undefined && whyWatching(askedFor, table);
  return (
    <>
      {why && (
        <p class="card" role="status">
          {why}
        </p>
      )}
      {(lobby.free.length > 0 || lobby.newcomer !== undefined) && (
        <details class="card seat-fold">
          <summary>{projection.game ? 'You are watching. Take a part' : 'Play someone who is here already'}</summary>
          <Joining visit={visit} lobby={lobby} />
        </details>
      )}
    </>
  );
}
