import type { Draft } from '../../model/draft';
import { readerOf } from '../../model/draft';
import type { Row } from '../../model/entry';
import { listed, numeral, percent, plural, signed } from '../../words';
import type { Ending, Situation } from '../contract';
import { dated, marksSchema, standingMarks, tellingSchema, valueNow } from './drafts';
import { guidanceOf } from './guidance';
import { chanceOfGoodAdvice } from './odds';
import type { Life } from './state';
import { stillToTell } from './telling';
import type { View } from './views';
import { netOf, withBallots } from './votes';

const STEPS = {
  declare: 'declarations',
  nature: 'nature',
  search: 'the search',
  tie: 'visits',
  visit: 'visits',
  end: 'season’s end',
  waiting: 'waiting for a GM',
  legend: 'succession',
};

export function situation(view: View, drafts: readonly Draft[] = []): Situation {
  const read = readerOf(drafts);
  const [teller] = stillToTell(view, read('telling', tellingSchema));
  const marks = standingMarks(view, valueNow(view, read('marks', dated(marksSchema))));
  const { hermit, season, step } = view;
  const holder = view.circle.find(({ hasBaton }) => hasBaton);
  const mushrooms = season.mushrooms === undefined ? '' : ` (${season.mushrooms} on mushrooms)`;
  return {
    headline: `${season.name}, year ${season.year}: ${STEPS[step]}`,
    glance: `Teeth ${numeral(hermit.teeth)}`,
    turn: teller?.name ?? speaker(view),
    waitsFor: waitsFor(view).map(String),
    next: teller ? `${teller.name} tells it: ${teller.outcome.toLowerCase()}.` : whatNext(view),
    guidance: teller ? { line: teller.cue } : guidanceOf(view),
    tracks: [
      { label: 'Hermit', text: hermit.name },
      { label: 'Teeth', text: numeral(hermit.teeth) },
      { label: 'Wisdom', text: `${hermit.wisdom}${mushrooms}` },
      { label: 'Remoteness', text: `${hermit.remoteness}` },
      ...(season.searchModifier ? [{ label: 'Search', text: signed(season.searchModifier) }] : []),
      ...(holder ? [{ label: 'Baton', text: holder.name }] : []),
    ],
    choices: choices({ ...view, voters: withBallots(view.voters, marks) }),
    ending: ending(view),
  };
}

function speaker({ step, queue, visitor, circle }: View): string | undefined {
  if (visitor?.question && !visitor.answer) return circle.find(({ isHermit }) => isHermit)?.name;
  return step === 'tie' ? undefined : queue[0]?.name;
}

function waitsFor({ step, queue, visitor, voters, hermit }: View): number[] {
  const all = queue.map(({ id }) => id);
  if (!visitor) return step === 'tie' || step === 'search' ? all : all.slice(0, 1);
  const undecided = voters.filter(({ vote }) => !vote).map(({ id }) => id);
  return [visitor.id, ...(visitor.answer ? [] : [hermit.playedBy]), ...undecided];
}

function whatNext({ step, queue, hermit, season, mayLower, visitor, voters }: View): string {
  const name = queue[0]?.name;
  switch (step) {
    case 'declare':
      return `${name} chooses: Force of Nature, or Truth Seeker with a die.`;
    case 'nature':
      return `${name} rolls for what ${season.name} brings.`;
    case 'search':
      return `${queue.length > 1 ? `${queue.length} Seekers search` : `${name} searches`} for ${hermit.name}.`;
    case 'tie':
      return `${listed(queue.map((finder) => finder.name))} arrive together, and play out who goes first.`;
    case 'visit':
      if (visitor?.answer) return `${name} rolls for the advice${voters.length > 0 ? ', once the votes are in' : ''}.`;
      if (visitor?.question) return `${hermit.name} answers ${name}’s question.`;
      return `${name} describes their Seeker and asks one question. ${hermit.name} answers.`;
    case 'end':
      return `${hermit.name} may ${mayLower ? 'move closer, ' : ''}go on to ${season.next} or retire.`;
    case 'legend':
      return name ? `${name} holds the baton, and makes the next hermit.` : 'The next hermit waits for a GM to join.';
    case 'waiting':
      return 'Play waits until a GM joins the circle.';
  }
}

function choices({ step, dice, column, seekers, visitor, voters, wisdomNow }: View): Row[] {
  if (step === 'nature') return column.map(({ event, effect }, at) => ({ label: `${at + 1}: ${event}`, text: effect }));
  if (step === 'declare') {
    return [
      { label: 'Force of Nature', text: 'a d6 on the season’s table' },
      ...dice
        .filter(({ free }) => free)
        .map(({ sides, finds, good }) => ({
          label: `Seeker, d${sides}`,
          text: `finds ${percent(finds)}, good advice ${percent(good)}`,
          hint: 'Before nature and the votes',
        })),
    ];
  }
  if (step === 'search') {
    return seekers
      .filter(({ search }) => !search)
      .map(({ name, sides, finds }) => ({ label: `${name}, d${sides}`, text: `finds ${percent(finds)}` }));
  }
  if (!visitor) return [];
  const odds = (label: string, votes: number) => ({
    label,
    text: `good advice ${percent(chanceOfGoodAdvice(visitor.sides, votes, wisdomNow))}`,
  });
  if (voters.length === 0) return [odds('Nobody votes', 0)];
  return [
    { label: 'Voting', text: listed(voters.map(({ name }) => name)) },
    odds('All for', -voters.length),
    odds(netOf(voters) === 0 ? 'Even' : `As it stands, ${signed(netOf(voters))}`, netOf(voters)),
    odds('All against', voters.length),
  ];
}

export function recordOf({ seasons, goodAdvice, badAdvice }: Life): string {
  const deeds = [plural(goodAdvice, 'good answer'), plural(badAdvice, 'punch', 'punches')];
  return [plural(seasons, 'season'), ...deeds].join(', ');
}

function ending({ passing, hermit, legends }: View): Ending | undefined {
  if (!passing) return undefined;
  const vanished = passing.fate === 'vanished';
  return {
    id: passing.fate,
    title: `${hermit.name} ${vanished ? 'passes into myth' : 'retires into legend'}`,
    tone: vanished ? 'bad' : 'good',
    text: vanished ? 'No teeth are left, and the hovel stands empty.' : 'Peace and quiet, at long last.',
    story: [
      { label: `Played by ${passing.player}`, text: recordOf(hermit) },
      ...hermit.sayings.slice(-3).map(({ question, answer, good }) => ({
        label: question || 'Once said',
        text: answer || (good ? 'answered well' : 'answered badly'),
      })),
      ...legends.slice(-3).map((legend) => ({ label: `Before: ${legend.name}`, text: recordOf(legend) })),
    ],
    final: false,
  };
}
