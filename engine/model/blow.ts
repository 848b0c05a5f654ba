import * as v from 'valibot';
import { idSchema, nameSchema, whole } from '../schemas';
import { conditionSchema } from './condition';

// A blow is one dealing of damage or healing, to one row of a fight or to several. A fight remembers its latest, so
// that what one of them did to a row can be set anew.

export const SHARES = ['none', 'half', 'whole', 'double'] as const;
export const shareSchema = v.picklist(SHARES);
export type Share = v.InferOutput<typeof shareSchema>;

export const damagePartSchema = v.object({
  amount: whole(0, 1_000_000, 'Damage'),
  kind: v.optional(v.pipe(v.string(), v.maxLength(1000))),
});
export type DamagePart = v.InferOutput<typeof damagePartSchema>;

export const saveSchema = v.object({
  stat: nameSchema,
  dc: whole(0, 999, 'A save’s DC'),
  /** A row that saves takes half. Otherwise it takes none. */
  half: v.optional(v.boolean()),
  /** It is rolled twice, and the better counts at 1 and the worse at -1. */
  advantage: v.optional(v.picklist([-1, 0, 1])),
});
export type Save = v.InferOutput<typeof saveSchema>;

export const TRAIT_ROLES = ['immunities', 'weaknesses', 'resistances'] as const;

/** A resistance, an immunity, a weakness or armour that a blow has met. */
const traitSchema = v.object({
  role: v.picklist([...TRAIT_ROLES, 'armour']),
  /** As the sheet has it. */
  words: v.string(),
  /** The places of the blow's parts that it bears on. */
  parts: v.array(v.number()),
  /** Without one, it halves or doubles. */
  by: v.optional(whole(0)),
  /** Whether it applies, where that is the GM's to say. Any other has no such key. */
  chosen: v.optional(v.boolean()),
});
export type Trait = v.InferOutput<typeof traitSchema>;

const vitalsSchema = v.object({
  max: v.optional(whole(1)),
  damage: whole(0),
  temp: v.optional(whole(1)),
  felled: v.optional(v.union([v.boolean(), v.literal('dead')])),
});
export type Vitals = v.InferOutput<typeof vitalsSchema>;

const hitSchema = v.object({
  row: idSchema,
  share: shareSchema,
  /** The row as the blow found it. */
  before: vitalsSchema,
  /** What changed the row between this blow and its next, other than blows: a rest, say, or a number typed on its sheet. */
  since: v.optional(v.array(v.object({ from: vitalsSchema, to: vitalsSchema }))),
  traits: v.optional(v.array(traitSchema)),
  /** `resisted` is a failure that a legendary resistance has made a success. */
  save: v.optional(
    v.object({ total: v.number(), outcome: v.string(), state: v.picklist(['made', 'failed', 'resisted']) }),
  ),
  /** The row was concentrating. Its save for this blow is owed `until` a round, unless it has `rolled` it, or `fell` and so stopped. */
  concentration: v.optional(
    v.object({
      condition: conditionSchema,
      until: v.number(),
      rolled: v.optional(v.boolean()),
      fell: v.optional(v.boolean()),
    }),
  ),
});
/** What a blow did to one row. */
export type Hit = v.InferOutput<typeof hitSchema>;

export const blowSchema = v.object({
  /** The number of its entry. */
  id: v.number(),
  /** The number of the entry that offered it. */
  of: v.optional(v.number()),
  parts: v.array(damagePartSchema),
  heals: v.optional(v.boolean()),
  critical: v.optional(v.boolean()),
  save: v.optional(saveSchema),
  hits: v.array(hitSchema),
});
export type Blow = v.InferOutput<typeof blowSchema>;

/** A save that a row must make to go on concentrating. */
export const owedSchema = v.object({
  /** Among its row's. A seat names it by this, since a blow's id counts secret entries. */
  key: v.number(),
  blow: v.number(),
  /** The condition that is at stake, and the name of the save. */
  condition: v.string(),
  stat: v.string(),
  dc: v.number(),
  /** Unrolled, it lapses as a condition does, with its row's turn in this round. */
  until: v.number(),
  /** It was rolled and failed, and the condition has yet to be ended. */
  failed: v.optional(v.boolean()),
});
export type Owed = v.InferOutput<typeof owedSchema>;
