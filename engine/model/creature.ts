import * as v from 'valibot';
import { combatantNameSchema } from './fight';
import { openSheetSchema } from './sheet';

// A creature is a pattern and not a person: each row that is made from it starts afresh. It lies in a card of the
// campaign's or in the user's library, and a fight keeps a copy of its own.

export const CREATURE_LIMITS = { text: 50_000 };

/** A creature's numbers, as they were read from its stat block or corrected since. */
export const statsSchema = v.object({
  /** It is plain, so it means the same under any ruleset. */
  sheet: openSheetSchema,
  /** The shipped ruleset that its stat block was written for, by id, where that is not the fifth edition. */
  rules: v.optional(v.picklist(['four-degrees'])),
  /** The fields that were changed, added or removed by hand. Another reading of its stat block leaves those alone. */
  corrected: v.optional(v.array(v.string())),
});
export type Stats = v.InferOutput<typeof statsSchema>;

export const creatureSchema = v.object({
  name: combatantNameSchema,
  /** Its stat block as Markdown, for people to read. No number is taken from it. */
  text: v.pipe(v.string(), v.maxLength(CREATURE_LIMITS.text, 'A creature’s text can be 50,000 characters at most.')),
  ...statsSchema.entries,
});
export type Creature = v.InferOutput<typeof creatureSchema>;

export const statsOf = ({ sheet, rules, corrected }: Stats): Stats => ({ sheet, rules, corrected });
