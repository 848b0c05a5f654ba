import * as v from 'valibot';
import type { ReadDraft } from '../../model/draft';
import { type Schema, whole } from '../../schemas';
import type { SharedDraft } from '../contract';
import { CHARACTER } from '../shared-drafts';
import { isSameSplit } from './purse';
import { HEADINGS } from './road';
import { BONDS_EACH, byResource, MAX_SHARE, modifierSchema, RESOURCES, SHARES, type Share, type Split } from './state';

const typed = (most: number) => v.pipe(v.string(), v.maxLength(most));

export const npcDraftSchema = v.object({ name: typed(200), description: typed(2000) });

export const characterDraftSchema = v.object({
  name: typed(200),
  npcs: v.pipe(v.array(npcDraftSchema), v.maxLength(BONDS_EACH)),
});
export type CharacterDraft = v.InferOutput<typeof characterDraftSchema>;

export const townSchema = v.object({ town: typed(200), party: typed(2000), list: typed(20_000), level: v.number() });
export type TownDraft = v.InferOutput<typeof townSchema>;

export const DOINGS = ['Travel', 'Stay', 'Loot'] as const;
export const planSchema = v.object({
  /** The party's time when it was made. */
  at: v.number(),
  doing: v.picklist(DOINGS),
  hexes: v.number(),
  heading: v.picklist(HEADINGS),
  mounted: v.boolean(),
  double: v.boolean(),
  weeks: v.number(),
});
export type Plan = v.InferOutput<typeof planSchema>;

export const assessmentSchema = v.object({
  resource: v.optional(v.picklist(RESOURCES)),
  modifier: v.optional(modifierSchema),
});
export type Assessment = v.InferOutput<typeof assessmentSchema>;

/** Every step comes round again, so a draft made in play says which year it is for. */
const yearlySchema = <Value>(value: Schema<Value>) => v.object({ round: v.number(), value });

/** Reads the drafts of this year alone. */
export function ofYear({ round }: { round: number }, read: ReadDraft): ReadDraft {
  return (topic, schema) => {
    const draft = read(topic, yearlySchema(schema));
    return draft?.round === round ? draft.value : undefined;
  };
}

function yearly(value: Schema<unknown>, stage: string, by?: SharedDraft['by']): SharedDraft {
  return { schema: yearlySchema(value), during: [stage], by };
}

const shareSchema = whole(0, MAX_SHARE);

/** Each share is a draft of its own, so that people who move different sliders at once do not undo each other. */
export const shareTopic = (share: Share) => `share-${share}`;

export const drafts: Record<string, SharedDraft> = {
  town: { schema: townSchema, during: ['setup'] },
  [CHARACTER]: { schema: characterDraftSchema, during: ['setup'], by: 'owner' },
  plan: yearly(planSchema, 'road'),
  assessment: yearly(assessmentSchema, 'prediction', 'owner'),
  ...Object.fromEntries(SHARES.map((share) => [shareTopic(share), yearly(shareSchema, 'merchants', 'anyone')])),
  destination: yearly(typed(2000), 'thawing'),
  suggestion: yearly(typed(2000), 'thawing', 'owner'),
};

interface Market {
  round: number;
  proposal?: Split;
  winter?: { purse: { canBuy: boolean } };
}

/** The amounts as they stand on the sliders, which may come to more or less than there is. */
export function splitOnTable(view: Market, read: ReadDraft): Split {
  const amount = (share: Share) => ofYear(view, read)(shareTopic(share), shareSchema) ?? view.proposal?.[share] ?? 0;
  return {
    ...byResource((resource) => (view.winter?.purse.canBuy ? amount(resource) : 0)),
    Experience: amount('Experience'),
    Stash: amount('Stash'),
  };
}

/** Those who have agreed to the amounts as they stand. */
export function agreedOnTable(view: Market & { agreed: number[] }, read: ReadDraft): number[] {
  return isSameSplit(splitOnTable(view, read), view.proposal) ? view.agreed : [];
}
