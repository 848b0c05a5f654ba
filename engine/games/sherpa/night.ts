import * as v from 'valibot';
import { movesOf } from '../contract';
import { plainValue } from '../maybe-secret';
import type { Moment, Turn } from '../turn';
import { asCounted } from './character';
import type { State } from './state';
import { veiledFor, veiledRefusal } from './unseen';

function lowPurses(state: State) {
  return [state.gm, ...state.cast].filter(({ luck, allowance }) => luck < allowance);
}

export function refillIsDue(state: State, { night }: Moment): boolean {
  return night > state.night && lowPurses(state).length > 0;
}

/** Ruling: a refill never takes away tokens that were awarded on top. */
function refill(state: State): void {
  for (const purse of lowPurses(state)) purse.luck = purse.allowance;
  state.gm.spentUnseen = undefined;
}

function tellRefill(turn: Turn): void {
  turn.tell({ title: 'A new game night', outcome: 'Luck refills', tone: 'good' });
}

const bareMove = movesOf<State>();

/** Any move refills the luck if it is a game night's first, and is the GM's alone if it names an unseen NPC. */
export const move: typeof bareMove = (definition) =>
  bareMove({
    ...definition,
    play(context) {
      const { state, input, turn } = context;
      const due = refillIsDue(asCounted(state), turn);
      if (turn.night > state.night) refill(state);
      state.night = turn.night;
      const refusal = definition.play({ ...context, turn: veiledFor(state, input, turn) });
      const last = state.lastAction && plainValue(state.lastAction);
      if (due && last && !definition.prepares) last.refilled = true;
      if (due || (turn.move === 'reroll' && last?.refilled)) tellRefill(turn);
      return refusal && (veiledRefusal(state, input, refusal.error) ?? refusal);
    },
  });

export const newNight = bareMove({
  name: 'Begin a new game night',
  during: ['playing', 'closed'],
  input: v.object({}),
  offers: ({ state }) => (lowPurses(state).length > 0 ? [{ label: 'New game night: refill luck', input: {} }] : []),
  play({ state, turn }) {
    refill(state);
    state.night = turn.night;
    tellRefill(turn);
  },
});
