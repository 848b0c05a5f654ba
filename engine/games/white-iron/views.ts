import { present } from '../../values';
import { isSecretValue, plainValue } from '../maybe-secret';
import { chanceInTime, homecomingTime, PACES, paceName } from './calendar';
import { assessorsOf, openResources, USUAL } from './checks';
import { conditionName, daysOfDowntime, TOLLS } from './drain';
import { returnOf } from './homecoming';
import { canRise } from './prosperity';
import { purseOf } from './purse';
import { arrivalFrom } from './road';
import { shortagesOf, stocksOf } from './shortages';
import { type Annal, byResource, isWeakened, type Npc, type State, WELL_BEING, type Winter } from './state';
import { forecastOf, winterOdds } from './winter-odds';
import { hasFallen } from './year';

function chronicled(annal: Annal) {
  const shortages = shortagesOf(annal);
  return {
    ...annal,
    drain: isSecretValue(annal.drain) ? undefined : annal.drain,
    return: returnOf(annal),
    stocks: stocksOf(annal),
    shortages,
    fate: annal.drain && present(TOLLS[shortages.length]).town,
  };
}
export type Chronicled = ReturnType<typeof chronicled>;

function carded(npc: Npc) {
  return { ...npc, mood: present(WELL_BEING[npc.wellBeing]), status: conditionName(npc), atRisk: isWeakened(npc) };
}
export type Townsperson = ReturnType<typeof carded>;

function waysHome(state: State) {
  return PACES.map((pace) => {
    const arrival = arrivalFrom(state, pace);
    return {
      pace,
      name: paceName(pace),
      arrival,
      chance: chanceInTime(arrival),
      aWeekLater: chanceInTime(arrivalFrom({ ...state, time: state.time + 1 }, pace)),
    };
  });
}

/** The standing secrets are the road's `merchantsWeek` and the winter's `dice`. The first is never read here, the second only by `forecastOf`. */
function comingWinter(state: State, winter: Winter) {
  const nameOf = (character?: number) => state.characters.find(({ id }) => id === character)?.name;
  return {
    purse: purseOf(state, winter),
    odds: winterOdds(stocksOf(state.annal), forecastOf(winter)),
    assessedBy: byResource((resource) => nameOf(winter[resource].assessedBy)),
    inSecret: byResource((resource) => winter[resource].inSecret === true),
    open: openResources(winter),
    assessors: assessorsOf(state, winter).map(({ id, name }) => ({ id, name })),
  };
}

export function playersView(state: State) {
  const { town, level, iron, experience, stash, prosperity, hexes, since, mounted, yearsLeftOut, phase, annal } = state;
  const { arrival, merchantsWeek } = annal;
  const dc = phase.name === 'prediction' ? phase.dc : undefined;
  return {
    town,
    /** Counts the years played, whatever their numbers are corrected to. */
    round: yearsLeftOut + state.pastYears.length,
    stage: phase.name,
    time: arrival !== undefined && merchantsWeek ? homecomingTime(arrival, merchantsWeek) : state.time,
    level,
    iron,
    experience,
    stash,
    prosperity,
    hexes,
    since,
    mounted,
    fatigued: state.fatigue > 0,
    waysHome: phase.name === 'road' ? waysHome(state) : [],
    winter: 'winter' in phase ? comingWinter(state, phase.winter) : undefined,
    proposal: phase.name === 'merchants' ? phase.proposal : undefined,
    agreed: (phase.name === 'merchants' && phase.agreed) || [],
    /** A GM-only call has no `dc`. */
    call: dc === undefined ? undefined : { dc: isSecretValue(dc) ? undefined : dc },
    downtime: daysOfDowntime(annal),
    characters: state.characters.map((character) => ({
      id: character.id,
      name: character.name,
      awards: character.awards,
      modifier: character.modifier ?? USUAL.modifier,
      halfway: character.raised !== undefined,
      canRaise: canRise(state, character).map(({ id }) => id),
    })),
    npcs: state.npcs.map(carded),
    fallen: hasFallen(state),
    thisYear: chronicled(annal),
    pastYears: state.pastYears.map(chronicled),
    yearsLeftOut,
  };
}
export type PublicView = ReturnType<typeof playersView>;

export function view(state: State) {
  const { phase } = state;
  return {
    ...playersView(state),
    secrets: {
      merchantsWeek: phase.name === 'road' ? phase.merchantsWeek : undefined,
      dc: phase.name === 'prediction' ? plainValue(phase.dc) : undefined,
      drainDice: 'winter' in phase ? byResource((resource) => phase.winter[resource].dice) : undefined,
    },
  };
}
