import * as v from 'valibot';
import type { Die, Row } from '../../model/entry';
import { refuse } from '../../result';
import { present, sum } from '../../values';
import { listed, numeral, percent, signed } from '../../words';
import { atTheDoor, visitor, voters } from './circle';
import { visitOf } from './flow';
import { momentOf } from './moment';
import { chanceOfGoodAdvice, isGoodAdvice, watchStats, wisdomNow } from './odds';
import { type Life, lineSchema, move, type State } from './state';
import { type Ballot, netOf, refuseBallots, sidesOf, votersOf, withBallots } from './votes';

/** The journal keeps every visit. The roll of legends keeps the words of the latest. */
const MOST_SAYINGS = 50;

export const goFirst = move({
  name: 'Choose who goes first',
  during: ['tie'],
  input: v.object({ seeker: v.number() }),
  by: ({ state }) => atTheDoor(state).map(({ id }) => id),
  against: momentOf,
  offers: ({ state }) =>
    atTheDoor(state).map(({ id, name }) => ({ label: `${name} goes first`, input: { seeker: id } })),
  play({ state, input, turn }) {
    const tied = atTheDoor(state);
    const first = tied.find(({ id }) => id === input.seeker);
    if (!first) return refuse('not-at-the-door', 'That Seeker is not one of those who arrived together.');
    state.phase = visitOf(first);
    turn.tell({
      title: `${listed(tied.map(({ name }) => name))} arrive together`,
      outcome: `${first.name} goes first`,
    });
  },
});

export const visit = move({
  name: 'Roll the advice',
  during: ['visit'],
  /** What is given here replaces what has been cast, asked or answered. Ruling: a voter may abstain. */
  input: v.object({
    votesFor: v.array(v.number()),
    votesAgainst: v.array(v.number()),
    abstaining: v.optional(v.array(v.number())),
    question: v.optional(lineSchema, ''),
    answer: v.optional(lineSchema, ''),
  }),
  // The Seeker's seat speaks neither for the voters nor for the hermit.
  by: ({ phase, input }) => (ballotsIn(input).length === 0 && !input.answer ? [phase.seeker] : []),
  against: momentOf,
  offers({ state }) {
    const { name, part } = present(visitor(state));
    const all = voters(state).map(({ id }) => id);
    const cast = votersOf(state);
    const offer = (how: string, votesFor: number[], votesAgainst: number[]) => {
      const input = { votesFor, votesAgainst, question: '', answer: '' };
      const good = chanceOfGoodAdvice(part.role, netOf(withBallots(cast, ballotsIn(input))), wisdomNow(state));
      return { label: `Advice for ${name}, ${how}`, input, odds: `Good ${percent(good)}` };
    };
    const unanimous = all.length > 0 ? [offer('all votes for', all, []), offer('all votes against', [], all)] : [];
    return [offer(cast.some(({ vote }) => vote) ? 'votes as cast' : 'no votes', [], []), ...unanimous];
  },
  play({ state, phase, input, turn }) {
    const refusal = refuseBallots(state, ballotsIn(input));
    if (refusal) return refusal;
    const { hermit, season } = state;
    const { id, name: who, part } = present(visitor(state));
    const person = String(id);
    const [question, answer] = [input.question || phase.question || '', input.answer || phase.answer || ''];
    const statChanges = watchStats(state);
    const cast = withBallots(votersOf(state), ballotsIn(input));
    const votes = netOf(cast);
    const wisdom = wisdomNow(state);
    const face = turn.die({ label: 'Advice', who, person, sides: part.role });
    const good = isGoodAdvice(face, votes, wisdom);
    const dice: Die[] = [{ sides: part.role, face, label: 'Advice' }];
    if (good) {
      hermit.remoteness += 1;
      hermit.goodAdvice += 1;
    } else {
      const punch = turn.die({ label: 'Punch', who, person, sides: 4 });
      dice.push({ sides: 4, face: punch, label: 'Punch' });
      hermit.teeth -= punch;
      // Ruling: under mushrooms, this still goes to the real stat.
      hermit.wisdom += 1;
      hermit.badAdvice += 1;
    }
    season.lastVisitor = id;
    part.advice = good ? 'good' : 'bad';
    if ((question || answer) && !turn.secret) remember(state, { question, answer, good });

    const rows: Row[] = [
      { label: 'Asked', text: question },
      { label: 'Answered', text: answer },
    ];
    const total = `${numeral(face + votes)}${votes ? ` (votes ${signed(votes)})` : ''}`;
    const against = `Wisdom ${wisdom}${season.mushrooms === undefined ? '' : ', on mushrooms'}`;
    turn.tell({
      who,
      title: `Visits ${hermit.name}`,
      outcome: good ? 'Good advice' : 'A punch!',
      tone: part.advice,
      dice,
      rows: rows.filter(({ text }) => text),
      changes: [
        good ? `${total} is within ${against}` : `Bad advice: ${total} is above ${against}`,
        ...statChanges(),
        ...sidesOf(cast),
      ],
    });
  },
});

function ballotsIn(input: { votesFor: number[]; votesAgainst: number[]; abstaining?: number[] }): Ballot[] {
  const lists = [
    ['for', input.votesFor],
    ['against', input.votesAgainst],
    ['abstain', input.abstaining ?? []],
  ] as const;
  return lists.flatMap(([vote, ids]) => ids.map((voter) => ({ voter, vote })));
}

function remember({ hermit, legends }: State, saying: Life['sayings'][number]): void {
  hermit.sayings.push(saying);
  const lives = [...legends, hermit].map(({ sayings }) => sayings);
  if (sum(lives.map(({ length }) => length)) > MOST_SAYINGS) lives.find(({ length }) => length > 0)?.shift();
}
