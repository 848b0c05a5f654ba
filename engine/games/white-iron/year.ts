import * as v from 'valibot';
import type { Die } from '../../model/entry';
import { refuse } from '../../result';
import { textSchema } from '../../schemas';
import { sum } from '../../values';
import { numeral, plural } from '../../words';
import type { Turn } from '../turn';
import { dateName, YEAR_WEEKS } from './calendar';
import { closeYear } from './chronicle';
import { blankAnnal, living, MAX_YEAR, move, type State, theStep, UNTIL_THE_END } from './state';

interface Merchants {
  week: number;
  dice: Die[];
}

export function rollMerchants(turn: Turn): Merchants {
  const faces = turn.roll({ label: 'The Merchants’ week', count: 2, sides: 6, secret: true });
  return { week: sum(faces), dice: faces.map((face) => ({ sides: 6, face })) };
}

export function openYear(state: State, { week, dice }: Merchants, turn: Turn): void {
  const { year, destination } = state.annal;
  state.phase = { name: 'road', merchantsWeek: week };
  turn.tell({
    title: `${state.town}: ${dateName(state.time)}`,
    outcome: `Year ${year}`,
    changes: destination ? [`The party is bound for ${destination}`] : [],
    secret: { dice, changes: [`The Merchants come in autumn week ${week}`] },
  });
}

export const endDowntime = move({
  name: 'End the downtime',
  during: ['downtime'],
  input: v.object({}),
  against: theStep,
  offers: () => [{ label: 'End the downtime', input: {} }],
  play({ state, turn }) {
    state.phase = { name: 'thawing' };
    turn.tell({ title: `The winter of year ${state.annal.year} ends`, outcome: 'The Thawing' });
  },
});

export const thaw = move({
  name: 'Start a new year',
  during: ['thawing'],
  input: v.object({ destination: textSchema }),
  against: theStep,
  offers: ({ state: { annal } }) =>
    annal.year < MAX_YEAR ? [{ label: `Start year ${annal.year + 1}`, input: { destination: '' } }] : [],
  play({ state, input, turn }) {
    if (state.annal.year >= MAX_YEAR) return refuse('last-year', `The chronicle ends at year ${numeral(MAX_YEAR)}.`);
    closeYear(state);
    state.toll = undefined;
    state.levelledFrom = undefined;
    state.annal = blankAnnal(state.annal.year + 1, input.destination);
    state.time = Math.max(0, state.time - YEAR_WEEKS);
    state.since = state.time;
    openYear(state, rollMerchants(turn), turn);
  },
});

export function hasFallen({ npcs }: Pick<State, 'npcs'>): boolean {
  return npcs.length > 0 && living(npcs).length === 0;
}

export const end = move({
  name: 'End the campaign',
  during: UNTIL_THE_END,
  input: v.object({}),
  offers: ({ state, phase }) =>
    phase.name === 'thawing' || hasFallen(state) ? [{ label: 'End the campaign', input: {} }] : [],
  play({ state, turn }) {
    state.phase = { name: 'ended' };
    turn.tell({
      title: `The chronicle of ${state.town} closes`,
      outcome: hasFallen(state) ? 'The hearths are cold' : 'The town endures',
      tone: hasFallen(state) ? 'bad' : 'good',
      changes: [`Year ${state.annal.year}`, `${plural(living(state.npcs).length, 'bonded NPC')} living`],
    });
  },
});
