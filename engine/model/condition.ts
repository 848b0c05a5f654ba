import * as v from 'valibot';

export const conditionSchema = v.object({
  name: v.string(),
  /** It ends with its bearer's turn in this round. Nothing counts down, so a turn can be gone back over. */
  until: v.optional(v.number()),
  /** How bad it is, as in `frightened 2`. */
  level: v.optional(v.number()),
  secret: v.optional(v.boolean()),
});
export type Condition = v.InferOutput<typeof conditionSchema>;
