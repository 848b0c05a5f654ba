import * as v from 'valibot';
import type { Schema } from '../../schemas';
import type { SharedDraft } from '../contract';
import { CHARACTER } from '../shared-drafts';
import { momentOf } from './moment';
import { MAX_GMS, voteSchema } from './state';
import type { View } from './views';
import { type Ballot, ballotSchema } from './votes';

/** Well past every limit, so that a line that is too long is kept, and marked. */
const text = v.pipe(v.string(), v.maxLength(1000));
const some = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(MAX_GMS));

export const hermitSchema = v.object({
  name: text,
  wisdom: v.number(),
  teeth: v.number(),
  remoteness: v.number(),
  player: v.optional(text),
  /** The stats are being typed, and not traded. */
  typing: v.optional(v.boolean()),
});
export type HermitDraft = v.InferOutput<typeof hermitSchema>;

export const gmSchema = v.object({ name: v.optional(text), fact: v.optional(text) });
export type GmDraft = v.InferOutput<typeof gmSchema>;

/** A vote that the host has marked for someone, `over` the one that they had cast themselves. */
const markSchema = v.object({ ...ballotSchema.entries, over: v.optional(voteSchema) });
export type Mark = v.InferOutput<typeof markSchema>;
export const marksSchema = some(markSchema);

/** The GMs who have yet to describe the rolls that were made for them all at once. */
export const tellingSchema = v.object({
  step: v.picklist(['nature', 'search']),
  season: text,
  tellers: some(v.number()),
});
export type Telling = v.InferOutput<typeof tellingSchema>;

/** A draft of one moment of play, which any other moment ignores. */
interface Dated<Value> {
  moment: string;
  value: Value;
}
export const dated = <Value>(value: Schema<Value>) => v.object({ moment: text, value }) as Schema<Dated<Value>>;

const AFTER_DECLARING = ['nature', 'search', 'tie', 'visit', 'end'];

export const drafts: Record<string, SharedDraft> = {
  [CHARACTER]: { schema: gmSchema, during: ['setup', 'declare', ...AFTER_DECLARING, 'waiting', 'legend'], by: 'owner' },
  hermit: { schema: hermitSchema, during: ['setup'], by: 'owner' },
  setting: { schema: v.string(), during: ['setup'] },
  telling: { schema: tellingSchema, during: AFTER_DECLARING },
  first: { schema: dated(v.number()), during: ['tie'], by: 'anyone' },
  question: { schema: dated(text), during: ['visit'], by: 'owner' },
  answer: { schema: dated(text), during: ['visit'], by: 'owner' },
  marks: { schema: dated(marksSchema), during: ['visit'] },
  heir: { schema: dated(hermitSchema), during: ['legend'], by: 'owner' },
};

export function valueNow<Value>(view: View, draft: Dated<Value> | undefined): Value | undefined {
  return draft?.moment === momentOf(view) ? draft.value : undefined;
}

/** The marks that would change a vote. Whoever votes after being marked has the last word. */
export function standingMarks({ voters }: View, marks: readonly Mark[] = []): Ballot[] {
  return marks
    .filter(
      ({ voter, vote, over }) =>
        vote !== (over ?? 'abstain') && voters.some((one) => one.id === voter && one.vote === over),
    )
    .map(({ voter, vote }) => ({ voter, vote }));
}
