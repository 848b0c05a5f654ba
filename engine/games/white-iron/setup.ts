import * as v from 'valibot';
import { nameSchema, textSchema, whole } from '../../schemas';
import { sum } from '../../values';
import type { Turn } from '../turn';
import { SEASONS, timeOf } from './calendar';
import {
  blankAnnal,
  CONDITIONS,
  MAX_CHARACTERS,
  MAX_HEXES,
  MAX_IRON,
  MAX_LEVEL,
  MAX_NPCS,
  MAX_YEAR,
  merchantsWeekSchema,
  type State,
  wellBeingSchema,
} from './state';
import { openYear, rollMerchants } from './year';

export const FULL_PARTY = `A party has ${MAX_CHARACTERS} characters at most.`;
export const FULL_TOWN = `A town has ${MAX_NPCS} bonded NPCs at most.`;
const BAD_WEEK = 'The week must be from 1 to 12½, in half weeks.';

const text = v.optional(textSchema, '');
export const newNpcSchema = v.object({
  name: nameSchema,
  description: text,
  tie: text,
  wish: text,
  wellBeing: v.optional(wellBeingSchema),
  condition: v.optional(v.picklist(CONDITIONS)),
  until: v.optional(whole(1, MAX_YEAR, 'The year')),
});
export type NewNpc = v.InferOutput<typeof newNpcSchema>;

/** A seat's person keeps its id as a character. */
const personSchema = v.pipe(v.string(), v.regex(/^[1-9]\d{0,14}$/));
export const newCharacterSchema = v.object({
  id: v.optional(personSchema),
  name: nameSchema,
  npcs: v.array(newNpcSchema),
});
export type NewCharacter = v.InferOutput<typeof newCharacterSchema>;

const pool = (what: string) => v.optional(whole(0, MAX_IRON, what), 0);
export const beginningSchema = v.object({
  year: v.optional(whole(1, MAX_YEAR, 'The year'), 1),
  season: v.optional(v.picklist(SEASONS), 'Spring'),
  week: v.optional(
    v.pipe(v.number(BAD_WEEK), v.minValue(1, BAD_WEEK), v.maxValue(12.5, BAD_WEEK), v.multipleOf(0.5, BAD_WEEK)),
    1,
  ),
  destination: text,
  hexes: v.optional(whole(0, MAX_HEXES, 'The distance'), 0),
  fatigued: v.optional(v.boolean(), false),
  iron: pool('Iron'),
  experience: pool('Experience'),
  stash: pool('Stash'),
  prosperity: pool('Prosperity'),
  merchantsWeek: v.optional(merchantsWeekSchema),
});

export const NEW_TOWN = v.parse(beginningSchema, {});

const idsOf = (characters: NewCharacter[]) => characters.flatMap(({ id }) => (id ? Number(id) : []));

export const setupSchema = v.object({
  town: nameSchema,
  level: whole(1, MAX_LEVEL, 'The party’s level'),
  characters: v.pipe(
    v.array(newCharacterSchema),
    v.minLength(1, 'The party needs at least one character.'),
    v.maxLength(MAX_CHARACTERS, FULL_PARTY),
    v.check((characters) => sum(characters.map(({ npcs }) => npcs.length)) <= MAX_NPCS, FULL_TOWN),
    v.check(
      (characters) => new Set(idsOf(characters)).size === idsOf(characters).length,
      'Two characters have one id.',
    ),
  ),
  options: v.optional(
    v.object({ startingWellBeing: v.optional(wellBeingSchema, 1), lateBuysNothing: v.optional(v.boolean(), true) }),
    {},
  ),
  from: v.optional(beginningSchema, {}),
});
export type Setup = v.InferOutput<typeof setupSchema>;

function freshId(state: State, reserved: readonly number[]): number {
  while (reserved.includes(state.nextId) || state.characters.some(({ id }) => id === state.nextId)) state.nextId++;
  return state.nextId++;
}

export function bondNpc(state: State, bond: number, given: NewNpc, reserved: readonly number[] = []): void {
  const { wellBeing, condition, until, ...npc } = given;
  state.npcs.push({
    id: freshId(state, reserved),
    bond,
    ...npc,
    wellBeing: wellBeing ?? state.options.startingWellBeing,
    condition: condition ?? 'Well',
    until: until ?? state.annal.year,
  });
}

export function enlist(state: State, { id: own, name, npcs }: NewCharacter, reserved: readonly number[] = []): void {
  const id = own ? Number(own) : freshId(state, reserved);
  state.characters.push({ id, name, awards: 0 });
  for (const npc of npcs) bondNpc(state, id, npc, reserved);
}

export function start({ town, level, characters, options, from }: Setup, turn: Turn): State {
  const { iron, experience, stash, prosperity, hexes } = from;
  const merchants = from.merchantsWeek ? { week: from.merchantsWeek, dice: [] } : rollMerchants(turn);
  const state: State = {
    town,
    options,
    characters: [],
    npcs: [],
    level,
    iron,
    experience,
    stash,
    prosperity,
    time: timeOf(from.season, from.week),
    hexes,
    since: 0,
    mounted: true,
    fatigue: from.fatigued ? 1 : 0,
    phase: { name: 'road', merchantsWeek: merchants.week },
    annal: blankAnnal(from.year, from.destination),
    pastYears: [],
    yearsLeftOut: 0,
    nextId: 1,
  };
  for (const character of characters) enlist(state, character, idsOf(characters));
  openYear(state, merchants, turn);
  return state;
}
