import type { Ending } from '../contract';
import type { Turn } from '../turn';
import { handOver, prognosis } from './journey';
import { OVERRULINGS } from './quest';
import {
  COLLAPSE_AT,
  DEATH_AT,
  type EndingId,
  LOVED_TRACKS,
  OWN_TRACKS,
  type State,
  type Step,
  stepOf,
  verdictOf,
} from './state';

type Words = Pick<Ending, 'title' | 'tone' | 'text'>;

export function endingWords(id: EndingId, { young, loved }: Pick<State, 'young' | 'loved'>): Words {
  const endings: Record<EndingId, Words> = {
    well: { title: `${loved} gets well`, tone: 'good', text: `It was enough. ${young} came home in time.` },
    uncertain: {
      title: 'An uncertain future',
      tone: 'mixed',
      text: `${loved} lives, for now. What ${young} brought was not enough to be sure of more.`,
    },
    collapse: {
      title: `${young} collapses`,
      tone: 'bad',
      text: `The road was too long. ${loved}, who is unlikely to last, finds ${young} dying. Tell where, and what passes between them.`,
    },
    'too-late': {
      title: 'Too late',
      tone: 'bad',
      text: `${loved} dies with ${young} still on the road. Tell how the news comes, and what the journey cost.`,
    },
    'both-lost': {
      title: 'Both are lost',
      tone: 'bad',
      text: `${young} collapses on the road in the same hour that ${loved} dies. Tell both, and what the journey cost.`,
    },
  };
  return endings[id];
}

export function settle(state: State, turn: Turn): void {
  const before = state.phase.name === 'ended' ? state.phase.ending : undefined;
  // Ruling: a roll's costs come before its pass, so a fatal track is looked at first.
  const fatal = fatalEnding(state);
  const step = fatal ? stepOf(state) : dueStep(state, turn);
  const ending = fatal ?? (step.name === 'home' && step.epilogue !== undefined ? prognosis(state.tracks) : undefined);
  state.phase = ending ? { name: 'ended', ending, step } : step;
  if (ending === before) return;
  if (ending) {
    const { title, tone } = endingWords(ending, state);
    turn.tell({ title: 'The end', outcome: title, tone });
  } else turn.tell({ title: 'The ending is lifted', outcome: 'The road goes on' });
}

function fatalEnding({ tracks }: State): EndingId | undefined {
  const collapses = OWN_TRACKS.some((track) => tracks[track] >= COLLAPSE_AT);
  const dies = LOVED_TRACKS.some((track) => tracks[track] >= DEATH_AT);
  if (collapses) return dies ? 'both-lost' : 'collapse';
  return dies ? 'too-late' : undefined;
}

function dueStep(state: State, turn: Turn): Step {
  const step = stepOf(state);
  if (step.name === 'home') {
    const changes = handOver(state);
    if (changes.length > 0) turn.tell({ who: state.young, title: 'Hands over what was left in the bag', changes });
  }
  if (!('quest' in step) || step.name === 'cost' || step.quest.decided) return step;
  const name = verdictOf(step.quest);
  if (name !== step.name && turn.move === 'correct') {
    const { outcome, tone } = OVERRULINGS[name];
    turn.tell({ title: 'The quest is judged afresh', outcome, tone });
  }
  return { name, quest: step.quest };
}
