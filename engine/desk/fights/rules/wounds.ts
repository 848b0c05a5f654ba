import type { Blow, Hit, Vitals } from '../../../model/blow';
import { type Combatant, FIGHT_LIMITS, type Fight } from '../../../model/fight';
import { clamp, sum } from '../../../values';
import { amountTaken } from './damage';

// A fight remembers its latest blows. When one is set anew, all that has befallen the row since is played again from
// there, so the row ends as it would have if the blow had been so from the first.

/** One row's part in one blow. */
export interface Wound {
  blow: Blow;
  hit: Hit;
}

export const takenBy = ({ blow, hit }: Wound) => amountTaken(blow.parts, hit.share, hit.traits);

export const vitalsOf = ({ max, damage, temp, felled }: Vitals): Vitals => ({
  max,
  damage,
  temp,
  felled: felled || undefined,
});

const withDamage = (vitals: Vitals, damage: number) => ({
  ...vitals,
  damage: clamp(damage, 0, vitals.max ?? FIGHT_LIMITS.points),
});

/** The row as this blow left it. */
export function vitalsAfter(wound: Wound): Vitals {
  const before = vitalsOf(wound.hit.before);
  const { damage, temp = 0 } = before;
  const amount = takenBy(wound);
  if (amount === 0 || (wound.blow.heals && before.felled === 'dead')) return before;
  if (wound.blow.heals) return withDamage({ ...before, felled: undefined }, damage - amount);
  return withDamage({ ...before, temp: Math.max(0, temp - amount) || undefined }, damage + Math.max(0, amount - temp));
}

/** The row after this blow and whatever else came before its next. Hit points move by as much, and the rest is set. */
function vitalsSince(wound: Wound): Vitals {
  return (wound.hit.since ?? []).reduce((now, { from, to }) => {
    const set = <Key extends keyof Vitals>(key: Key) => (from[key] === to[key] ? now : to)[key];
    const damage = now.damage + to.damage - from.damage;
    return withDamage({ max: set('max'), damage, temp: set('temp'), felled: set('felled') }, damage);
  }, vitalsAfter(wound));
}

/** Oldest first. */
export function woundsOf({ blows = [] }: Fight, { id }: Combatant): Wound[] {
  return blows.flatMap((blow) => blow.hits.filter(({ row }) => row === id).map((hit) => ({ blow, hit })));
}

/** Any more are taken together with the last. */
const MOST_CHANGES = 6;

/** Notes whatever has changed a row since its last blow. Call it before another lands, and before one is set anew. */
export function catchUp(fight: Fight, one: Combatant): void {
  const last = woundsOf(fight, one).at(-1);
  const to = vitalsOf(one);
  if (!last || JSON.stringify(vitalsSince(last)) === JSON.stringify(to)) return;
  last.hit.since = (last.hit.since ?? []).slice(0, MOST_CHANGES - 1);
  last.hit.since.push({ from: vitalsSince(last), to });
}

/** Plays a row's wounds in turn, from the first as it was found, and leaves the row as the last leaves it. */
export function replay(one: Combatant, wounds: readonly Wound[]): void {
  let vitals: Vitals | undefined;
  for (const wound of wounds) {
    wound.hit.before = vitals ?? wound.hit.before;
    vitals = vitalsSince(wound);
  }
  Object.assign(one, vitals);
}

/** Every step copies the board, so it keeps few. These many characters are about thirty plain blows, or five fireballs. */
const BLOWS_BUDGET = 8000;
const MOST_DEALT = 500;

/** The newest stays whatever its size. */
export function forgetOldBlows(fight: Fight): void {
  const { blows = [] } = fight;
  const sizes = blows.map((blow) => JSON.stringify(blow).length);
  while (blows.length > 1 && sum(sizes) > BLOWS_BUDGET) {
    const of = blows.shift()?.of;
    if (of !== undefined) fight.dealt = [...(fight.dealt ?? []), of].slice(-MOST_DEALT);
    sizes.shift();
  }
}
