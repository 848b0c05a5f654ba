import { actingFor, hostOnly, type Seat } from '../../model/actor';
import type { Board } from '../../model/campaign';
import { type Combatant, labelOf } from '../../model/fight';
import { knownAmong } from '../../model/people';
import { Refusal } from '../../result';
import { runningFight } from './rules/apply';
import type { Change } from './rules/change';
import type { StepReport } from './rules/news';
import { passTurn } from './rules/order';
import { publicMoment, whoseTurn } from './rules/turns';

const OPEN_TO_SEATS: Change['kind'][] = [
  'damage',
  'heal',
  'points',
  'max',
  'temp',
  'armour',
  'initiative',
  'condition',
  'cure',
  'down',
  'dead',
  'up',
];

const notInFight = () => new Refusal('not-in-fight', 'You play nobody in a fight. The host can give you a row.');

/** The row of someone who is still a secret is no seat's, so that no refusal tells of it. */
function rowsOf(board: Board, seat: Seat): Combatant[] {
  const people = knownAmong(board, seat.people);
  return board.fight?.order.filter((one) => actingFor({ people }, [one.person])) ?? [];
}

/** The row of that person of the seat's. A seat with one row need not say whose. */
export function ownRowOf(board: Board, seat: Seat, person: string | undefined): Combatant {
  const [own, another] = rowsOf(board, seat).filter((one) => person === undefined || one.person === person);
  if (!own) throw notInFight();
  if (another) throw new Refusal('which-row', 'You play several in this fight. Say which of them that is for.');
  return own;
}

/** That row, if the seat may make this change to it. */
export function allowed(board: Board, seat: Seat, person: string | undefined, change: Change): Combatant {
  const own = ownRowOf(board, seat, person);
  if (!OPEN_TO_SEATS.includes(change.kind) || ('secret' in change && change.secret)) throw hostOnly();
  return own;
}

/**
 * A hidden foe may be acting first. Refusing would betray it, so the GM is told that it was passed over.
 * With `person`, only their turn ends, so that a second press does not end that of the seat's next row.
 */
export function endOwnTurn(board: Board, seat: Seat, person: string | undefined): StepReport {
  const own = rowsOf(board, seat);
  if (own.length === 0) throw notInFight();
  const fight = runningFight(board);
  const seen = publicMoment(fight, knownAmong(board, seat.people));
  const acting = whoseTurn(fight);
  if (!own.some((one) => one.id === seen?.turn && (person === undefined || one.person === person))) {
    throw new Refusal('not-your-turn', 'It is not your turn.');
  }
  const { title, changes = [] } = passTurn(Object.assign(fight, seen));
  return {
    title,
    changes: acting && !own.includes(acting) ? [...changes, `Passed over: ${labelOf(acting)}`] : changes,
  };
}
