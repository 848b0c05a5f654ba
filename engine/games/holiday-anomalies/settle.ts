import { isSecretValue } from '../maybe-secret';
import type { Turn } from '../turn';
import { disclose } from './mission';
import { isShowdown, openContainment } from './scene';
import { MAX_CHAOS, type State } from './state';

const AMENDING = ['keep', 'rearrange'];
const ENDING_A_PHASE = ['endInvestigation', 'endContainment', 'debrief', 'nextMission'];

export function settle(state: State, turn: Turn): void {
  const { phase } = state;
  const amends = AMENDING.includes(turn.move);
  const secret = turn.secret || (amends && isSecretValue(state.lastAction));
  // A correction is not the next move.
  if (turn.move !== 'act' && turn.move !== 'correct') {
    state.lastAction = undefined;
    if (!amends) state.answer = undefined;
  }
  if (ENDING_A_PHASE.includes(turn.move)) state.failedInvention = undefined;
  if (phase.name === 'containment' && !isShowdown(phase)) {
    phase.lastActionTaken = [];
    state.mission.lastRolls = undefined;
  }
  if (phase.name === 'investigation' && phase.chaos === MAX_CHAOS) meltDown(state, turn, secret);
}

function meltDown(state: State, turn: Turn, secret: boolean): void {
  state.mission.clues = 'meltdown';
  // Ruling: a meltdown earns no reward.
  state.phase = openContainment([]);
  state.failedInvention = undefined;
  state.answer = undefined;
  const cause = disclose(state, 'meltdown', secret);
  const revealed = cause.narration ? [secret ? 'The cause is the GM’s to reveal' : 'The cause is revealed'] : [];
  turn.tell({
    title: 'Chaos reaches 10',
    outcome: 'Reality melts down',
    tone: 'bad',
    changes: [...revealed, 'The team wakes in the middle of Containment, at Chaos 0'],
    ...cause,
  });
}
