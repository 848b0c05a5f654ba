import * as v from 'valibot';
import { DiceNeeded, plannedDice } from '../../dice/typed-dice';
import { hostOnly } from '../../model/actor';
import type { Head } from '../../model/campaign';
import { type DicePlan, dicePlanSchema } from '../../model/held-roll';
import { queuePosts } from '../../posting/queue';
import { Refusal } from '../../result';
import { campaignListSlot } from '../../save/campaign-list';
import { connectionsSlot } from '../../save/connections';
import { headSlot } from '../../save/head';
import { settingsSlot } from '../../save/settings';
import { idSchema } from '../../schemas';
import { type Command, type Context, requireListing } from './command';
import { spendDrafts, spendingSchema } from './drafting';
import { hold, release } from './holding';
import { OpenCampaign } from './open-campaign';
import { addReceipt, earlierReply, type Reply } from './receipts';

const addressSchema = v.object({
  campaign: idSchema,
  /** Faces that the host already has, or a wish to be asked for them. */
  dice: v.optional(dicePlanSchema),
  ...spendingSchema.entries,
});
type Address = v.InferOutput<typeof addressSchema>;

/** `also` are fetched in the same trip, which a worker that has just woken would otherwise make for each. */
export async function readHead(
  { transaction }: Context,
  campaign: string,
  also: { key: string }[] = [],
): Promise<Head> {
  await transaction.preload([campaignListSlot, headSlot(campaign), connectionsSlot, settingsSlot, ...also]);
  requireListing(await transaction.read(campaignListSlot), campaign);
  return transaction.read(headSlot(campaign));
}

/** A command on one campaign. It applies once however often it is retried. */
export function campaignCommand<Input extends object, Output extends object>(
  schema: v.GenericSchema<Input, Output>,
  run: (input: Output, campaign: OpenCampaign, context: Context) => Promise<unknown>,
): Command<Address & Input, Address & Output, Reply> {
  return {
    schema: v.intersect([addressSchema, schema]),
    async run(input, context) {
      const head = context.knownHead ?? (await readHead(context, input.campaign));
      const earlier = earlierReply(head, context);
      if (earlier) return earlier;
      try {
        return await runOrHold(head, input, context, (campaign) => run(input, campaign, context));
      } catch (thrown) {
        if (thrown instanceof Refusal) await recordRefusal(input.campaign, context, thrown);
        throw thrown;
      }
    },
  };
}

async function runOrHold(
  head: Head,
  address: Address,
  context: Context,
  run: (campaign: OpenCampaign) => Promise<unknown>,
): Promise<Reply> {
  const { transaction, now, random } = context;
  const plan = await planOf(address, context);
  const dice = plannedDice(random, plan, ({ person }) => person !== undefined && head.ownDice.includes(person));
  const campaign = new OpenCampaign(transaction, head, dice, now);
  release(head, context);
  try {
    await run(campaign);
  } catch (thrown) {
    if (!(thrown instanceof DiceNeeded)) throw thrown;
    const { id, batch } = await startAgain(head.id, context, (fresh) => {
      release(fresh, context);
      addReceipt(fresh, context, { entries: [] });
      return hold(fresh, context, thrown, plan, campaign);
    });
    return { held: id, needs: batch };
  }
  // Every earlier step is a patch to the campaign as the steps after it left it.
  if (!campaign.changes.areNone) throw new Error('A command changed the board or a record outside an undo step.');
  await spendDrafts(head, address, context);
  await queuePosts(campaign);
  const entries = campaign.added.map((entry) => entry.number);
  addReceipt(head, context, { entries });
  campaign.save();
  return { entries };
}

async function planOf({ dice }: Address, { actor, resumes, transaction }: Context): Promise<DicePlan> {
  if (resumes) return resumes.plan;
  if (actor !== 'host' && dice) throw hostOnly('a roll with its faces given');
  const settings = await transaction.attempt(settingsSlot);
  return dice ?? { faces: [], typed: actor === 'host' && settings.ok && settings.value.realDice ? 'all' : 'own' };
}

/** A seat's refused command must stay refused when it is replayed, and a refused held roll must not stay held. */
async function recordRefusal(campaign: string, context: Context, { code, message }: Refusal): Promise<void> {
  if (context.actor === 'host' && !context.resumes) return;
  await startAgain(campaign, context, (head) => {
    if (context.resumes) release(head, context);
    addReceipt(head, context, { entries: [], refusal: { code, message } });
  });
  await context.transaction.commit();
}

/** Throws away all that the command has done, and makes this one change in its place. */
async function startAgain<Value>(campaign: string, { transaction }: Context, change: (head: Head) => Value) {
  transaction.rollBack();
  const head = await transaction.read(headSlot(campaign));
  const value = change(head);
  transaction.write(headSlot(campaign), head);
  return value;
}
