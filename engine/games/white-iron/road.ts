import * as v from 'valibot';
import { type Failure, refuse } from '../../result';
import { whole } from '../../schemas';
import { changed, numeral, percent, plural, signed } from '../../words';
import type { Turn } from '../turn';
import { chanceInTime, dateName, PACES, type Pace, weeksName, weeksPerHex, YEAR_WEEKS } from './calendar';
import { arrive, winterAway } from './homecoming';
import { MAX_HEXES, MAX_IRON, move, type State } from './state';

export const HEADINGS = ['out', 'across', 'back'] as const;
export type Heading = (typeof HEADINGS)[number];
const STEP: Record<Heading, number> = { out: 1, across: 0, back: -1 };
export const HEADING_WORDS: Record<Heading, string> = {
  out: 'farther out',
  across: 'across country',
  back: 'toward home',
};

const paceSchema = v.object({ mounted: v.boolean(), double: v.boolean() });
const journeySchema = v.object({
  hexes: whole(1, MAX_HEXES, 'The distance'),
  heading: v.picklist(HEADINGS),
  ...paceSchema.entries,
});
export type Journey = v.InferOutput<typeof journeySchema>;

export type Whereabouts = Pick<State, 'time' | 'hexes' | 'since'>;

const theRoad = ({ time, hexes, since }: Whereabouts) => [time, hexes, since];

/** Ruling: a party at 0 hexes has been home since it got there, however long it stays. */
export function arrivalFrom({ time, hexes, since }: Whereabouts, pace: Pace): number {
  return hexes === 0 ? since : time + hexes * weeksPerHex(pace);
}

/** Ruling: a journey that winter's end overtakes stops with that hex. */
export function afterJourney({ time, hexes, since }: Whereabouts, journey: Journey): Whereabouts & { covered: number } {
  const covered = Math.min(journey.hexes, Math.ceil((YEAR_WEEKS - time) / weeksPerHex(journey)));
  const [end, step] = [time + covered * weeksPerHex(journey), STEP[journey.heading]];
  return { covered, time: end, hexes: hexes + covered * step, since: step === 0 ? since : end };
}

export function checkJourney({ hexes }: Whereabouts, journey: Journey): Failure | undefined {
  const end = hexes + journey.hexes * STEP[journey.heading];
  if (end < 0) return refuse('past-home', `Home is only ${plural(hexes, 'hex', 'hexes')} away.`);
  if (end > MAX_HEXES) return refuse('too-far', `The party can be ${MAX_HEXES} hexes from home at most.`);
  return undefined;
}

function passTime(state: State, weeks: number, double: boolean): string[] {
  const wasFatigued = state.fatigue > 0;
  state.time += weeks;
  state.fatigue = double ? 1 : Math.max(0, state.fatigue - weeks);
  if (wasFatigued === state.fatigue > 0) return [];
  return [wasFatigued ? 'No longer fatigued' : 'The party is fatigued'];
}

function journeyOn(state: State, journey: Journey, turn: Turn): void {
  const { time, hexes, since, covered } = afterJourney(state, journey);
  const weeks = time - state.time;
  const distance = hexes === state.hexes ? [] : [changed('Hexes from home', state.hexes, hexes)];
  state.hexes = hexes;
  state.since = since;
  state.mounted = journey.mounted;
  const fatigue = passTime(state, weeks, journey.double);
  turn.tell({
    title: `The party ${journey.mounted ? 'rides' : 'walks'} ${plural(covered, 'hex', 'hexes')} ${HEADING_WORDS[journey.heading]}`,
    outcome: dateName(time),
    changes: [`${weeksName(weeks)} ${journey.double ? 'at double speed' : 'on the road'}`, ...distance, ...fatigue],
  });
}

/** Whether the year would end without the party. */
export function wintersAway({ time, hexes, since }: Whereabouts): boolean {
  return time >= YEAR_WEEKS && (hexes > 0 || since >= YEAR_WEEKS);
}

function endYear(state: State, merchantsWeek: number, turn: Turn): void {
  (wintersAway(state) ? winterAway : arrive)(state, merchantsWeek, turn);
}

export const travel = move({
  name: 'Travel',
  during: ['road'],
  input: journeySchema,
  against: theRoad,
  offers: ({ state }) =>
    HEADINGS.map((heading) => ({
      label: `Travel a hex ${HEADING_WORDS[heading]}`,
      input: { hexes: 1, heading, mounted: state.mounted, double: false },
    })).filter(({ input }) => !checkJourney(state, input)),
  play({ state, phase, input, turn }) {
    const refusal = checkJourney(state, input);
    if (refusal) return refusal;
    journeyOn(state, input, turn);
    if (state.time >= YEAR_WEEKS) endYear(state, phase.merchantsWeek, turn);
  },
});

const BAD_STAY = `A stay lasts from half a week to ${YEAR_WEEKS} weeks, in half weeks.`;

export const stay = move({
  name: 'Stay in one place',
  during: ['road'],
  input: v.object({
    weeks: v.pipe(
      v.number(BAD_STAY),
      v.minValue(0.5, BAD_STAY),
      v.maxValue(YEAR_WEEKS, BAD_STAY),
      v.multipleOf(0.5, BAD_STAY),
    ),
  }),
  against: theRoad,
  offers: () => [1, 4, 12].map((weeks) => ({ label: `Stay ${weeksName(weeks)}`, input: { weeks } })),
  play({ state, phase, input, turn }) {
    const weeks = Math.min(input.weeks, YEAR_WEEKS - state.time);
    const changes = passTime(state, weeks, false);
    turn.tell({ title: `${weeksName(weeks)} in one place`, outcome: dateName(state.time), changes });
    if (state.time >= YEAR_WEEKS) endYear(state, phase.merchantsWeek, turn);
  },
});

export const loot = move({
  name: 'Find or lose iron',
  during: ['road', 'prediction', 'merchants'],
  input: v.object({ iron: whole(-MAX_IRON, MAX_IRON, 'The iron') }),
  against: ({ iron }: { iron: number }) => iron,
  offers: ({ state, phase }) =>
    phase.name === 'road'
      ? [100, 500]
          .filter((iron) => state.iron + iron <= MAX_IRON)
          .map((iron) => ({ label: `Find ${iron} iron`, input: { iron } }))
      : [],
  play({ state, input: { iron }, turn }) {
    const total = state.iron + iron;
    if (iron === 0) return refuse('no-iron', 'Say how much iron was found or lost.');
    if (total < 0) return refuse('too-little-iron', `The party has only ${numeral(state.iron)} iron to lose.`);
    if (total > MAX_IRON) return refuse('too-much-iron', `The party can carry ${numeral(MAX_IRON)} iron at most.`);
    turn.tell({
      title: iron > 0 ? 'White iron found' : 'White iron lost',
      outcome: `${signed(iron)} iron`,
      tone: iron > 0 ? 'good' : 'bad',
      changes: [changed('Iron', state.iron, total)],
    });
    state.iron = total;
  },
});

export const comeHome = move({
  name: 'Go home for the year',
  during: ['road'],
  input: paceSchema,
  against: theRoad,
  offers: ({ state }) =>
    PACES.filter(({ mounted, double }) => mounted === state.mounted && (state.hexes > 0 || !double)).map((pace) => ({
      label: `Go home for the year${pace.double ? ', at double speed' : ''}`,
      input: pace,
      odds: `In time ${percent(chanceInTime(arrivalFrom(state, pace)))}`,
    })),
  play({ state, phase, input, turn }) {
    if (state.hexes > 0) journeyOn(state, { ...input, hexes: state.hexes, heading: 'back' }, turn);
    endYear(state, phase.merchantsWeek, turn);
  },
});
