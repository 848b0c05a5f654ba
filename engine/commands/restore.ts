import * as v from 'valibot';
import { recordSlot } from '../desk';
import { entrySchema } from '../model/entry';
import { Refusal, unwrap } from '../result';
import { campaignListSlot } from '../save/campaign-list';
import { campaignOfKey, campaignPrefix } from '../save/head';
import { inRing, pageOf, pageSlot, ringSlot } from '../save/journal';
import { putInBundle } from '../save/packing';
import type { Slot } from '../save/record';
import { encode } from '../save/record';
import { stepSlot, undoStepSchema } from '../save/steps';
import type { Transaction } from '../save/transaction';
import { check, idSchema, whole } from '../schemas';
import { groupedBy, range } from '../values';
import { addCreatures } from './creatures';
import { comparedSchema, keepReplaced } from './keep-replaced';
import { addBelongings, belongingsSchema, stageTables } from './restore-belongings';
import { listStaged, stagedCampaignSchema } from './restore-campaigns';
import { command, runAs } from './runner/command';

async function requireUnlisted(transaction: Transaction, campaign: string): Promise<void> {
  if (!(await transaction.read(campaignListSlot)).campaigns.some(({ id }) => id === campaign)) return;
  throw new Refusal('already-listed', 'An import cannot write into a campaign that is already here.');
}

/** An import is staged under ids that nothing lists, and its last command makes all of it seen. */
const stagingCommands = {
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
      for (const [name, value] of records) {
        const slot = recordSlot(campaign, name);
        const text = slot && encode(unwrap(check(slot.schema, value)));
        // Every key slows every write, so a blank record takes none.
        if (text && text !== encode(slot.initial())) transaction.carry(slot.key, text);
      }
    },
  ),

  stageTables,
  addCreatures,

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

/** Under an id that nothing lists, so that the pieces are cleared away like anything else that is left staged. */
function pieceSlot(parcel: string, place: number): Slot<string> {
  const key = `${campaignPrefix(parcel)}piece:${place}`;
  return { key, kind: 'piece', what: 'A part of that import', schema: v.string() };
}

export type StagingCommand = keyof typeof stagingCommands;

export const restoreCommands = {
  ...stagingCommands,

  /** An input that is too long for one message comes as a parcel: its JSON, in pieces. */
  stagePiece: command(
    v.object({ parcel: idSchema, place: v.number(), text: v.string() }),
    async ({ parcel, place, text }, { transaction }) => {
      await requireUnlisted(transaction, parcel);
      transaction.carry(pieceSlot(parcel, place).key, encode(text));
    },
  ),

  openParcel: command(
    v.object({ parcel: idSchema, pieces: whole(1, 10_000), command: v.picklist(Object.keys(stagingCommands)) }),
    async ({ parcel, pieces, command }, context) => {
      const slots = range(0, pieces - 1).map((place) => pieceSlot(parcel, place));
      const input = JSON.parse((await context.transaction.afresh().readAll(slots)).join(''));
      await runAs(stagingCommands, { command, input }, context);
    },
  ),

  /** Clears away what was staged under these ids and has not been listed. */
  dropStaged: command(v.object({ ids: v.array(idSchema) }), async ({ ids }, { transaction }) => {
    const { campaigns } = await transaction.read(campaignListSlot);
    const unlisted = ids.filter((id) => !campaigns.some((listing) => listing.id === id));
    transaction.drop((await transaction.keys()).filter((key) => unlisted.includes(campaignOfKey(key) ?? '')));
  }),
};
