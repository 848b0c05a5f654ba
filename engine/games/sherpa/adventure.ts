import * as v from 'valibot';
import { nameSchema } from '../../schemas';
import { listed } from '../../words';
import type { Turn } from '../turn';
import { standingCalls } from './calls';
import { inSight, livingParty, owesDeathRoll, partyOf } from './character';
import { move } from './night';
import { minutesToReroll } from './powers';
import { callWords } from './questions';
import { CLOSINGS, type State } from './state';

export const CLOSING_WORDS = {
  triumph: { title: 'A triumph', tone: 'good' },
  mixed: { title: 'Won at a price', tone: 'mixed' },
  defeat: { title: 'A defeat', tone: 'bad' },
} as const;
export const FALLEN = 'The party has fallen';

export function countOf({ pastAdventures }: Pick<State, 'pastAdventures'>): string {
  return `Adventure ${pastAdventures.length + 1}`;
}

export function tellOpening(state: State, turn: Turn): void {
  const changes = [`Setting out: ${listed(livingParty(state).map(({ name }) => name))}`];
  const count = countOf(state);
  turn.tell({ title: count === state.title ? 'A new adventure' : count, outcome: state.title, changes });
}

export function untitledAdventure(state: State): string {
  return `Adventure ${state.pastAdventures.length + 2}`;
}

export const close = move({
  name: 'Close the adventure',
  during: ['playing'],
  input: v.object({ closing: v.picklist(CLOSINGS) }),
  offers: () =>
    CLOSINGS.map((closing) => ({
      label: `Close the adventure: ${CLOSING_WORDS[closing].title.toLowerCase()}`,
      input: { closing },
    })),
  play({ state, input: { closing }, turn }) {
    state.phase = { name: 'closed', closing };
    const { title, tone } = CLOSING_WORDS[closing];
    turn.tell({ title: `The end of ${state.title}`, outcome: title, tone });
  },
});

export const nextAdventure = move({
  name: 'Begin the next adventure',
  during: ['closed'],
  input: v.object({ title: nameSchema }),
  offers: ({ state }) => [{ label: 'Begin the next adventure', input: { title: untitledAdventure(state) } }],
  play({ state, phase, input, turn }) {
    state.pastAdventures.push({ title: state.title, closing: phase.closing });
    state.title = input.title;
    state.cast = partyOf(state);
    state.phase = { name: 'playing' };
    tellOpening(state, turn);
  },
});

function phaseOf(state: State): State['phase'] {
  if (livingParty(state).length === 0) return { name: 'fallen' };
  if (state.phase.name === 'closed') return state.phase;
  const dying = inSight(state).find(owesDeathRoll);
  return dying ? { name: 'deathRoll', who: dying.id } : { name: 'playing' };
}

const KEEPS_THE_ROLL = ['act', 'buy', 'answer', 'reroll', 'correct'];
/** Besides the next roll. Until then, whatever else is done, luck can still be spent on a wound. */
const LETS_WOUNDS_SET = ['declare', 'heal', 'sleep', 'newNight', 'close', 'nextAdventure'];

export function settle(state: State, turn: Turn): void {
  // An NPC may be added in hiding, which must take nothing off the players' screens.
  if (turn.move === 'addNpc') return;
  if (!KEEPS_THE_ROLL.includes(turn.move)) state.lastAction = undefined;
  if (turn.move !== 'deathRoll' && turn.move !== 'correct') state.lastDeathRoll = undefined;
  if (LETS_WOUNDS_SET.includes(turn.move)) state.freshWounds = [];
  for (const character of state.cast) {
    const safe = character.damage < 2 * character.levels.Health;
    character.faced = safe ? 0 : Math.min(character.faced, character.damage);
    if (minutesToReroll(character, turn.now) === 0) character.rerolledAt = undefined;
  }
  const phase = phaseOf(state);
  if (phase.name === 'fallen' && state.phase.name !== 'fallen') {
    turn.tell({ title: `The end of ${state.title}`, outcome: FALLEN, tone: 'bad' });
  }
  const { phase: was, calls: called } = state;
  state.phase = phase;
  state.calls = standingCalls(state);
  // A move tells its own story, but nothing in a correction's would say so.
  if (turn.move !== 'correct') return;
  if (was.name === 'fallen' && phase.name !== 'fallen')
    turn.tell({ title: 'The ending is lifted', outcome: 'The adventure goes on' });
  for (const { action } of called.filter((call) => !state.calls.includes(call))) {
    turn.tell({ title: `The call lapses: ${callWords(state, action)}` });
  }
}
