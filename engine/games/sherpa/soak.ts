import * as v from 'valibot';
import { refuse } from '../../result';
import { capitalised, changed } from '../../words';
import { find, ownerOf, purseOf, spendLuck, TOKEN } from './character';
import { move } from './night';
import { id, type State } from './state';
import { veiledFor } from './unseen';
import { conditionOf, setPebbles } from './wounds';

/** The fresh wounds whose victims have a token to spend on them, oldest first. */
export function soakable(state: State) {
  return state.freshWounds.flatMap((fresh) => {
    const victim = find(state, fresh.who);
    const points = Math.min(fresh.points, victim?.[fresh.kind] ?? 0);
    return victim && points > 0 && purseOf(state, victim).luck > 0 ? { fresh, victim, points } : [];
  });
}

export function softenings(wounds: ReturnType<typeof soakable>) {
  return wounds.map(({ victim: { id, name, npc }, points }) => ({ id, name, npc, points }));
}

function chosen(state: State, who: number | undefined) {
  return soakable(state).findLast(({ victim }) => who === undefined || victim.id === who);
}

export const soak = move({
  name: 'Spend luck on a wound',
  during: ['playing', 'deathRoll', 'fallen'],
  /** With nobody named, it is the newest wound. */
  input: v.object({ who: v.optional(id) }),
  by: ({ state, input }) => ownerOf(state, input.who ?? chosen(state, undefined)?.victim.id),
  against: ({ freshWounds }: { freshWounds: ReturnType<typeof softenings> }, { who }) =>
    freshWounds.filter(({ id }) => who === undefined || id === who),
  offers: ({ state }) =>
    soakable(state)
      .filter(({ victim }) => !victim.unseen)
      .map(({ victim }) => ({ label: `${victim.name}: spend luck on the wound`, input: { who: victim.id } })),
  play({ state, input, turn }) {
    const wound = chosen(state, input.who);
    if (!wound) return refuse('no-soak', 'That takes a luck token, and a wound that has just been dealt.');
    const { fresh, victim, points } = wound;
    const { kind } = fresh;
    const [before, taken] = [conditionOf(victim), Math.min(TOKEN, points)];
    setPebbles(victim, kind, victim[kind] - taken);
    if (fresh.fatal) victim.dead = false;
    Object.assign(fresh, { points: points - taken, fatal: false });
    const after = conditionOf(victim);
    const veiled = veiledFor(state, fresh, turn);
    veiled.tell({
      who: victim.name,
      title: 'Luck softens the wound',
      outcome: after === before ? `${taken} less` : after,
      tone: 'good',
      changes: [changed(capitalised(kind), victim[kind] + taken, victim[kind]), ...spendLuck(state, victim, 1, veiled)],
    });
  },
});
