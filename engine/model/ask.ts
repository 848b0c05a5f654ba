import * as v from 'valibot';
import { canonicalJson } from '../values';
import { audienceSchema } from './audience';
import { dialectSchema } from './dialect';

const id = v.pipe(v.string(), v.maxLength(300));
const question = v.pipe(v.string(), v.maxLength(1000, 'A question can be 1,000 characters at most.'));

export const likelihoodSchema = v.picklist([-2, -1, 0, 1, 2]);

/** Something to roll outside a game's moves. The prompt, a pin and an entry's "Again" all hold one. */
export const askSchema = v.variant('kind', [
  v.object({
    kind: v.literal('question'),
    text: question,
    likelihood: likelihoodSchema,
  }),
  v.object({ kind: v.literal('dice'), formula: v.string(), dialect: dialectSchema }),
  v.object({ kind: v.literal('savedRoll'), id }),
  v.object({ kind: v.literal('oracle'), id }),
  v.object({ kind: v.literal('table'), id, modifier: v.optional(v.pipe(v.number(), v.safeInteger())) }),
  v.object({
    kind: v.literal('folder'),
    folder: v.pipe(v.string(), v.nonEmpty(), v.maxLength(1000)),
    /** The open question that its result is to answer. */
    question: v.optional(question),
    /** The ids of the tables to roll, where that is not all of them. */
    only: v.optional(v.array(id)),
  }),
  v.object({ kind: v.literal('thread') }),
]);

export type Ask = v.InferOutput<typeof askSchema>;

/** Equal for two asks that roll the same thing, whatever the order of their keys. */
export function askKey(ask: Ask): string {
  return canonicalJson(ask);
}

/** The kind of entry that an ask writes, which decides who sees it unless the GM says otherwise. */
export function kindOf(ask: Ask) {
  if (ask.kind === 'folder') return ask.question ? 'question' : 'table';
  if (ask.kind === 'thread') return 'table';
  return ask.kind === 'savedRoll' ? 'dice' : ask.kind;
}

/** Dice that are kept to be rolled later. They carry their dialect, so that changing the setting cannot change them. */
export const rollSchema = v.object({
  formula: v.string(),
  dialect: dialectSchema,
  audience: v.optional(audienceSchema),
});
export type Roll = v.InferOutput<typeof rollSchema>;
