import * as v from 'valibot';
import { refuse } from '../../result';
import { changed, listed, numeral, percent } from '../../words';
import type { Turn } from '../turn';
import { poolExperience } from './experience';
import { retireStash } from './prosperity';
import { checkProposal, checkSplit, evenSplit, isSameSplit, type Purse, purseOf, weigh } from './purse';
import { move, RESOURCES, type Split, type State, splitSchema, type Winter } from './state';
import type { PublicView } from './views';
import { likeliest } from './winter-odds';

const headline = (purse: Purse, split: Split) => likeliest(weigh(purse, split).odds);

/** In a line or two, so that the result leaves room for the sliders. */
function inBrief(purse: Purse, split: Split): string[] {
  const { lasts } = weigh(purse, split).odds;
  return [
    ...RESOURCES.map((resource) => `${resource} ${numeral(split[resource])} lasts ${percent(lasts[resource])}`),
    ...(['Experience', 'Stash'] as const).flatMap((share) =>
      split[share] > 0 ? `${share} ${numeral(split[share])}` : [],
    ),
  ];
}

function offerOf(purse: Purse, rest: 'Experience' | 'Stash') {
  const input = evenSplit(purse, rest);
  const label = purse.canBuy ? `Split the iron evenly, the rest to ${rest}` : `Put all the iron in ${rest}`;
  return { label, input, odds: headline(purse, input) };
}

function payOut(state: State, winter: Winter, split: Split, turn: Turn): void {
  const purse = purseOf(state, winter);
  const { drawn, pool } = weigh(purse, split);
  turn.tell({
    title: `${numeral(state.iron + drawn)} iron is split`,
    outcome: headline(purse, split),
    changes: [
      ...inBrief(purse, split),
      ...(split.Experience > 0 ? [changed('Experience pool', state.experience, pool)] : []),
      ...retireStash(state, drawn),
    ],
  });
  state.annal = { ...state.annal, iron: state.iron, split };
  state.iron = 0;
  poolExperience(state, state.experience, split.Experience);
  state.stash = split.Stash;
  state.phase = { name: 'drain', winter };
}

export const propose = move({
  name: 'Propose a split',
  during: ['merchants'],
  input: splitSchema,
  by: ({ state }) => state.characters.map(({ id }) => id),
  against: ({ winter, proposal }: PublicView) => [winter?.purse, proposal],
  offers({ state, phase }) {
    const purse = purseOf(state, phase.winter);
    const input = evenSplit(purse, 'Stash');
    return phase.proposal ? [] : [{ label: 'Propose an even split', input, odds: headline(purse, input) }];
  },
  play({ state, phase, input, turn }) {
    const purse = purseOf(state, phase.winter);
    const refusal = checkProposal(purse, input);
    if (refusal) return refusal;
    if (!isSameSplit(input, phase.proposal)) phase.agreed = undefined;
    phase.proposal = input;
    turn.tell({ title: 'A split is proposed', outcome: headline(purse, input), changes: inBrief(purse, input) });
  },
});

/** The iron is the whole party's, so no one player splits it: it is split once all have agreed to the same amounts. */
export const agree = move({
  name: 'Agree to a split',
  during: ['merchants'],
  input: v.object({ character: v.number(), split: splitSchema }),
  by: ({ input }) => [input.character],
  against: ({ winter, proposal, agreed }: PublicView, { character, split }) => [
    winter?.purse,
    agreed.includes(character) && isSameSplit(split, proposal),
  ],
  offers({ state, phase: { winter, proposal, agreed = [] } }) {
    const purse = purseOf(state, winter);
    const standing = proposal && !checkSplit(purse, proposal) ? proposal : undefined;
    const split = standing ?? evenSplit(purse, 'Stash');
    return state.characters
      .filter(({ id }) => !agreed.includes(id))
      .map(({ id, name }) => ({
        label: `${name} agrees to ${standing ? 'the proposal' : 'an even split'}`,
        input: { character: id, split },
        odds: headline(purse, split),
      }));
  },
  play({ state, phase, input: { character, split }, turn }) {
    const who = state.characters.find(({ id }) => id === character)?.name;
    if (!who) return refuse('not-there', 'That character is no longer in the party.');
    const purse = purseOf(state, phase.winter);
    const refusal = checkSplit(purse, split);
    if (refusal) return refusal;
    const isNew = !isSameSplit(split, phase.proposal);
    const agreed = [...new Set([...(isNew ? [] : (phase.agreed ?? [])), character])];
    const waiting = state.characters.filter(({ id }) => !agreed.includes(id)).map(({ name }) => name);
    if (waiting.length === 0) return payOut(state, phase.winter, split, turn);
    phase.proposal = split;
    phase.agreed = agreed;
    turn.tell({
      who,
      title: isNew ? 'Proposes a split' : 'Agrees to the split',
      outcome: headline(purse, split),
      changes: [...(isNew ? inBrief(purse, split) : []), `Waiting for ${listed(waiting)}`],
    });
  },
});

export const split = move({
  name: 'Split the iron',
  during: ['merchants'],
  input: splitSchema,
  against: ({ winter }: PublicView) => winter?.purse,
  offers({ state, phase }) {
    const purse = purseOf(state, phase.winter);
    // Experience is offered only when none of it would be lost, since that needs a warning.
    return [offerOf(purse, 'Stash'), offerOf(purse, 'Experience')].filter(
      ({ input }, place) => place === 0 || weigh(purse, input).wasted === 0,
    );
  },
  play: ({ state, phase: { winter }, input, turn }) =>
    checkSplit(purseOf(state, winter), input) ?? payOut(state, winter, input, turn),
});

/** Iron that is found, lost or corrected can leave a proposal that is no longer what anyone agreed to. */
export function settleProposal(state: State, turn: Turn): void {
  const { phase } = state;
  if (phase.name !== 'merchants' || !phase.proposal) return;
  const purse = purseOf(state, phase.winter);
  const unfit = checkProposal(purse, phase.proposal);
  if (!unfit && !(phase.agreed && checkSplit(purse, phase.proposal))) return;
  phase.agreed = undefined;
  if (unfit) phase.proposal = undefined;
  if (turn.move === 'correct') turn.tell({ title: 'The split has to be agreed afresh' });
}
