import * as v from 'valibot';
import { refuse } from '../../result';
import { present } from '../../values';
import { changed, listed, numeral, percent, signed } from '../../words';
import { isSecretValue, plainValue, withSecrecyOf } from '../maybe-secret';
import type { Turn } from '../turn';
import { finders, orderOfArrival, rankFinders, seekers, tellArrivals, yetToSearch } from './circle';
import { type BasisView, momentOf, seasonKey } from './moment';
import { chanceToFind, finds } from './odds';
import { IN_A_CROWD, MOST_ROWS, shortNamesIn } from './short-names';
import type { Person } from './state';
import { move, type State } from './state';

export const search = move({
  name: 'Roll a search',
  during: ['search'],
  /** Ruling: no search bears on another, so a `seeker` need not wait for their turn. */
  input: v.object({ all: v.boolean(), seeker: v.optional(v.number()) }),
  by: ({ state, input }) => (input.all ? [] : [input.seeker ?? present(yetToSearch(state)[0]).id]),
  against(view: BasisView, { all, seeker }) {
    if (!all && seeker === undefined) return momentOf(view);
    return [seasonKey(view), view.step, all || view.queue.some(({ id }) => id === seeker)];
  },
  offers({ state }) {
    const waiting = yetToSearch(state);
    const all = { label: 'Roll all searches', input: { all: true }, odds: `Found ${percent(chanceOfAnyFind(state))}` };
    return [
      ...(waiting.length > 1 ? [all] : []),
      ...waiting.map(({ id, name, part }) => ({
        label: `Roll the search for ${name}`,
        input: { all: false, seeker: id },
        odds: `Finds ${percent(chanceToFind(part.role, state.season.searchModifier, state.hermit.remoteness))}`,
      })),
    ];
  },
  play({ state, input: { all, seeker }, turn }) {
    const { remoteness, name: hermit } = state.hermit;
    const modifier = state.season.searchModifier;
    const waiting = yetToSearch(state);
    const searching = all ? waiting : waiting.filter(({ id }) => id === (seeker ?? waiting[0]?.id));
    if (searching.length === 0) return refuse('no-search', 'That GM has no search to roll this season.');
    const rolls = searching.map(({ id, name: who, part }) => {
      const face = turn.die({ label: 'Search', who, person: String(id), sides: part.role });
      const [total, found] = [face + modifier, finds(face, modifier, remoteness)];
      part.search = { face: withSecrecyOf(turn, face), total: withSecrecyOf(turn, total), remoteness, found };
      return { id, who, die: { sides: part.role, face }, total, found };
    });
    rankFinders(state);
    const title = `Search against Remoteness ${remoteness}${modifier ? `, at ${signed(modifier)}` : ''}`;
    const found = rolls.filter((roll) => roll.found).length;
    const tone = found > 0 ? 'mixed' : undefined;
    const { who, die, total } = present(rolls[0]);
    if (rolls.length === 1) {
      const changes = [`${numeral(total)} is ${found ? '' : 'not '}above ${remoteness}`];
      turn.tell({ who, title, outcome: found ? 'Found' : 'Lost', tone, dice: [die], changes });
      return;
    }
    const unlisted = rolls.length > MOST_ROWS ? rolls.filter((roll) => found > MOST_ROWS || !roll.found) : [];
    const shortName = shortNamesIn(state.circle, IN_A_CROWD);
    const nameOf = ({ id, name }: Person) => {
      const face = unlisted.find((roll) => roll.id === id)?.die.face;
      return face ? `${shortName(id)} (${face})` : name;
    };
    const lost = listed(unlisted.flatMap(({ id, who, found }) => (found ? [] : nameOf({ id, name: who }))));
    const changes = [
      finders(state).length > 1 && `Arriving: ${orderOfArrival(state, nameOf)}`,
      lost && `Lost: ${lost}`,
    ];
    turn.tell({
      title,
      outcome: howManyArrive(found, rolls.length),
      tone,
      rows: rolls
        .filter((roll) => !unlisted.includes(roll))
        .map(({ who, die, total, found }) => ({
          label: who,
          text: found ? `Finds ${hermit}` : 'Lost',
          hint: modifier ? `total ${numeral(total)}` : undefined,
          tone: found ? 'mixed' : undefined,
          die,
        })),
      changes: changes.flatMap((line) => line || []),
    });
  },
});

function howManyArrive(found: number, searched: number): string {
  if (found === 0) return `${searched === 2 ? 'Both' : `All ${searched}`} get lost`;
  return `${found} of ${searched} ${found === 1 ? 'arrives' : 'arrive'}`;
}

/** Nothing has come of this season's searches yet: no advice, no move closer and no retirement. */
export function searchesAreOpen(state: State): boolean {
  const { phase, season } = state;
  const retired = phase.name === 'legend' && phase.fate === 'retired';
  return !retired && !season.lowered && seekers(state).every(({ part }) => !part.advice);
}

/** Holds each search, with `shift` added, to Remoteness as it is now. A result that the host has overruled stays. */
export function judgeAgain(state: State, shift: number, turn: Turn): void {
  const { remoteness } = state.hermit;
  for (const { search } of seekers(state).map(({ part }) => part)) {
    if (!search) continue;
    const total = present(plainValue(search.total));
    if (search.found === finds(total, 0, search.remoteness)) search.found = finds(total, shift, remoteness);
    search.total = withSecrecyOf({ secret: isSecretValue(search.total) }, total + shift);
    search.remoteness = remoteness;
  }
  if (rankFinders(state)) tellArrivals(state, turn);
}

/** Among those who have yet to search. */
export function chanceOfAnyFind(state: State): number {
  const { season, hermit } = state;
  const misses = yetToSearch(state).map(
    ({ part }) => 1 - chanceToFind(part.role, season.searchModifier, hermit.remoteness),
  );
  return 1 - misses.reduce((all, miss) => all * miss, 1);
}

/** Ruling: the choice is also there when nobody searched. */
export function mayLower(state: State): boolean {
  return finders(state).length === 0 && !state.season.lowered && state.hermit.remoteness > 0;
}

export const lower = move({
  name: 'Lower Remoteness',
  during: ['end'],
  input: v.object({}),
  by: ({ state }) => [state.hermit.playedBy],
  against: (view: BasisView & { mayLower: boolean }) => [momentOf(view), view.mayLower],
  offers: ({ state }) => (mayLower(state) ? [{ label: 'Lower Remoteness by 1', input: {} }] : []),
  play({ state, turn }) {
    if (!mayLower(state)) {
      return refuse('cannot-lower', 'Remoteness can be lowered once, in a season when nobody came, and not below 0.');
    }
    const { hermit, season } = state;
    season.lowered = true;
    hermit.remoteness -= 1;
    const changes = [changed('Remoteness', hermit.remoteness + 1, hermit.remoteness)];
    turn.tell({ who: hermit.name, title: 'After a season alone', outcome: 'A little closer', changes });
  },
});
