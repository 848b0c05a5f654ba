import * as v from 'valibot';
import { hostOnly } from '../model/actor';
import { audienceSchema, isSecret } from '../model/audience';
import type { Draft } from '../model/draft';
import { DRAFT_LIMIT, fitsInDraft, MOST_DRAFTS, mergeDrafts, spent, topicSchema } from '../model/draft';
import { Refusal, unwrap } from '../result';
import { draftsSlot, readStoredDrafts } from '../save/drafts';
import { check, idSchema } from '../schemas';
import { numeral } from '../words';
import { readHead } from './runner/campaign-command';
import { command, openToSeats } from './runner/command';
import { ruleForSeat } from './runner/drafting';

export const draftCommands = {
  /** Writes a shared draft, or without a value throws it away. `audience` is the mask that it was made under. */
  draft: openToSeats(
    command(
      v.object({
        campaign: idSchema,
        topic: topicSchema,
        value: v.optional(v.unknown()),
        audience: v.optional(audienceSchema),
        asOf: v.optional(v.number()),
      }),
      async ({ campaign, topic, value: given, audience, asOf }, context) => {
        const { actor, transaction } = context;
        const head = await readHead(context, campaign);
        const rule = actor === 'host' ? undefined : ruleForSeat(head, actor, topic);
        if (actor !== 'host' && !rule) throw hostOnly();
        const value = rule && given !== undefined ? unwrap(check(rule.schema, given)) : given;
        if (!fitsInDraft(value)) {
          throw new Refusal('draft-too-long', `A draft is kept up to ${numeral(DRAFT_LIMIT)} characters.`);
        }
        const secret = actor === 'host' && head.board.game && isSecret(audience ?? head.audiences.move);
        const written: Draft[] = value === undefined ? [] : [{ topic, value, ...(secret && { secret }) }];

        const drafts = await readStoredDrafts(transaction, campaign);
        const place = drafts.shared.findIndex((draft) => draft.topic === topic);
        drafts.shared.splice(place < 0 ? drafts.shared.length : place, 1, ...written);
        drafts.shared = drafts.shared.slice(-MOST_DRAFTS);
        // A seat's words replace whatever the host had typed there and not yet sent.
        drafts.spent = mergeDrafts(drafts.spent, spent([topic], (actor === 'host' && asOf) || context.now));
        transaction.write(draftsSlot(campaign), drafts);
      },
    ),
  ),
};
