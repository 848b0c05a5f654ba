import * as v from 'valibot';
import { refuse } from '../../result';
import { sum } from '../../values';
import { listed } from '../../words';
import { voters } from './circle';
import { type BasisView, momentOf } from './moment';
import { move, type State, type Vote, voteSchema } from './state';

export interface Voter {
  id: number;
  name: string;
  /** Missing until they have voted. */
  vote?: Vote;
}

export const ballotSchema = v.object({ voter: v.number(), vote: voteSchema });
export type Ballot = v.InferOutput<typeof ballotSchema>;

const WORTH = { for: -1, against: 1, abstain: 0 };
const SIDES = { for: 'For', against: 'Against', abstain: 'Abstains' };

/** Everyone who may vote, with any vote that they have cast at this visit. */
export function votersOf(state: State): Voter[] {
  const cast = state.phase.name === 'visit' ? state.phase.votes : undefined;
  return withBallots(
    voters(state).map(({ id, name }) => ({ id, name })),
    cast ?? [],
  );
}

export function withBallots(all: readonly Voter[], ballots: readonly Ballot[]): Voter[] {
  return all.map((one) => ({ ...one, vote: ballots.findLast(({ voter }) => voter === one.id)?.vote ?? one.vote }));
}

/** What the votes add to the roll. */
export function netOf(all: readonly Voter[]): number {
  return sum(all.map(({ vote = 'abstain' }) => WORTH[vote]));
}

export function sidesOf(all: readonly Voter[]): string[] {
  return (['for', 'against'] as const).flatMap((side) => {
    const names = all.filter(({ vote }) => vote === side).map(({ name }) => name);
    return names.length > 0 ? `${SIDES[side]}: ${listed(names)}` : [];
  });
}

export function refuseBallots(state: State, ballots: readonly Ballot[]) {
  const valid = voters(state).filter(({ id }) => ballots.some(({ voter }) => voter === id));
  if (valid.length === ballots.length) return undefined;
  return refuse('bad-vote', 'Only GMs whose Seeker did not find the hermit vote, and each votes once.');
}

export const vote = move({
  name: 'Vote',
  during: ['visit'],
  /** A seat hands in its own, and the host any number. A later vote replaces an earlier one. */
  input: v.object({ ballots: v.pipe(v.array(ballotSchema), v.nonEmpty('There is no vote to count.')) }),
  by: ({ input: { ballots } }) => (ballots.length === 1 ? ballots.map(({ voter }) => voter) : []),
  against: (view: BasisView & { voters: Voter[] }, { ballots }) => [
    momentOf(view),
    // Whether it is cast already, and not what it replaces, so that a quick change of mind is not stale.
    ballots.map(({ voter, vote }) => view.voters.some((one) => one.id === voter && one.vote === vote)),
  ],
  prepares: true,
  play({ state, phase, input: { ballots }, turn }) {
    const refusal = refuseBallots(state, ballots);
    if (refusal) return refusal;
    const all = withBallots(votersOf(state), ballots);
    phase.votes = all.flatMap(({ id, vote }) => (vote ? { voter: id, vote } : []));
    const [only, ...more] = all.filter(({ id }) => ballots.some(({ voter }) => voter === id));
    const changes = [`${phase.votes.length} of ${all.length} ${phase.votes.length === 1 ? 'has' : 'have'} voted`];
    if (more.length > 0 || !only?.vote) turn.tell({ title: 'The votes', changes: [...sidesOf(all), ...changes] });
    else turn.tell({ who: only.name, title: 'Votes', outcome: SIDES[only.vote], changes });
  },
});
