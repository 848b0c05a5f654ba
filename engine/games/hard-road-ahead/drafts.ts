import * as v from 'valibot';
import { whole } from '../../schemas';
import type { SharedDraft } from '../contract';
import { looseText, stepDraftSchema } from '../step-drafts';
import { IN_A_QUEST, ITEMS, lovedTrack, ownTrack } from './state';

const [own, loved] = [v.optional(ownTrack), v.optional(lovedTrack)];
export const travellerSchema = v.object({ young: looseText, loved: looseText, why: looseText });
export const landSchema = v.object({ world: looseText, setting: looseText, idea: v.optional(whole(0)) });
export const sceneDraftSchema = stepDraftSchema({ text: looseText, timer: looseText, passed: whole(0) });
export const effortSchema = stepDraftSchema({ push: own, think: loved });
export const tollSchema = stepDraftSchema({ own, loved });
export const rewardSchema = stepDraftSchema({ item: v.optional(v.picklist(ITEMS)), relief: own });
export const wordsSchema = stepDraftSchema({ text: looseText });

/** What is needed goes under each item's name, and a half of the reflection under `reflection/` and its part. */
export const TOPICS = {
  traveller: 'traveller/young',
  land: 'land/world',
  scene: 'scene/world',
  effort: 'effort/young',
  toll: 'toll/world',
  reward: 'reward/world',
  epilogue: 'epilogue/young',
};

const owned = (schema: SharedDraft['schema'], ...during: string[]): SharedDraft => ({ schema, during, by: 'owner' });

export const drafts: Record<string, SharedDraft> = {
  traveller: owned(travellerSchema, 'setup'),
  land: owned(landSchema, 'setup'),
  ...Object.fromEntries(ITEMS.map((item) => [item, { schema: looseText, during: ['setup'], by: 'anyone' }])),
  scene: owned(sceneDraftSchema, ...IN_A_QUEST),
  effort: owned(effortSchema, 'quest'),
  toll: owned(tollSchema, 'cost', 'price'),
  reward: owned(rewardSchema, 'reward'),
  reflection: owned(wordsSchema, 'reflection'),
  epilogue: owned(wordsSchema, 'home'),
};
