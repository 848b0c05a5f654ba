import * as v from 'valibot';
import { percent } from '../../words';
import type { SharedDraft } from '../contract';
import { CHARACTER } from '../shared-drafts';
import { GADGET_ODDS } from './roll';
import { SCENES } from './scene';
import { STATS, statsSchema } from './setup';

export const MISSION = 'mission';
export const ACTION = 'action';
/** The agent whom the GM has picked to roll. */
export const ACTOR = 'actor';

const words = v.optional(v.pipe(v.string(), v.maxLength(600)));

export const characterDraftSchema = v.object({
  name: words,
  goal: words,
  stats: v.optional(statsSchema),
  ready: v.optional(v.boolean()),
});
export type CharacterDraft = v.InferOutput<typeof characterDraftSchema>;

/** The cause is no part of it, and has a draft that is not shared. */
export const missionDraftSchema = v.object({ title: words, kind: words, holiday: words, place: words, anomaly: words });
export type MissionDraft = v.InferOutput<typeof missionDraftSchema>;

export const actionDraftSchema = v.object({
  approach: v.optional(v.picklist([...STATS, 'Gadget'])),
  /** Without one, a gadget is to be invented. */
  gadget: v.optional(v.number()),
  invention: words,
  forGoal: v.optional(v.boolean()),
});
export type ActionDraft = v.InferOutput<typeof actionDraftSchema>;

const IN_PLAY = [...SCENES, 'goal'];

export const drafts: Record<string, SharedDraft> = {
  [CHARACTER]: { schema: characterDraftSchema, during: ['setup'], by: 'owner' },
  [MISSION]: { schema: missionDraftSchema, during: ['setup'] },
  [ACTION]: { schema: actionDraftSchema, during: IN_PLAY, by: 'owner' },
  [ACTOR]: { schema: v.number(), during: IN_PLAY },
};

/** What an agent is about to try, in a few words. Empty until something has been chosen. */
export function intentWords(
  { approach, gadget, invention, forGoal }: ActionDraft,
  gadgets: readonly { id: number; name: string }[],
): string {
  const held = gadgets.find(({ id }) => id === gadget);
  const gadgetWords = held ? `using ${held.name}` : `inventing ${invention?.trim() || 'a gadget'}`;
  // Beside it stand the stats' odds, which are not a gadget's.
  const how =
    approach === 'Gadget' ? `${gadgetWords} at ${percent(GADGET_ODDS.yes)}` : approach && `trying ${approach}`;
  return [how, forGoal && 'for their goal'].filter(Boolean).join(', ');
}
