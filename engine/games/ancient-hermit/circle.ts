import { groupedBy, present } from '../../values';
import { listed } from '../../words';
import { plainValue } from '../maybe-secret';
import type { Turn } from '../turn';
import { DICE, type Part, type Person, type Role, type Sides, type State } from './state';

export function hermitsPlayer({ circle, hermit }: State): Person | undefined {
  return circle.find(({ id }) => id === hermit.playedBy);
}

export function batonHolder({ circle, baton }: State): Person | undefined {
  return circle.find(({ id }) => id === baton);
}

/** Every GM, starting on this person's right. If they are a GM, they come last. */
export function gmsRightOf({ circle, hermit }: State, id: number | undefined): Person[] {
  const next = circle.findIndex((person) => person.id === id) + 1;
  return [...circle.slice(next), ...circle.slice(0, next)].filter((person) => person.id !== hermit.playedBy);
}

export function gmsFromBaton(state: State): Person[] {
  const gms = gmsRightOf(state, state.baton);
  return [...gms.slice(-1), ...gms.slice(0, -1)];
}

export function yetToDeclare(state: State): Person[] {
  return gmsRightOf(state, state.baton).filter((gm) => !gm.part);
}

export type Force = Person & { part: Part };
export type Seeker = Person & { part: Part & { role: Sides } };

export function forces(state: State): Force[] {
  return gmsFromBaton(state).filter((gm): gm is Force => gm.part?.role === 'nature');
}

export function seekers(state: State): Seeker[] {
  return gmsFromBaton(state).filter((gm): gm is Seeker => typeof gm.part?.role === 'number');
}

export function yetToRoll(state: State): Force[] {
  return forces(state).filter(({ part }) => !part.nature);
}

export function yetToSearch(state: State): Seeker[] {
  return seekers(state).filter(({ part }) => !part.search);
}

/** From the highest roll down. */
export function finders(state: State): Seeker[] {
  return seekers(state)
    .filter(({ part }) => part.search?.found)
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** The next finder to be heard, with any who tied with them. */
export function atTheDoor(state: State): Seeker[] {
  const waiting = finders(state).filter(({ part }) => !part.advice);
  const earliest = Math.min(...waiting.map(rankOf));
  return waiting.filter((finder) => rankOf(finder) === earliest);
}

export function visitor(state: State): Seeker | undefined {
  const { phase } = state;
  return phase.name === 'visit' ? atTheDoor(state).find(({ id }) => id === phase.seeker) : undefined;
}

/** Ruling: no finder votes this season. */
export function voters(state: State): Person[] {
  return gmsFromBaton(state).filter(({ part }) => !part?.search?.found);
}

/** The dice taken least often, which are all six again whenever all six have gone. */
export function freeDice({ circle }: State): Sides[] {
  const taken = DICE.map((sides) => circle.filter(({ part }) => part?.role === sides).length);
  return DICE.filter((_, index) => taken[index] === Math.min(...taken));
}

export function roleName(role: Role): string {
  return role === 'nature' ? 'Force of Nature' : `Truth Seeker, d${role}`;
}

/** Puts the finders in order of their totals, and answers whether that changed anything. */
export function rankFinders(state: State): boolean {
  const totals = seekers(state)
    .filter(({ part }) => part.search?.found)
    .map(totalOf);
  let changed = false;
  for (const seeker of seekers(state)) {
    const { search } = seeker.part;
    if (!search) continue;
    const rank = search.found ? totals.filter((total) => total > totalOf(seeker)).length : undefined;
    changed ||= rank !== search.rank;
    search.rank = rank;
  }
  return changed;
}

export function orderOfArrival(state: State, nameOf = ({ name }: Person) => name): string {
  const parties = [...groupedBy(finders(state), rankOf).values()];
  return parties.map((party) => listed(party.map(nameOf))).join(', then ');
}

export function tellArrivals(state: State, turn: Turn): void {
  turn.tell({ title: 'Who arrives', outcome: orderOfArrival(state) || 'Nobody' });
}

/** An id that nobody in the circle has brought with them. */
export function freshId(state: State): number {
  while (state.circle.some(({ id }) => id === state.nextId)) state.nextId += 1;
  return state.nextId++;
}

function rankOf(finder: Seeker): number {
  return present(finder.part.search?.rank);
}

function totalOf({ part }: Seeker): number {
  return plainValue(part.search?.total) ?? 0;
}
