import * as v from 'valibot';
import type { Row, Tone } from '../../model/entry';
import { refuse } from '../../result';
import { present, sum } from '../../values';
import { listed, plural } from '../../words';
import { withSecrecyOf } from '../maybe-secret';
import type { Turn } from '../turn';
import { downtimeDays } from './calendar';
import { drainRows, shortagesOf, stocksOf } from './shortages';
import type { Blow } from './state';
import {
  type Annal,
  byResource,
  isWeakened,
  living,
  MAX_WELL_BEING,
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

const fateOf = (annal: Annal, { became }: Blow) => (became === 'Dead' ? annal.died : annal.weakened);

function strike(npc: Npc, condition: Npc['condition'], year: number): Blow {
  const dies = condition === 'Dead' || isWeakened(npc);
  const was = { condition: npc.condition, until: npc.until };
  const lostWellBeing = dies ? 0 : Math.min(1, npc.wellBeing);
  npc.condition = dies ? 'Dead' : condition;
  npc.wellBeing -= lostWellBeing;
  if (!dies) npc.until = year + 1;
  return { npc: npc.id, was, became: npc.condition, lostWellBeing };
}

function rowOf({ name: label, condition, wellBeing }: Npc, { was }: Blow): Row {
  if (condition !== 'Dead') return { label, text: `${condition}, ${WELL_BEING[wellBeing]}`, tone: 'mixed' };
  return { label, text: isWeakened(was) ? 'Dies, already Weakened' : 'Dies', tone: 'bad' };
}

/**
 * Ruling: different living NPCs from all players together, the outright death first. Those of an `earlier` draw keep
 * their places in it. Any of them who is not `restored` has been corrected or removed since, and is left alone.
 */
function takeToll(state: State, turn: Turn, earlier: readonly Blow[] = [], restored: readonly Npc[] = []): void {
  const { town, npcs, annal } = state;
  const toll = present(TOLLS[shortagesOf(annal).length]);
  const blows: Blow[] = [];
  const rows: Row[] = [];
  while (blows.length < toll.deaths + toll.weakened) {
    const outright = blows.length < toll.deaths;
    const drawn = earlier[blows.length];
    const undrawn = living(npcs).filter(({ id }) => blows.every(({ npc }) => npc !== id));
    if (!drawn && undrawn.length === 0) break;
    const npc = drawn
      ? restored.find(({ id }) => id === drawn.npc)
      : turn.pick(outright ? 'Who dies' : 'Who suffers', undrawn, ({ name }) => name);
    const lot = toll.forGood ? 'Weakened for good' : 'Weakened';
    const blow = npc ? strike(npc, outright ? 'Dead' : lot, annal.year) : present(drawn);
    blows.push(blow);
    if (!npc) continue;
    fateOf(annal, blow).push(npc.name);
    rows.push(rowOf(npc, blow));
  }
  // Those whom a lesser toll spares keep their places too, in case the correction is itself corrected.
  const spared = earlier.slice(blows.length).map((blow) => ({ ...blow, became: blow.was.condition, lostWellBeing: 0 }));
  state.toll = [...blows, ...spared];
  if (rows.length === 0) return;
  const dead = rows.filter(({ tone }) => tone === 'bad').length;
  const counts = [dead > 0 && `${dead} dead`, rows.length > dead && `${rows.length - dead} Weakened`];
  const changes = rows.length > dead && !toll.forGood ? [`Weakened through the winter of year ${annal.year + 1}`] : [];
  turn.tell({ title: `${town} ${toll.town}`, outcome: counts.filter(Boolean).join(', '), tone: 'bad', rows, changes });
}

function verdictOn(annal: Annal): { outcome: string; tone: Tone } {
  const { length } = shortagesOf(annal);
  return length > 0
    ? { outcome: plural(length, 'shortage'), tone: 'bad' }
    : { outcome: 'The stores hold', tone: 'good' };
}

/** An earlier version kept no draw, so its winter can be reckoned again only if it struck nobody. */
export function canRetakeToll({ toll, annal }: State): boolean {
  return toll !== undefined || annal.weakened.length + annal.died.length === 0;
}

/** For a winter whose number of shortages has been corrected. */
export function retakeToll(state: State, turn: Turn): void {
  const { toll: earlier = [], npcs, annal } = state;
  const struck: string[] = [];
  const restored = earlier.flatMap((blow) => {
    const npc = npcs.find(({ id, condition }) => id === blow.npc && condition === blow.became);
    if (!npc || blow.became === blow.was.condition) return npc ?? [];
    struck.push(npc.name);
    const names = fateOf(annal, blow);
    if (names.includes(npc.name)) names.splice(names.indexOf(npc.name), 1);
    return Object.assign(npc, blow.was, { wellBeing: Math.min(MAX_WELL_BEING, npc.wellBeing + blow.lostWellBeing) });
  });
  const changes = struck.length > 0 ? [`Taken back: what it did to ${listed(struck)}`] : [];
  turn.tell({ title: `The winter of year ${annal.year} is reckoned again`, ...verdictOn(annal), changes });
  takeToll(state, turn, earlier, restored);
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

    const days = daysOfDowntime(annal);
    state.phase = { name: days === undefined ? 'thawing' : 'downtime' };
    if (days !== undefined && days >= 7 * state.fatigue) state.fatigue = 0;
    turn.tell({
      title: `Winter of year ${annal.year}: ${days === undefined ? 'no' : `${plural(days, 'day')} of`} downtime`,
      ...verdictOn(annal),
      dice: RESOURCES.flatMap((label) => faces[label].map((face) => ({ sides: DRAIN_SIDES, face, label }))),
      rows: drainRows(annal, drained),
    });
    takeToll(state, turn);
  },
});

export function settleRecovery({ npcs, annal }: State, turn: Turn): void {
  const recovered = npcs.filter(({ condition, until }) => condition === 'Weakened' && until < annal.year);
  for (const npc of recovered) npc.condition = 'Well';
  if (recovered.length === 0) return;
  turn.tell({ title: listed(recovered.map(({ name }) => name)), outcome: 'Well again', tone: 'good' });
}
