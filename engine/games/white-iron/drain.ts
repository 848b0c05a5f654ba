import * as v from 'valibot';
import type { Row } from '../../model/entry';
import { refuse } from '../../result';
import { present, sum } from '../../values';
import { listed, plural } from '../../words';
import type { Turn } from '../contract';
import { withSecrecyOf } from '../maybe-secret';
import { downtimeDays } from './calendar';
import { drainRows, shortagesOf, stocksOf } from './shortages';
import {
  type Annal,
  byResource,
  isWeakened,
  living,
  move,
  type Npc,
  RESOURCES,
  type State,
  theStep,
  WELL_BEING,
} from './state';
import { DRAIN_SIDES, forecastOf, likeliest, winterOdds } from './winter-odds';

/** By the number of shortages. */
export const TOLLS = [
  { town: 'holds', deaths: 0, weakened: 0, forGood: false },
  { town: 'declines', deaths: 0, weakened: 3, forGood: false },
  { town: 'declines badly', deaths: 0, weakened: 4, forGood: false },
  { town: 'is devastated', deaths: 1, weakened: 4, forGood: true },
] as const;

export function conditionName({ condition, until }: Pick<Npc, 'condition' | 'until'>): string {
  return condition === 'Weakened' ? `Weakened through the winter of year ${until}` : condition;
}

export function daysOfDowntime({ arrival, merchantsWeek }: Annal): number | undefined {
  return arrival === undefined || merchantsWeek === undefined ? undefined : downtimeDays(arrival, merchantsWeek);
}

function kill(npc: Npc, annal: Annal): Row {
  const text = isWeakened(npc) ? 'Dies, already Weakened' : 'Dies';
  npc.condition = 'Dead';
  annal.died.push(npc.name);
  return { label: npc.name, text, tone: 'bad' };
}

function weaken(npc: Npc, annal: Annal, forGood: boolean): Row {
  npc.condition = forGood ? 'Weakened for good' : 'Weakened';
  npc.until = annal.year + 1;
  npc.wellBeing = Math.max(0, npc.wellBeing - 1);
  annal.weakened.push(npc.name);
  return { label: npc.name, text: `${npc.condition}, ${WELL_BEING[npc.wellBeing]}`, tone: 'mixed' };
}

/** Ruling: different living NPCs from all players together, the outright death first. */
function takeToll({ town, npcs, annal }: State, shortages: number, turn: Turn): void {
  const toll = present(TOLLS[shortages]);
  let undrawn = living(npcs);
  const rows: Row[] = [];
  while (rows.length < toll.deaths + toll.weakened && undrawn.length > 0) {
    const outright = rows.length < toll.deaths;
    const npc = turn.pick(outright ? 'Who dies' : 'Who suffers', undrawn, ({ name }) => name);
    undrawn = undrawn.filter((other) => other !== npc);
    rows.push(outright || isWeakened(npc) ? kill(npc, annal) : weaken(npc, annal, toll.forGood));
  }
  if (rows.length === 0) return;
  const dead = rows.filter(({ tone }) => tone === 'bad').length;
  const counts = [dead > 0 && `${dead} dead`, rows.length > dead && `${rows.length - dead} Weakened`];
  const changes = rows.length > dead && !toll.forGood ? [`Weakened through the winter of year ${annal.year + 1}`] : [];
  turn.tell({ title: `${town} ${toll.town}`, outcome: counts.filter(Boolean).join(', '), tone: 'bad', rows, changes });
}

const awardsOwed = ({ characters }: State) => characters.filter(({ awards }) => awards > 0).map(({ name }) => name);

export const drain = move({
  name: 'Face the winter',
  during: ['drain'],
  input: v.object({}),
  against: theStep,
  offers({ state, phase }) {
    if (awardsOwed(state).length > 0) return [];
    const odds = likeliest(winterOdds(stocksOf(state.annal), forecastOf(phase.winter)));
    return [{ label: 'Face the winter', input: {}, odds }];
  },
  play({ state, phase: { winter }, turn }) {
    const owed = awardsOwed(state);
    if (owed.length > 0) return refuse('award-first', `Finish the Prosperity award first, for ${listed(owed)}.`);
    const { annal } = state;
    const faces = byResource((resource) =>
      turn.roll({ label: `The drain on ${resource}`, count: winter[resource].dice, sides: DRAIN_SIDES }),
    );
    const drained = byResource((resource) => ({ dice: winter[resource].dice, total: sum(faces[resource]) }));
    annal.drain = withSecrecyOf(turn, drained);
    const short = shortagesOf(annal);
    const days = daysOfDowntime(annal);
    state.phase = { name: days === undefined ? 'thawing' : 'downtime' };
    if (days !== undefined && days >= 7 * state.fatigue) state.fatigue = 0;
    turn.tell({
      title: `Winter of year ${annal.year}: ${days === undefined ? 'no' : `${plural(days, 'day')} of`} downtime`,
      outcome: short.length > 0 ? plural(short.length, 'shortage') : 'The stores hold',
      tone: short.length > 0 ? 'bad' : 'good',
      dice: RESOURCES.flatMap((label) => faces[label].map((face) => ({ sides: DRAIN_SIDES, face, label }))),
      rows: drainRows(annal, drained),
    });
    takeToll(state, short.length, turn);
  },
});

export function settleRecovery({ npcs, annal }: State, turn: Turn): void {
  const recovered = npcs.filter(({ condition, until }) => condition === 'Weakened' && until < annal.year);
  for (const npc of recovered) npc.condition = 'Well';
  if (recovered.length === 0) return;
  turn.tell({ title: listed(recovered.map(({ name }) => name)), outcome: 'Well again', tone: 'good' });
}
