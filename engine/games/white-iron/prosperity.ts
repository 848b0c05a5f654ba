import * as v from 'valibot';
import { refuse } from '../../result';
import { present } from '../../values';
import { changed, numeral, plural } from '../../words';
import type { Turn } from '../turn';
import {
  type Character,
  FULL_POOL,
  living,
  MAX_WELL_BEING,
  move,
  NOBODY,
  type Npc,
  type State,
  UNTIL_THE_END,
  WELL_BEING,
} from './state';

/** A Stash waits one year. What is not drawn then becomes Prosperity. */
export function retireStash(state: State, drawn: number): string[] {
  const before = state.prosperity;
  state.prosperity += state.stash - drawn;
  state.stash = 0;
  return [
    ...(drawn > 0 ? [`${numeral(drawn)} drawn from last year’s Stash`] : []),
    ...(state.prosperity > before ? [changed('Prosperity', before, state.prosperity)] : []),
  ];
}

/** Ruling: two different living NPCs of the player's own, or as many as can still rise. */
export function canRise({ npcs }: State, { id, awards, raised }: Character): Npc[] {
  if (awards === 0) return [];
  return living(npcs).filter((npc) => npc.bond === id && npc.id !== raised && npc.wellBeing < MAX_WELL_BEING);
}

function finishAward(character: Character): void {
  character.awards -= 1;
  character.raised = undefined;
}

export const raise = move({
  name: 'Raise an NPC’s Well-Being',
  during: UNTIL_THE_END,
  input: v.object({ npc: v.number() }),
  by: ({ state, input }) => state.npcs.flatMap(({ id, bond }) => (id === input.npc && bond !== NOBODY ? bond : [])),
  against: ({ npcs }: Pick<State, 'npcs'>, input) => npcs.find(({ id }) => id === input.npc)?.wellBeing,
  offers: ({ state }) =>
    state.characters
      .flatMap((character) => canRise(state, character))
      .map(({ id, name }) => ({ label: `Raise ${name}’s Well-Being`, input: { npc: id } })),
  play({ state, input, turn }) {
    const npc = state.npcs.find(({ id }) => id === input.npc);
    const character = state.characters.find(({ id }) => id === npc?.bond);
    if (!npc || !character || !canRise(state, character).includes(npc)) {
      return refuse('cannot-rise', 'An award raises two different living NPCs of a player’s own, up to Excelling.');
    }
    npc.wellBeing += 1;
    if (!state.annal.thrived.includes(npc.name)) state.annal.thrived.push(npc.name);
    if (character.raised === undefined) character.raised = npc.id;
    else finishAward(character);
    turn.tell({
      who: character.name,
      title: `Life gets better for ${npc.name}`,
      outcome: present(WELL_BEING[npc.wellBeing]),
      tone: 'good',
      changes: [changed('Well-Being', npc.wellBeing - 1, npc.wellBeing)],
    });
  },
});

export function settleProsperity(state: State, turn: Turn): void {
  const awards = Math.floor(state.prosperity / FULL_POOL);
  if (awards > 0) {
    const left = state.prosperity % FULL_POOL;
    turn.tell({
      title: `Prosperity reaches ${numeral(awards * FULL_POOL)}`,
      outcome: 'The town prospers',
      tone: 'good',
      changes: [
        `Each player raises two of their NPCs${awards > 1 ? `, ${plural(awards, 'time')}` : ''}`,
        changed('Prosperity', state.prosperity, left),
      ],
    });
    state.prosperity = left;
  }
  for (const character of state.characters) {
    character.awards += awards;
    const owed = character.awards;
    while (character.awards > 0 && canRise(state, character).length === 0) finishAward(character);
    if (turn.move === 'correct' && character.awards < owed) {
      turn.tell({ who: character.name, title: 'Has nobody left to raise, so the award lapses' });
    }
    if (character.awards === 0) character.raised = undefined;
  }
}
