import * as v from 'valibot';
import type { Tone } from '../../model/entry';
import { refuse } from '../../result';
import { range, sum } from '../../values';
import { percent } from '../../words';
import { withSecrecyOf } from '../maybe-secret';
import {
  type BasisView,
  COLLAPSE_AT,
  LOVED_TRACKS,
  type LovedTrack,
  lovedTrack,
  MOST_ROLLS,
  move,
  OWN_TRACKS,
  type OwnTrack,
  ownTrack,
  PROGRESS_TO_PASS,
  type Quest,
  type State,
  shift,
  stepWith,
  theYoung,
} from './state';

const READINGS = {
  setback: { outcome: 'No progress', tone: 'bad', progress: 0 },
  progress: { outcome: 'Progress, at a cost', tone: 'mixed', progress: 1 },
  success: { outcome: 'Overwhelming success', tone: 'good', progress: PROGRESS_TO_PASS },
} as const;
export type Reading = keyof typeof READINGS;

export function readRoll(highest: number): Reading {
  if (highest === 6) return 'success';
  return highest >= 4 ? 'progress' : 'setback';
}

export const progressOf = (highest: number): number => READINGS[readRoll(highest)].progress;

export function rollOdds(dice: number): Record<Reading, number> {
  const chance = (reading: Reading) =>
    sum(range(1, 6).map((face) => (readRoll(face) === reading ? (face ** dice - (face - 1) ** dice) / 6 ** dice : 0)));
  return { setback: chance('setback'), progress: chance('progress'), success: chance('success') };
}

/** What a roll's odds mean for the quest as it stands, from worst to best. A last roll that does not pass it fails it. */
function prospects({ setback, progress, success }: Record<Reading, number>, quest: Quest) {
  const share = (label: string, chance: number, tone: Tone) => ({ label, chance, tone });
  const isLast = quest.rolls.length + 1 >= MOST_ROLLS;
  const progressPasses = quest.progress + 1 >= PROGRESS_TO_PASS;
  const pass = share('Pass', success, 'good');
  if (isLast && !progressPasses) return [share('Fail', setback + progress, 'bad'), pass];
  return [
    share(isLast ? 'Fail' : 'No progress', setback, 'bad'),
    share(progressPasses ? 'Pass at a cost' : 'Progress', progress, 'mixed'),
    pass,
  ];
}

interface Effort {
  push?: OwnTrack;
  think?: LovedTrack;
}

function diceFor({ tracks }: State, { push, think }: Effort): number {
  return 1 + (push ? 2 : 0) + (think ? 2 * tracks[think] : 0);
}

/** Ruling: a push raises one of your own tracks, and not to 5. */
export function pushable({ tracks }: State): OwnTrack[] {
  return OWN_TRACKS.filter((track) => tracks[track] + 1 < COLLAPSE_AT);
}

export function thinkable({ tracks }: State, quest: Quest): LovedTrack[] {
  return quest.thoughtOfThem ? [] : LOVED_TRACKS.filter((track) => tracks[track] > 0);
}

/** Every way to make the next roll. */
export function efforts(state: State, quest: Quest) {
  return [undefined, ...thinkable(state, quest)].flatMap((think) =>
    [undefined, ...pushable(state)].map((push) => {
      const dice = diceFor(state, { push, think });
      return { push, think, dice, odds: prospects(rollOdds(dice), quest) };
    }),
  );
}

export function oddsInWords(odds: ReturnType<typeof prospects>): string {
  return odds
    .toReversed()
    .map(({ label, chance }) => `${label.toLowerCase()} ${percent(chance)}`)
    .join(', ');
}

function effortInWords({ loved }: State, { push, think }: Effort): string {
  return `${push ? `, pushing ${push}` : ''}${think ? `, thinking of ${loved}’s ${think}` : ''}`;
}

export const roll = move({
  name: 'Roll',
  during: ['quest'],
  input: v.object({ push: v.optional(ownTrack), think: v.optional(lovedTrack) }),
  by: theYoung,
  against: (view: BasisView, { think }) => stepWith(view, think),
  offers: ({ state, phase }) =>
    efforts(state, phase.quest).map(({ push, think, odds }) => ({
      label: `Face the quest${effortInWords(state, { push, think })}`,
      input: { push, think },
      odds: oddsInWords(odds),
    })),
  play({ state, phase: { quest }, input, turn }) {
    const { push, think } = input;
    if (push && !pushable(state).includes(push)) return refuse('too-far', `A push cannot take ${push} to 5.`);
    if (think && quest.thoughtOfThem) return refuse('once-a-quest', `You can think of ${state.loved} once a quest.`);
    if (think && state.tracks[think] === 0) return refuse('no-worry', `${think} is at 0, so it adds no dice.`);

    const title = `Roll ${quest.rolls.length + 1} of ${MOST_ROLLS}${effortInWords(state, input)}`;
    const faces = turn.roll({
      label: title,
      who: state.young,
      person: 'young',
      count: diceFor(state, input),
      sides: 6,
      highestOnly: true,
    });
    const highest = Math.max(...faces);
    const reading = readRoll(highest);
    const { outcome, tone, progress } = READINGS[reading];
    const changes = push ? [shift(state, push, 1)] : [];
    quest.rolls.push(withSecrecyOf(turn, highest));
    quest.progress = Math.min(PROGRESS_TO_PASS, quest.progress + progress);
    if (think) Object.assign(quest, { thoughtOfThem: true, thoughtOn: quest.rolls.length });
    if (reading !== 'success') state.phase = { name: 'cost', quest, thoughtOf: think };
    else if (think) changes.push(shift(state, think, -1));
    const counts = faces.indexOf(highest);
    const dice = faces.map((face, place) => ({
      sides: 6,
      face,
      ...(place !== counts && { marks: ['dropped' as const] }),
    }));
    turn.tell({ who: state.young, title, outcome, tone, dice, changes });
  },
});
