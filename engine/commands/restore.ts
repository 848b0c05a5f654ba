import * as v from 'valibot';
import { recordsOf } from '../desk';
import { entrySchema } from '../model/entry';
import { Refusal, unwrap } from '../result';
import { campaignListSlot } from '../save/campaign-list';
import { inRing, pageOf, pageSlot, ringSlot } from '../save/journal';
import { putInBundle } from '../save/packing';
import { encode } from '../save/record';
import { stepSlot, undoStepSchema } from '../save/steps';
import type { Transaction } from '../save/transaction';
import { check, idSchema } from '../schemas';
import { groupedBy } from '../values';
import { comparedSchema, keepReplaced } from './keep-replaced';
import { addBelongings, belongingsSchema, stageTables } from './restore-belongings';
import { listStaged, stagedCampaignSchema } from './restore-campaigns';
import { command } from './runner/command';

async function requireUnlisted(transaction: Transaction, campaign: string): Promise<void> {
  if (!(await transaction.read(campaignListSlot)).campaigns.some(({ id }) => id === campaign)) return;
  throw new Refusal('already-listed', 'An import cannot write into a campaign that is already here.');
}

/** An import is staged under ids that nothing lists, and its last command makes all of it seen. */
export const restoreCommands = {
  /** In order. A page of long entries may take several. */
  stageEntries: command(
    v.object({ campaign: idSchema, count: v.number(), entries: v.array(entrySchema) }),
    async ({ campaign, count, entries }, { transaction, now }) => {
      await requireUnlisted(transaction, campaign);
      const first = entries[0]?.number ?? 0;
      const begun = await transaction.attempt(pageSlot(campaign, pageOf(first)));
      const earlier = begun.ok ? begun.value.filter(({ number }) => number < first) : [];
      for (const [page, run] of groupedBy([...earlier, ...entries], ({ number }) => pageOf(number))) {
        if (page < pageOf(count)) transaction.carry(pageSlot(campaign, page).key, encode(run));
      }
      const newest = entries
        .filter(({ number }) => inRing({ journal: { count } }, number))
        .map((entry): [string, string] => [ringSlot(campaign, entry.number).key, encode(entry)]);
      if (newest.length > 0) await putInBundle(transaction, campaign, newest, now);
    },
  ),

  stageSteps: command(
    v.object({ campaign: idSchema, steps: v.array(v.tuple([v.number(), undoStepSchema])) }),
    async ({ campaign, steps }, { transaction, now }) => {
      await requireUnlisted(transaction, campaign);
      const items = steps.map(([place, step]): [string, string] => [stepSlot(campaign, place).key, encode(step)]);
      await putInBundle(transaction, campaign, items, now);
    },
  ),

  stageRecords: command(
    v.object({ campaign: idSchema, records: v.array(v.tuple([v.string(), v.unknown()])) }),
    async ({ campaign, records }, { transaction }) => {
      await requireUnlisted(transaction, campaign);
      const slots = new Map(recordsOf(campaign));
      for (const [name, value] of records) {
        const slot = slots.get(name);
        if (slot) transaction.carry(slot.key, encode(unwrap(check(slot.schema, value))));
      }
    },
  ),

  stageTables,

  finishRestore: command(
    v.object({
      campaigns: v.array(stagedCampaignSchema),
      revive: v.array(idSchema),
      compared: comparedSchema,
      ...belongingsSchema.entries,
    }),
    async ({ campaigns, revive, ...belongings }, context) => {
      const { transaction, now } = context;
      await listStaged(transaction, campaigns, revive, now);
      await keepReplaced(belongings, context);
      await addBelongings(transaction, belongings, now);
    },
  ),
};
