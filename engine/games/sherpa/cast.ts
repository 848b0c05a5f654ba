import * as v from 'valibot';
import { refuse } from '../../result';
import { nameSchema, whole } from '../../schemas';
import { movesOf } from '../contract';
import { reckon } from './budget';
import { enlist, find, freeId, gone, inSight, livingParty, retire } from './character';
import { move } from './night';
import { blankFault, blankSheet, MAX_FAULTS, MAX_NPC_LEVEL, newSheetSchema } from './sheet';
import { type Character, id, MAX_NPCS, MAX_PARTY, type State } from './state';
import { inSecret } from './unseen';

export const join = move({
  name: 'Add a character',
  during: ['playing', 'closed', 'fallen'],
  input: newSheetSchema,
  by: ({ input }) => (input.id === undefined ? [] : [input.id]),
  against: ({ cards }: { cards: { id: number; status: string }[] }, { id }) =>
    id === undefined ? cards.length : cards.find((card) => String(card.id) === id)?.status,
  offers: ({ phase }) =>
    phase.name === 'fallen' ? [{ label: 'A newcomer takes up the story', input: blankSheet('Newcomer') }] : [],
  play({ state, input, turn }) {
    if (livingParty(state).length >= MAX_PARTY)
      return refuse('party-full', `A party has ${MAX_PARTY} characters at most.`);
    const { problem } = reckon(input, state.options);
    if (problem) return refuse('over-budget', problem);
    const earlier = find(state, Number(input.id));
    if (earlier && (earlier.npc || !earlier.dead)) return refuse('joined', `${earlier.name} is in the story already.`);
    if (earlier) retire(state, earlier);
    const { name } = enlist(state, { ...input, name: freeName(inSight(state), input.name) }, false, input.id);
    turn.tell({ who: name, title: 'Joins the party' });
  },
});

/** A second Guard is "Guard 2", so that the journal can tell them apart. */
function freeName(others: Character[], name: string): string {
  const taken = new Set(others.map((character) => character.name));
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name.slice(0, 76)} ${count}`;
  return free;
}

export const addNpc = move({
  name: 'Add an NPC',
  during: ['playing'],
  input: v.object({
    name: nameSchema,
    level: whole(1, MAX_NPC_LEVEL, 'An NPC’s level'),
    unseen: v.optional(v.boolean()),
  }),
  prepares: true,
  play({ state, input, turn }) {
    if (state.cast.filter(({ npc }) => npc).length >= MAX_NPCS) {
      return refuse('too-many', `A scene holds ${MAX_NPCS} NPCs. Take one out first.`);
    }
    const { level } = input;
    if (input.unseen || turn.secret) {
      const name = freeName(state.cast, input.name);
      // Counted down from 0, so that no gap among the ids that players see tells of an ambush.
      const id = Math.min(state.lastHiddenId ?? 0, ...state.cast.map((one) => one.id)) - 1;
      state.lastHiddenId = id;
      enlist(state, blankSheet(name, level), true, id).unseen = true;
      return inSecret(turn).tell({ who: name, title: `Waits out of sight, at level ${level}` });
    }
    const { name } = enlist(state, blankSheet(freeName(inSight(state), input.name), level), true);
    turn.tell({ who: name, title: 'Enters the story' });
  },
});

/** Not a `move` of ours, which would keep it secret for naming the NPC. */
export const bringOn = movesOf<State>()({
  name: 'Bring a hidden NPC on',
  during: ['playing'],
  input: v.object({ who: id }),
  prepares: true,
  play({ state, input, turn }) {
    const npc = find(state, input.who);
    if (!npc?.unseen) return refuse('not-hidden', 'That NPC is not hidden.');
    npc.name = freeName(inSight(state), npc.name);
    npc.unseen = undefined;
    // Their old id and place would tell that they had been lying in wait, and that others might be.
    npc.id = freeId(state);
    state.cast = [...state.cast.filter((other) => other !== npc), npc];
    for (const wound of state.freshWounds) if (wound.who === input.who) wound.who = npc.id;
    turn.tell({ who: npc.name, title: 'Enters the story' });
  },
});

export const leave = move({
  name: 'Take a character out',
  during: ['playing', 'closed', 'deathRoll'],
  input: v.object({ who: id }),
  play({ state, input, turn }) {
    const character = find(state, input.who);
    if (!character) return gone();
    state.cast = state.cast.filter((other) => other !== character);
    if (livingParty(state).length === 0) {
      return refuse('last-one', `${character.name} is the last of the party. Add another character first.`);
    }
    turn.tell({ who: character.name, title: character.npc ? 'Is out of the story' : 'Leaves the party' });
  },
});

export const addFault = move({
  name: 'Add a Fault',
  during: ['playing', 'closed'],
  input: v.object({ who: id, text: nameSchema }),
  play({ state, input, turn }) {
    const character = find(state, input.who);
    if (!character) return gone();
    if (character.faults.length >= MAX_FAULTS) return refuse('too-many', `A card has room for ${MAX_FAULTS} Faults.`);
    character.faults.push({ ...blankFault(), text: input.text });
    turn.tell({ who: character.name, title: 'New Fault', changes: [input.text] });
  },
});
