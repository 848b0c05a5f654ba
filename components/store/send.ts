import * as v from 'valibot';
import type { CommandInput, CommandName, CommandValue } from '../../engine/commands';
import type { Head } from '../../engine/model/campaign';
import type { Result } from '../../engine/result';
import { complain, dismiss } from '../kit/Notices';
import { campaign, drafts, openCampaignId } from './mirror';
import { inTurn, sender } from './queue';

async function reported<Value>(reply: Promise<Result<Value>>): Promise<Result<Value>> {
  dismiss();
  const result = await reply;
  if (!result.ok) complain(result.error.message);
  return result;
}

/** Sends a command, and shows why if it is refused. */
export function send<Name extends CommandName>(command: Name, input: CommandInput<Name>) {
  return reported<CommandValue<Name>>(inTurn(command, () => input));
}

export type CampaignInput<Name extends CommandName> = Omit<CommandInput<Name>, 'campaign'>;

let unshown = 0;

/** Whether the screen shows what came of every command that this surface has sent to a campaign. */
export const isCaughtUp = () => unshown === 0;

/**
 * Sends a command to the campaign that this surface shows, or to the one that it was meant `to`. It answers once the
 * screen shows what came of it, whether the write or the reply gets here first.
 */
export async function sendToCampaign<Name extends CommandName>(command: Name, input: CampaignInput<Name>, to?: string) {
  // The one on screen now, even if another is being opened. Only a surface that shows none yet waits.
  const id = to ?? campaign.peek()?.id ?? openCampaignId();
  const asOf = drafts.peek().now();
  let sentAs = 0;
  unshown++;
  const result = await reported<CommandValue<Name>>(
    inTurn(command, async (number) => {
      sentAs = number;
      return { ...input, asOf, campaign: await id } as CommandInput<Name>;
    }),
  );
  if (result.ok && v.is(receiptedSchema, result.value)) await shown(await id, sentAs);
  unshown--;
  return result;
}

/** A reply of these shapes has left a receipt in the head. */
const receiptedSchema = v.union([v.object({ entries: v.array(v.number()) }), v.object({ held: v.string() })]);

async function shown(id: string, number: number): Promise<void> {
  const isShown = (head?: Head) =>
    head?.id !== id || head.receipts.some((last) => last.sender === sender && last.number >= number);
  if (isShown(campaign.peek())) return;
  const { promise, resolve } = Promise.withResolvers<void>();
  const stop = campaign.subscribe((head) => isShown(head) && resolve());
  await promise;
  stop();
}
