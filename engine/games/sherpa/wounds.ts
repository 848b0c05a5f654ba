import * as v from 'valibot';
import { refuse } from '../../result';
import { whole } from '../../schemas';
import { capitalised, changed, plural } from '../../words';
import { find, gone, inSight, owesDeathRoll, statusOf } from './character';
import { move } from './night';
import { type Character, id, MAX_POINTS, type State, WOUND_KINDS } from './state';

export const MAX_WOUND = 99;
const SEVERE = 5;

export function severityOf(points: number) {
  if (points === 0) return 'none';
  if (points <= 2) return 'light';
  return points < SEVERE ? 'moderate' : 'severe';
}

/** Ruling: a penalty goes with the last pebble, whatever takes it. */
export function setPebbles(character: Character, kind: (typeof WOUND_KINDS)[number], points: number): void {
  character[kind] = points;
  if (character.damage + character.stun === 0) character.penalty = 0;
}

export function woundsOfOthers(state: State, victim: Character) {
  return state.freshWounds.filter(({ who }) => who !== victim.id);
}

export const wound = move({
  name: 'Deal a wound',
  during: ['playing'],
  input: v.object({
    who: id,
    points: v.union(
      [whole(0, MAX_WOUND, 'A wound'), v.literal('death')],
      `A wound is 0 to ${MAX_WOUND} points, or death.`,
    ),
    kind: v.optional(v.picklist(WOUND_KINDS), 'damage'),
  }),
  offers: ({ state }) =>
    inSight(state)
      .filter(({ dead }) => !dead)
      .flatMap(({ id: who, name }) =>
        ([1, 3, SEVERE, 'death'] as const).map((points) => ({
          label: `Wound ${name}: ${points === 'death' ? points : `${severityOf(points)}, ${plural(points, 'point')}`}`,
          input: { who, points, kind: 'damage' as const },
        })),
      ),
  play({ state, input, turn }) {
    const victim = find(state, input.who);
    if (!victim) return gone();
    if (victim.dead) return refuse('dead', `${victim.name} is dead already.`);
    const who = victim.name;
    const fatal = input.points === 'death';
    const kind = fatal ? 'damage' : input.kind;
    // Ruling: death is given points, so that luck has something to take off.
    const dealt = input.points === 'death' ? Math.max(SEVERE, 2 * victim.levels.Health) : input.points;
    const before = victim[kind];
    victim[kind] = Math.min(MAX_POINTS, before + dealt);
    victim.dead = fatal;
    const points = victim[kind] - before;
    if (points > 0) state.freshWounds = [...woundsOfOthers(state, victim), { who: victim.id, kind, points, fatal }];
    if (dealt === 0) return turn.tell({ who, title: 'No wound', outcome: 'Unhurt' });
    const status = statusOf(victim);
    turn.tell({
      who,
      title: fatal ? 'A mortal wound' : `A ${severityOf(dealt)} wound`,
      outcome: status === 'standing' ? `${dealt} ${kind}` : conditionOf(victim),
      tone: status === 'standing' ? 'mixed' : 'bad',
      changes: [changed(capitalised(kind), before, victim[kind])],
    });
  },
});

export function conditionOf(character: Character): string {
  return owesDeathRoll(character) ? 'Near death' : capitalised(statusOf(character));
}

/** What a wound would bring about, if anything. */
export function foreseen(victim: Character, kind: (typeof WOUND_KINDS)[number], points: number): string | undefined {
  const after = { ...victim, [kind]: victim[kind] + points };
  if (owesDeathRoll(after)) return 'death roll';
  return statusOf(after) === statusOf(victim) ? undefined : 'out cold';
}
