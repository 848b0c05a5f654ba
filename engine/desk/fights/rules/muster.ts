import type { Board } from '../../../model/campaign';
import type { Dialect } from '../../../model/dialect';
import { asFailure } from '../../../result';
import { type Entrant, lackOfRoom } from './joining';
import { ROSTER_EXAMPLE, readRoster } from './roster';
import { withParty } from './with-party';

interface Muster {
  named: Entrant[];
  absent: Entrant[];
  problem?: string;
}

/** Who a line names, and who of the party it leaves out. */
export function muster(line: string, board: Board, dialect: Dialect): Muster {
  try {
    return withParty(readRoster(line, dialect), board);
  } catch (thrown) {
    return { named: [], absent: withParty([], board).absent, problem: asFailure(thrown).error.message };
  }
}

/** Why these cannot come in, if they cannot. */
export function obstacle(entrants: readonly Entrant[], { fight }: Board): string | undefined {
  if (entrants.length === 0) return `Name who ${fight ? 'joins' : 'fights'}, as in ${ROSTER_EXAMPLE}.`;
  return lackOfRoom(entrants, fight);
}
