import type { ReadDraft } from '../../model/draft';
import type { Row } from '../../model/entry';
import { sum } from '../../values';
import { percent, plural, signed } from '../../words';
import { chanceInTime, dateName, paceName, weeksName } from './calendar';
import { chanceOfSuccess } from './checks';
import { ofYear, type Plan, planSchema, splitOnTable } from './drafts';
import { splitRows } from './purse';
import { afterJourney, arrivalFrom, checkJourney, HEADING_WORDS, wintersAway } from './road';
import { RESOURCES } from './state';
import type { PublicView } from './views';
import { chanceOfLasting } from './winter-odds';

/** Where a plan would leave the party, and its chance from there. With winter over and the party away, it has none. */
export function outlookOf(view: PublicView, plan: Plan) {
  const after = plan.doing === 'Travel' ? afterJourney(view, plan) : { ...view, time: view.time + plan.weeks };
  const pace = { mounted: plan.doing === 'Travel' ? plan.mounted : view.mounted, double: false };
  return {
    place: `${dateName(after.time)}, ${after.hexes > 0 ? `${plural(after.hexes, 'hex', 'hexes')} out` : 'at home'}`,
    chance: wintersAway(after) ? undefined : chanceInTime(arrivalFrom(after, pace)),
  };
}

/** The journey or stay that the GM is entering. */
export function planRow(view: PublicView, read: ReadDraft): Row | undefined {
  const plan = ofYear(view, read)('plan', planSchema);
  if (plan?.at !== view.time || plan.doing === 'Loot') return undefined;
  if (plan.doing === 'Travel' && checkJourney(view, plan)) return undefined;
  const { place, chance } = outlookOf(view, plan);
  const journey = `${plural(plan.hexes, 'hex', 'hexes')} ${HEADING_WORDS[plan.heading]}, ${paceName(plan).toLowerCase()}`;
  return {
    label: plan.doing === 'Stay' ? `Stay ${weeksName(plan.weeks)}?` : `${journey}?`,
    text: chance === undefined ? 'Winter would end with the party away' : `${place}; then in time ${percent(chance)}`,
  };
}

function raceRows({ waysHome, hexes }: PublicView): Row[] {
  if (waysHome.every(({ aWeekLater }) => aWeekLater === 1)) {
    return [
      {
        label: 'Home in time',
        text: hexes > 0 ? 'certain at any pace, even after one more week' : 'certain, while the party stays at home',
      },
    ];
  }
  return waysHome.slice(0, hexes > 0 ? undefined : 1).map(({ name, chance, aWeekLater }) => ({
    label: hexes > 0 ? name : 'At home',
    text: `home in time ${percent(chance)}; after one more week ${percent(aWeekLater)}`,
  }));
}

function checkRows({ call, winter, characters }: PublicView): Row[] {
  const dc = call?.dc;
  if (dc === undefined) return [];
  return characters
    .filter(({ id }) => winter?.assessors.some((free) => free.id === id))
    .map(({ name, modifier }) => ({
      label: name,
      text: `at ${signed(modifier)}, succeeds ${percent(chanceOfSuccess({ dc, modifier }))}`,
    }));
}

export function choices(view: PublicView, read: ReadDraft): Row[] {
  const { stage, winter, thisYear } = view;
  if (stage === 'road') return [...raceRows(view), planRow(view, read) ?? []].flat();
  if (!winter) return [];
  const split = stage === 'merchants' ? splitOnTable(view, read) : thisYear.split;
  if (split && (stage === 'drain' || sum(Object.values(split)) > 0)) return splitRows(winter.purse, split);
  if (stage === 'drain' || !winter.purse.canBuy) return [{ label: 'Stores', text: 'empty' }];
  const stocks = RESOURCES.map((label) => {
    const dice = winter.purse.forecast[label];
    const odds = [100, 200, 300, 400].map((stock) => `${stock} lasts ${percent(chanceOfLasting(stock, dice))}`);
    return { label, text: `faces ${dice ? `${dice}d100` : '1 to 6 d100'}: ${odds.join(', ')}` };
  });
  return [...stocks, ...checkRows(view)];
}
