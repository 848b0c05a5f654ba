import { refuse } from '../../result';
import type { Turn } from '../turn';
import { find } from './character';
import type { State } from './state';

/** Every way in which a move's input names a character. */
interface Naming {
  who?: number;
  actor?: { who: number };
  opponent?: { who: number };
  target?: number;
}

export function unseenIn(state: State, { who, actor, opponent, target }: Naming) {
  return [who, actor?.who, opponent?.who, target].map((id) => find(state, id)).find((character) => character?.unseen);
}

export function inSecret(turn: Turn): Turn {
  return {
    ...turn,
    secret: true,
    die: (batch) => turn.die({ ...batch, secret: true }),
    tell: (entry) => turn.tell({ ...entry, audience: 'gm' }),
  };
}

export function veiledFor(state: State, input: unknown, turn: Turn): Turn {
  return unseenIn(state, input as Naming) ? inSecret(turn) : turn;
}

/** These refusals quote a card: a name, a wound, or a price that follows from a level. */
const TELLING = ['out-of-action', 'no-skill', 'no-luck', 'dead'];

/** A refusal shows on the host's screen, which may be shared. */
export function veiledRefusal(state: State, input: unknown, { code }: { code: string }) {
  if (!TELLING.includes(code) || !unseenIn(state, input as Naming)) return undefined;
  return refuse(code, 'A card rules that out. Look at the hidden NPC’s, and at that of whoever is against them.');
}
