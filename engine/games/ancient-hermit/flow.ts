import * as v from 'valibot';
import { present } from '../../values';
import { plural } from '../../words';
import { isSecretValue } from '../maybe-secret';
import type { Turn } from '../turn';
import type { Seeker } from './circle';
import {
  atTheDoor,
  batonHolder,
  gmsRightOf,
  hermitsPlayer,
  rankFinders,
  tellArrivals,
  yetToDeclare,
  yetToRoll,
  yetToSearch,
} from './circle';
import { momentOf } from './moment';
import { move, type NewHermit, SEASONS, type SeasonName, type State } from './state';

export function seasonAfter(name: SeasonName): SeasonName {
  return present(SEASONS[(SEASONS.indexOf(name) + 1) % SEASONS.length]);
}

export function yearOf({ hermit }: State): number {
  return Math.ceil(hermit.seasons / SEASONS.length);
}

/** Ruling: the search modifier and mushrooms last one season. */
export function freshSeason(name: SeasonName): Pick<State, 'season' | 'phase'> {
  return { season: { name, searchModifier: 0, lowered: false }, phase: { name: 'declare' } };
}

export function freshHermit(hermit: NewHermit, playedBy: number): State['hermit'] {
  return { ...hermit, playedBy, seasons: 1, goodAdvice: 0, badAdvice: 0, sayings: [] };
}

/** Starts a season, with the baton on this person's right, and gives the line that says so. */
export function openSeason(state: State, name: SeasonName, rightOf: number | undefined): string[] {
  Object.assign(state, freshSeason(name));
  for (const person of state.circle) person.part = undefined;
  const [holder] = gmsRightOf(state, rightOf);
  state.baton = holder?.id;
  return holder ? [`${holder.name} holds the baton`] : [];
}

export const nextSeason = move({
  name: 'Start the next season',
  during: ['end'],
  input: v.object({}),
  by: ({ state }) => [state.hermit.playedBy],
  against: momentOf,
  offers: ({ state }) => [{ label: `Start ${seasonAfter(state.season.name)}`, input: {} }],
  play({ state, turn }) {
    state.hermit.seasons += 1;
    const changes = openSeason(state, seasonAfter(state.season.name), state.baton);
    turn.tell({ title: `Year ${yearOf(state)}`, outcome: `${state.season.name} comes`, changes });
  },
});

/** The phase follows from who has yet to play their part, so joining, leaving and corrections all move it rightly. */
export function settle(state: State, turn: Turn): void {
  const { phase: before, hermit } = state;
  if (!batonHolder(state)) state.baton = gmsRightOf(state, hermit.playedBy)[0]?.id;
  // The correction of a secret total is itself secret, but who comes to the door is not.
  const hasSecretSearch = state.circle.some(({ part }) => isSecretValue(part?.search?.total));
  if (rankFinders(state) && hasSecretSearch && turn.move === 'correct') tellArrivals(state, turn);
  const player = hermitsPlayer(state);
  if (!player) return;
  if (before.name === 'legend' && before.fate === 'retired') {
    before.player = player.name;
    return;
  }
  state.phase = phaseDue(state, player.name);
  if (before.name === 'visit' && state.phase !== before) holdVisit(state, before);
  const [was, is] = [before.name === 'legend', state.phase.name === 'legend'];
  if (was && !is)
    turn.tell({ who: hermit.name, title: 'Is not a myth after all', outcome: 'Still here', tone: 'good' });
  if (is && !was) {
    const title = `Out of teeth after ${plural(hermit.seasons, 'season')}`;
    turn.tell({ who: hermit.name, title, outcome: 'Gone into myth', tone: 'bad' });
  }
}

function phaseDue(state: State, player: string): State['phase'] {
  const { phase } = state;
  const toothless = state.hermit.teeth <= 0;
  const vanished = { name: 'legend', fate: 'vanished', player } as const;
  const declaring = phase.name === 'declare' || (phase.name === 'waiting' && phase.declaring);
  if (state.baton === undefined)
    return phase.name === 'legend' && toothless ? vanished : { name: 'waiting', declaring };
  if (declaring && yetToDeclare(state).length > 0) return { name: 'declare' };
  if (yetToRoll(state).length > 0) return { name: 'nature' };
  if (yetToSearch(state).length > 0) return { name: 'search' };
  const [first, ...tied] = atTheDoor(state);
  // Only now are Teeth checked.
  if (!first) return toothless ? vanished : { name: 'end' };
  if (phase.name === 'visit' && [first, ...tied].some(({ id }) => id === phase.seeker)) return phase;
  return tied.length > 0 ? { name: 'tie' } : visitOf(first);
}

/** A correction can put another roll or visitor first. What was said and voted waits with the Seeker. */
function holdVisit(state: State, { seeker, question, answer, votes }: State['phase'] & { name: 'visit' }): void {
  const part = state.circle.find(({ id }) => id === seeker)?.part;
  if (part) part.heldVisit = part.advice ? undefined : { question, answer, votes };
}

export function visitOf({ id, part }: Seeker): State['phase'] {
  return { name: 'visit', seeker: id, ...part.heldVisit };
}
