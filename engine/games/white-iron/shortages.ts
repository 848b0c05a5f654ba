import type { Row } from '../../model/entry';
import { numeral } from '../../words';
import { isSecretValue, plainValue } from '../maybe-secret';
import { type Annal, byResource, type Drain, RESOURCES, type Resource, type State } from './state';
import { isShortage } from './winter-odds';

export function stocksOf({ split }: Annal): Record<Resource, number> {
  return byResource((resource) => split?.[resource] ?? 0);
}

export function shortagesOf(annal: Annal): Resource[] {
  const drain = plainValue(annal.drain);
  return drain
    ? RESOURCES.filter((resource) => isShortage(stocksOf(annal)[resource], drain[resource].total))
    : (annal.ranOut ?? []);
}

export function drainRows(annal: Annal, drain: Drain): Row[] {
  return RESOURCES.map((label) => {
    const [stock, { total }] = [stocksOf(annal)[label], drain[label]];
    const lacks = isShortage(stock, total);
    const text = `${numeral(stock)} − ${numeral(total)} = ${numeral(stock - total)}: ${lacks ? 'runs out' : 'lasts'}`;
    return { label, text, tone: lacks ? 'bad' : 'good' };
  });
}

/** The players are told what a secret drain left short, however it has been corrected since. */
export function settleShortages({ pastYears, annal }: State): void {
  for (const year of [...pastYears, annal]) year.ranOut = isSecretValue(year.drain) ? shortagesOf(year) : undefined;
}
