import * as v from 'valibot';
import { refuse } from '../../result';
import {
  type BasisView,
  IN_A_QUEST,
  MOST_ROLLS,
  move,
  OWN_TRACKS,
  type OwnTrack,
  ownTrack,
  PROGRESS_TO_PASS,
  type Quest,
  relievable,
  shift,
  theWorld,
  theYoung,
} from './state';

export const nothingToEase = (track: OwnTrack) => refuse('at-zero', `${track} is at 0 already.`);

export const relieve = move({
  name: 'Grant relief',
  during: IN_A_QUEST,
  input: v.object({ tracks: v.pipe(v.array(ownTrack), v.nonEmpty('Choose a track to ease.')) }),
  by: theWorld,
  against: (view: BasisView, { tracks }) => tracks.map((track) => view.tracks[track]),
  offers: ({ state }) => relievable(state).map((track) => ({ label: `Relief: ${track}`, input: { tracks: [track] } })),
  play({ state, input, turn }) {
    const tracks = OWN_TRACKS.filter((track) => input.tracks.includes(track));
    const spent = tracks.find((track) => state.tracks[track] === 0);
    if (spent) return nothingToEase(spent);
    const changes = tracks.map((track) => shift(state, track, -1));
    turn.tell({ who: state.world, title: 'A moment’s mercy', outcome: 'Relief', tone: 'good', changes });
  },
});

export const giveUp = move({
  name: 'Give up the quest',
  during: ['quest'],
  input: v.object({}),
  by: theYoung,
  against: (view: BasisView) => view.step,
  offers: () => [{ label: 'Give up the quest', input: {} }],
  play({ state, phase: { quest }, turn }) {
    quest.decided = true;
    state.phase = { name: 'price', quest };
    turn.tell({ who: state.young, title: 'Gives up', outcome: 'Quest failed', tone: 'bad' });
  },
});

export const OVERRULINGS = {
  reward: { label: 'It is passed', outcome: 'Quest passed', tone: 'good' },
  price: { label: 'It is failed', outcome: 'Quest failed', tone: 'bad' },
  quest: { label: 'It goes on', outcome: 'The quest goes on', tone: 'mixed' },
} as const;
const VERDICTS = ['reward', 'price', 'quest'] as const;

/** Ruling: not even the World grants a fourth roll, and a roll's cost is paid first. */
export function overrulings({ name, quest }: { name: string; quest: Quest }) {
  if (name === 'cost') return [];
  return VERDICTS.filter((to) => to !== name && (to !== 'quest' || quest.rolls.length < MOST_ROLLS));
}

export const overrule = move({
  name: 'Overrule the quest',
  during: ['quest', 'reward', 'price'],
  input: v.object({ to: v.picklist(VERDICTS) }),
  by: theWorld,
  offers: ({ phase }) =>
    overrulings(phase).map((to) => ({ label: `Overrule: ${OVERRULINGS[to].label}`, input: { to } })),
  play({ state, phase, input: { to }, turn }) {
    if (to === phase.name) return refuse('unchanged', 'The quest stands that way already.');
    if (!overrulings(phase).includes(to)) return refuse('no-rolls', 'A quest allows three rolls at most.');
    const { quest } = phase;
    if (to === 'quest') quest.progress = Math.min(quest.progress, PROGRESS_TO_PASS - 1);
    quest.decided = to !== 'quest';
    state.phase = { name: to, quest };
    const { outcome, tone } = OVERRULINGS[to];
    turn.tell({ who: state.world, title: 'Overrules', outcome, tone });
  },
});
