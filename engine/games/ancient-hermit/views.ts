import { isSecretValue, plainValue } from '../maybe-secret';
import {
  atTheDoor,
  batonHolder,
  finders,
  forces,
  freeDice,
  hermitsPlayer,
  seekers,
  visitor,
  yetToDeclare,
  yetToRoll,
  yetToSearch,
} from './circle';
import { seasonAfter, yearOf } from './flow';
import { chanceOfGoodAdvice, chanceToFind, wisdomNow } from './odds';
import { hasRoom, unnamedGm } from './people';
import { chanceOfAnyFind, mayLower } from './search';
import { effectOf, SEASONS_TABLE } from './seasons-table';
import { DICE, type Person, type State } from './state';
import { readyHermit } from './succession';
import { votersOf } from './votes';

const named = ({ id, name }: Person) => ({ id, name });

/** Those who have yet to act in this step, in their order. */
function queue(state: State): Person[] {
  const only = (person: Person | undefined) => (person ? [person] : []);
  switch (state.phase.name) {
    case 'declare':
      return yetToDeclare(state);
    case 'nature':
      return yetToRoll(state);
    case 'search':
      return yetToSearch(state);
    case 'tie':
      return atTheDoor(state);
    case 'visit':
      return only(visitor(state));
    case 'end':
      return only(hermitsPlayer(state));
    case 'legend':
      return only(batonHolder(state));
    case 'waiting':
      return [];
  }
}

/** The host's and the players' alike. The players' is made from a state without secrets. */
export function view(state: State) {
  const { phase, hermit, season } = state;
  const waiting = queue(state);
  const acting = phase.name === 'tie' ? waiting : waiting.slice(0, 1);
  const free = freeDice(state);
  const oddsOf = (sides: number) => ({
    finds: chanceToFind(sides, season.searchModifier, hermit.remoteness),
    good: chanceOfGoodAdvice(sides, 0, wisdomNow(state)),
  });
  const guest = visitor(state);
  const heard = finders(state).find(({ id }) => id === season.lastVisitor);
  return {
    step: phase.name,
    passing: phase.name === 'legend' ? { fate: phase.fate, player: phase.player } : undefined,
    hermit,
    wisdomNow: wisdomNow(state),
    season: { ...season, year: yearOf(state), next: seasonAfter(season.name) },
    column: SEASONS_TABLE[season.name].map((result) => ({ event: result.event, effect: effectOf(result) })),
    circle: state.circle.map((person) => ({
      ...person,
      isHermit: person.id === hermit.playedBy,
      hasBaton: person.id === state.baton,
      acting: acting.includes(person),
    })),
    queue: waiting.map(named),
    dice: DICE.map((sides) => ({ sides, free: free.includes(sides), ...oddsOf(sides) })),
    seekers: seekers(state).map(({ id, name, part: { role, search } }) => ({
      id,
      name,
      sides: role,
      search: search && {
        ...search,
        face: plainValue(search.face),
        total: plainValue(search.total),
        secret: isSecretValue(search.face),
      },
      finds: oddsOf(role).finds,
    })),
    visitor:
      guest && phase.name === 'visit'
        ? { ...named(guest), sides: guest.part.role, question: phase.question ?? '', answer: phase.answer ?? '' }
        : undefined,
    voters: votersOf(state),
    lastVisit: heard && { name: heard.name, good: heard.part.advice === 'good' },
    nobodyCame: finders(state).length === 0,
    mayLower: phase.name === 'end' && mayLower(state),
    setting: state.setting.flatMap(({ id, text: stored }) => {
      const text = plainValue(stored);
      return text === undefined ? [] : { id, text, secret: isSecretValue(stored) };
    }),
    legends: state.legends,
    natureRolls: forces(state).flatMap(({ id, name, part }) => {
      const roll = plainValue(part.nature);
      return roll ? { id, name, ...roll, secret: isSecretValue(part.nature) } : [];
    }),
    stillToVisit: finders(state)
      .filter(({ part }) => !part.advice)
      .map(named),
    chanceOfAnyFind: chanceOfAnyFind(state),
    hasRoom: hasRoom(state),
    nextGm: unnamedGm(state),
    nextHermit: readyHermit(state.legends.length + 1),
  };
}
export type View = ReturnType<typeof view>;
