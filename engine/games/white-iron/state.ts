import * as v from 'valibot';
import { nameSchema, textSchema, whole } from '../../schemas';
import { movesOf } from '../contract';
import { maybeSecretSchema } from '../maybe-secret';

export const RESOURCES = ['Food', 'Warmth', 'Medicine'] as const;
export type Resource = (typeof RESOURCES)[number];

export const SHARES = [...RESOURCES, 'Experience', 'Stash'] as const;
export type Share = (typeof SHARES)[number];

export const WELL_BEING = ['Tragic', 'Surviving', 'Hopeful', 'Happy', 'Thriving', 'Excelling'] as const;
export const CONDITIONS = ['Well', 'Weakened', 'Weakened for good', 'Dead'] as const;

/** The Experience that buys a level, and the Prosperity that earns an award. */
export const FULL_POOL = 1000;
export const MAX_WELL_BEING = WELL_BEING.length - 1;
export const MAX_LEVEL = 20;
export const MAX_IRON = 1_000_000;
export const MAX_HEXES = 99;
export const MAX_YEAR = 9999;
export const MAX_CHARACTERS = 12;
export const MAX_NPCS = 60;
export const BONDS_EACH = 3;
/** What a form or a seat may write of an NPC, a purchase or a destination. */
export const PARAGRAPH_LIMIT = 400;
/** The `bond` of an NPC whose character has left. */
export const NOBODY = 0;

export const byResource = <Value>(give: (resource: Resource, index: number) => Value): Record<Resource, Value> => ({
  Food: give('Food', 0),
  Warmth: give('Warmth', 1),
  Medicine: give('Medicine', 2),
});

const id = v.number();
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const time = v.pipe(v.number(), v.minValue(0), v.multipleOf(0.5));
export const wellBeingSchema = whole(0, MAX_WELL_BEING, 'Well-Being');
export const merchantsWeekSchema = whole(2, 12, 'The Merchants’ week');
export const dcSchema = whole(0, 99, 'The DC');
export const modifierSchema = whole(-20, 99, 'The modifier');

export const MAX_SHARE = 2 * MAX_IRON;
const amount = (share: Share) => whole(0, MAX_SHARE, share);
export const splitSchema = v.object({
  ...byResource(amount),
  Experience: amount('Experience'),
  Stash: amount('Stash'),
});
export type Split = v.InferOutput<typeof splitSchema>;

const characterSchema = v.object({
  id,
  name: nameSchema,
  /** Prosperity awards that this player has yet to finish. */
  awards: count,
  /** The first of the two NPCs raised with the present award. */
  raised: v.optional(id),
  /** Survival or Lore, as last rolled in the open. */
  modifier: v.optional(modifierSchema),
});
export type Character = v.InferOutput<typeof characterSchema>;

const npcSchema = v.object({
  id,
  bond: id,
  name: nameSchema,
  description: textSchema,
  tie: textSchema,
  wish: textSchema,
  wellBeing: wellBeingSchema,
  condition: v.picklist(CONDITIONS),
  /** While Weakened: the year whose winter is the last of it. */
  until: count,
});
export type Npc = v.InferOutput<typeof npcSchema>;

const blowSchema = v.object({
  npc: id,
  was: v.pick(npcSchema, ['condition', 'until']),
  became: npcSchema.entries.condition,
  lostWellBeing: count,
});
export type Blow = v.InferOutput<typeof blowSchema>;

const names = v.array(nameSchema);

const drainSchema = v.object(byResource(() => v.object({ dice: whole(1, 6), total: count })));
export type Drain = v.InferOutput<typeof drainSchema>;

/** One year of the chronicle, filled in as it happens. The players have been told all of it but a secret `drain`. */
const annalSchema = v.object({
  year: count,
  destination: textSchema,
  /** Missing for good when winter ended with the party away. */
  arrival: v.optional(time),
  /** For a party that was at 0 hexes before it called an end to the year. */
  atGatesSince: v.optional(time),
  merchantsWeek: v.optional(merchantsWeekSchema),
  iron: v.optional(count),
  split: v.optional(splitSchema),
  drain: v.optional(maybeSecretSchema(drainSchema)),
  /** All that the players know of a secret drain. */
  ranOut: v.optional(v.array(v.picklist(RESOURCES))),
  levelGained: v.optional(count),
  spentOn: v.array(v.object({ character: id, name: nameSchema, text: textSchema })),
  weakened: names,
  died: names,
  thrived: names,
});
export type Annal = v.InferOutput<typeof annalSchema>;

/** The coming winter. `dice` is the GM's secret until `known`. An assessment made `inSecret` does not make it so. */
const winterSchema = v.object(
  byResource(() =>
    v.object({ dice: whole(1, 6), known: v.boolean(), assessedBy: v.optional(id), inSecret: v.optional(v.boolean()) }),
  ),
);
export type Winter = v.InferOutput<typeof winterSchema>;

export const stateSchema = v.object({
  town: nameSchema,
  options: v.object({ startingWellBeing: wellBeingSchema, lateBuysNothing: v.boolean() }),
  characters: v.array(characterSchema),
  npcs: v.array(npcSchema),
  level: whole(1, MAX_LEVEL),
  iron: count,
  experience: count,
  /** Put by at the last split. */
  stash: count,
  prosperity: count,
  /** The party's own clock, which stops when it comes home. */
  time,
  hexes: whole(0, MAX_HEXES),
  /** When the party came to its present distance from home. */
  since: v.optional(time, 0),
  mounted: v.boolean(),
  /** Weeks at normal speed or at rest that it still takes to shake off fatigue. */
  fatigue: time,
  phase: v.variant('name', [
    v.object({ name: v.literal('road'), merchantsWeek: merchantsWeekSchema }),
    v.object({ name: v.literal('prediction'), winter: winterSchema, dc: v.optional(maybeSecretSchema(dcSchema)) }),
    v.object({
      name: v.literal('merchants'),
      winter: winterSchema,
      proposal: v.optional(splitSchema),
      agreed: v.optional(v.array(id)),
    }),
    v.object({ name: v.literal('drain'), winter: winterSchema }),
    v.object({ name: v.literal('downtime') }),
    v.object({ name: v.literal('thawing') }),
    v.object({ name: v.literal('ended') }),
  ]),
  /** Whom this year's shortages struck, in the order of the draw, so that a corrected winter can be reckoned again. */
  toll: v.optional(v.array(blowSchema)),
  /** The pool before this year's share of Experience, when that share bought the level. */
  levelledFrom: v.optional(count),
  annal: annalSchema,
  pastYears: v.array(annalSchema),
  /** The earliest years, for which the chronicle had no more room. */
  yearsLeftOut: v.optional(count, 0),
  nextId: id,
});
export type State = v.InferOutput<typeof stateSchema>;

export const move = movesOf<State>();

/** What a move that closes a step is made against, so that a player's word meanwhile does not make it stale. */
export const theStep = ({ round, stage }: { round: number; stage: string }) => [round, stage];

export const HOMECOMING = ['prediction', 'merchants', 'drain', 'downtime', 'thawing'] as const;
export const UNTIL_THE_END = ['road', ...HOMECOMING] as const;

export function blankAnnal(year: number, destination: string): Annal {
  return { year, destination, spentOn: [], weakened: [], died: [], thrived: [] };
}

export function living(npcs: readonly Npc[]): Npc[] {
  return npcs.filter((npc) => npc.condition !== 'Dead');
}

export function bondedTo<Person extends Npc>({ npcs }: { npcs: Person[] }, character: number): Person[] {
  return npcs.filter(({ bond }) => bond === character);
}

export function isWeakened({ condition }: Pick<Npc, 'condition'>): boolean {
  return condition === 'Weakened' || condition === 'Weakened for good';
}
