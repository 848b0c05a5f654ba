import * as v from 'valibot';

export const conditionSchema = v.object({
  name: v.string(),
  /** It ends with its bearer's turn in this round. Nothing counts down, so a turn can be gone back over. */
  until: v.optional(v.number()),
  /** How bad it is, as in `frightened 2`. */
  level: v.optional(v.number()),
  /** Its level is the turns that it has left, so it falls by one as each ends. */
  fades: v.optional(v.boolean()),
  secret: v.optional(v.boolean()),
  /** It came from a part of a sheet that only its player and the GM see. */
  private: v.optional(v.boolean()),
});
export type Condition = v.InferOutput<typeof conditionSchema>;

/** "frightened 2". A sheet's ticks hold a condition in these words too. */
export function conditionWords({ name, level }: Pick<Condition, 'name' | 'level'>): string {
  return level === undefined ? name : `${name} ${level}`;
}

export function conditionWorded(words: string): Pick<Condition, 'name' | 'level'> {
  const [, name = words, level] = /^(.+) ([1-9]\d?)$/.exec(words) ?? [];
  return { name, level: level === undefined ? undefined : Number(level) };
}
