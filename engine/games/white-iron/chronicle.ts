import { shortened } from '../../words';
import { shortagesOf } from './shortages';
import type { Annal, Character, Npc, State } from './state';

export const FATES = ['weakened', 'died', 'thrived'] as const;

/** In characters of JSON: a quarter of the board, which every step copies. */
const CHRONICLE_BUDGET = 32_000;
const BRIEF_DESTINATION = 60;

const sizeOf = (value: unknown) => JSON.stringify(value).length;

/** Past its budget the chronicle gives up its oldest prose, then its oldest years. The journal has told all of it. */
export function closeYear(state: State): void {
  const years = state.pastYears;
  let size = sizeOf([...years, state.annal]);
  for (const year of years) {
    if (size <= CHRONICLE_BUDGET) break;
    size -= sizeOf(year);
    year.spentOn = [];
    year.destination = shortened(year.destination, BRIEF_DESTINATION);
    size += sizeOf(year);
  }
  for (; size > CHRONICLE_BUDGET && years.length > 0; state.yearsLeftOut++) size -= sizeOf(years.shift());
  years.push(state.annal);
}

/** The chronicle holds names, and follows a new one unless another NPC shared the old. */
export function renameNpc({ npcs, pastYears, annal }: State, npc: Npc, name: string): void {
  const hasNamesake = npcs.some((other) => other !== npc && other.name === npc.name);
  for (const year of hasNamesake ? [] : [...pastYears, annal]) {
    for (const fate of FATES) year[fate] = year[fate].map((each) => (each === npc.name ? name : each));
  }
  npc.name = name;
}

export function renameCharacter({ pastYears, annal }: State, character: Character, name: string): void {
  for (const said of [...pastYears, annal].flatMap(({ spentOn }) => spentOn)) {
    if (said.character === character.id) said.name = name;
  }
  character.name = name;
}

type FlaggedAnnal = Annal & { secretDrain?: boolean };

/** Version 1 marked a GM-only winter with a flag. */
export function hideSecretDrains(
  state: Omit<State, 'annal' | 'pastYears'> & { annal: FlaggedAnnal; pastYears: FlaggedAnnal[] },
) {
  const lift = ({ secretDrain, ...year }: FlaggedAnnal) =>
    secretDrain ? { ...year, drain: { hidden: year.drain }, ranOut: shortagesOf(year) } : year;
  return { ...state, annal: lift(state.annal), pastYears: state.pastYears.map(lift) };
}
