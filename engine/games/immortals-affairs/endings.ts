import { present } from '../../values';
import type { Turn } from '../turn';
import { owing } from './dream';
import { type EndingId, isOpen, isUnsettled, LAST_EVENT, type State, type Step, stepOf } from './state';

export const ENDING_WORDS = {
  positive: {
    title: 'A peaceful death',
    tone: 'good',
    text: 'All five affairs are settled. Tell the last hour together: where is it spent, and what does Mother Nature keep of this life?',
  },
  mixed: {
    title: 'Peace, with doubts',
    tone: 'mixed',
    text: 'Nothing is left to do, but not all was put right. Tell the last hour together: which doubt stays to the end?',
  },
  negative: {
    title: 'A death with regrets',
    tone: 'bad',
    text: 'Time ran out with an affair still to play. Tell the last hour together: what was never said, and who waits for it still?',
  },
} as const;

export const JUST_IN_TIME =
  'The fifth World Event came a moment too late: the last affair was over. It cost only the last dream.';

/** Time has run out, and found nothing left to cut short. */
export function isJustInTime({ affairs, events }: State): boolean {
  return events.length >= LAST_EVENT && !affairs.some(isOpen);
}

export function settle(state: State, turn: Turn): void {
  const before = state.phase;
  const step = dueStep(state);
  if (before.name === 'event') {
    before.step = step;
    return;
  }
  const ending = endingAt(state, step);
  state.phase = ending ? { name: 'ended', ending, step } : step;
  if (ending === (before.name === 'ended' ? before.ending : undefined)) return;
  if (ending) {
    const { title: outcome, tone } = ENDING_WORDS[ending];
    turn.tell({ title: 'The end', outcome, tone, changes: isJustInTime(state) ? [JUST_IN_TIME] : [] });
  } else turn.tell({ title: 'The ending is lifted', outcome: 'There is still time' });
}

/** An affair that is over leads to its dream, however it came to be over; one opened again is played on. */
function dueStep(state: State): Step {
  const now = stepOf(state);
  const step = now.name === 'gift' && !state.affairs.some(isUnsettled) ? owing([], now.interrupts) : now;
  if (!('affair' in step)) return step;
  return isOpen(present(state.affairs[step.affair]))
    ? { name: 'affair', affair: step.affair }
    : { ...step, name: 'dream' };
}

/** Ruling: the last affair gets its dream too, but the fifth World Event cancels a dream. */
function endingAt({ affairs, events }: State, step: Step): EndingId | undefined {
  const timeIsUp = events.length >= LAST_EVENT;
  if (affairs.some(isOpen)) return timeIsUp ? 'negative' : undefined;
  if (!timeIsUp && step.name !== 'choosing') return undefined;
  return affairs.some(isUnsettled) ? 'mixed' : 'positive';
}
