import type { Details } from '../../model/entry';
import { present } from '../../values';
import { numeral } from '../../words';
import type { Turn } from '../turn';
import { dateName, homecomingTime, isInTime, weeksName } from './calendar';
import { retireStash } from './prosperity';
import { type Annal, byResource, RESOURCES, type State, type Winter } from './state';

export type Return = 'in time' | 'late' | 'away';

/** How the party came back, once that is known. */
export function returnOf({ arrival, atGatesSince, merchantsWeek }: Annal): Return | undefined {
  if (merchantsWeek === undefined) return undefined;
  if (arrival === undefined) return 'away';
  return isInTime(atGatesSince ?? arrival, merchantsWeek) ? 'in time' : 'late';
}

export function canBuy({ annal, options }: State): boolean {
  return returnOf(annal) === 'in time' || !options.lateBuysNothing;
}

function rollWinter(turn: Turn): { winter: Winter; secret: Details } {
  const faces = turn.roll({
    label: 'The winter’s drain dice',
    count: 3,
    sides: 6,
    names: [...RESOURCES],
    secret: true,
  });
  const winter = byResource((_, index) => ({ dice: present(faces[index]), known: false }));
  return { winter, secret: { dice: RESOURCES.map((label) => ({ sides: 6, face: winter[label].dice, label })) } };
}

export function arrive(state: State, merchantsWeek: number, turn: Turn): void {
  const { winter, secret } = rollWinter(turn);
  const arrival = state.time;
  const wait = homecomingTime(arrival, merchantsWeek) - arrival;
  const inTime = isInTime(state.since, merchantsWeek);
  state.annal = { ...state.annal, arrival, merchantsWeek, ...(state.since < arrival && { atGatesSince: state.since }) };
  state.fatigue = Math.max(0, state.fatigue - wait);
  state.phase = { name: 'prediction', winter };
  turn.tell({
    title: `Home to ${state.town}: ${dateName(arrival)}`,
    outcome: inTime ? 'In time' : 'Too late',
    tone: inTime ? 'good' : 'bad',
    changes: [
      `The Merchants ${isInTime(arrival, merchantsWeek) ? 'come' : 'came'} in autumn week ${merchantsWeek}`,
      ...(inTime && !isInTime(arrival, merchantsWeek) ? ['The party was there to meet them'] : []),
      ...(wait > 0 ? [`The party waits ${weeksName(wait)}`] : []),
      ...(canBuy(state) ? [] : ['No Food, Warmth or Medicine can be bought']),
    ],
    secret,
  });
}

/** Ruling: the drain meets empty stocks, the party keeps its iron, and there is no downtime. */
export function winterAway(state: State, merchantsWeek: number, turn: Turn): void {
  const { winter, secret } = rollWinter(turn);
  state.annal = { ...state.annal, merchantsWeek, iron: state.iron };
  state.phase = { name: 'drain', winter };
  turn.tell({
    title: 'Winter ends with the party still away',
    outcome: 'Nobody came home',
    tone: 'bad',
    changes: [
      `The Merchants came in autumn week ${merchantsWeek}`,
      'The stores are empty',
      `The party keeps its ${numeral(state.iron)} iron`,
      ...retireStash(state, 0),
    ],
    secret,
  });
}
