import * as v from 'valibot';
import { present } from '../../values';
import { percent } from '../../words';
import { withSecrecyOf } from '../maybe-secret';
import { randomNumber } from './actions';
import { find, ownerOf, shortOfLuck, spendLuck, TOKEN } from './character';
import { move } from './night';
import { needsNoRoll, SIDES, successChance } from './roll';
import { type Character, type State, tokens } from './state';
import { woundsOfOthers } from './wounds';

/** Against Health as the card gives it: no wear, and no penalty. */
export function deathRollOf(state: State, victim: Character, luck: number) {
  const score = victim.levels.Health + TOKEN * luck;
  const rolled = state.options.diceless !== 'only' && !needsNoRoll(score);
  return { luck, score, rolled, chance: rolled ? successChance(score) : Number(score >= SIDES) };
}

export const deathRoll = move({
  name: 'Roll against death',
  during: ['deathRoll'],
  input: v.object({ luck: v.optional(tokens, 0) }),
  by: ({ state, phase }) => ownerOf(state, phase.who),
  against: ({ dying }: { dying: unknown }) => dying,
  offers({ state, phase }) {
    const victim = present(find(state, phase.who));
    const odds = `Lives ${percent(deathRollOf(state, victim, 0).chance)}`;
    return [{ label: `${victim.name}: death roll`, input: { luck: 0 }, odds }];
  },
  play({ state, phase, input: { luck }, turn }) {
    const victim = present(find(state, phase.who));
    const short = shortOfLuck(state, victim, luck);
    if (short) return short;
    const { score, rolled } = deathRollOf(state, victim, luck);
    const face = rolled ? randomNumber(turn, victim, 'death roll') : undefined;
    victim.dead = (face ?? SIDES) > score;
    victim.faced = victim.damage;
    state.freshWounds = woundsOfOthers(state, victim);
    state.lastDeathRoll = face === undefined ? undefined : withSecrecyOf(turn, { who: victim.id, face });
    turn.tell({
      who: victim.name,
      title: `Death roll against ${score}`,
      outcome: victim.dead ? 'Dies' : 'Lives',
      tone: victim.dead ? 'bad' : 'good',
      dice: face === undefined ? [] : [{ sides: SIDES, face, label: 'Number' }],
      changes: spendLuck(state, victim, luck, turn),
    });
  },
});
