import * as v from 'valibot';
import { whole } from '../../schemas';
import type { SharedDraft } from '../contract';
import { looseText, stepDraftSchema } from '../step-drafts';
import { AFFAIR_COUNT, APPROACH_COUNT, APPROACHES, affairIndex, EVENT_KINDS } from './state';

export const approachesDraftSchema = v.pipe(v.array(v.picklist(APPROACHES)), v.maxLength(APPROACH_COUNT));
export const affairsDraftSchema = v.pipe(
  v.array(v.object({ typed: looseText, idea: whole(0) })),
  v.length(AFFAIR_COUNT),
);
export const actionDraftSchema = v.object({ approaches: approachesDraftSchema, weirdness: v.boolean() });
export const eventDraftSchema = stepDraftSchema({
  kind: v.optional(v.picklist(EVENT_KINDS)),
  affair: v.optional(affairIndex),
  text: looseText,
});
export const questionDraftSchema = stepDraftSchema({ passed: whole(0) });

export const TOPICS = {
  approaches: 'approaches/immortal',
  affairs: 'affairs/immortal',
  /** Never spent, so that the Approaches last used are ready for the next action. */
  action: 'action/immortal',
  event: 'event/nature',
  /** How many of the dream's questions have been passed over. */
  question: 'question',
};

export const drafts: Record<string, SharedDraft> = {
  name: { schema: looseText, during: ['setup'], by: 'owner' },
  approaches: { schema: approachesDraftSchema, during: ['setup'], by: 'owner' },
  affairs: { schema: affairsDraftSchema, during: ['setup'], by: 'owner' },
  action: { schema: actionDraftSchema, during: ['affair'], by: 'owner' },
  event: { schema: eventDraftSchema, during: ['event'], by: 'owner' },
  question: { schema: questionDraftSchema, during: ['dream'], by: 'anyone' },
};
