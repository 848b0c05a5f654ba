import { computed, signal } from '@preact/signals';
import type { CommandInput, CommandName, CommandValue } from '../../engine/commands';
import type { Head } from '../../engine/model/campaign';
import type { Result } from '../../engine/result';
import type { Schema } from '../../engine/schemas';
import type { DraftBook } from '../game-kit/draft-book';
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

/** The drafts that a command names, and the moment of its press. */
export interface Spending {
  spends?: readonly string[];
  asOf?: number;
}

/** The commands to a campaign whose outcome is not on screen yet. */
export const underWay = signal<readonly (Spending & { book: DraftBook })[]>([]);

/**
 * Sends a command to the campaign that this surface shows, or to the one that it was meant `to`. It answers once the
 * screen shows what came of it, whether the write or the reply gets here first.
 */
export async function sendToCampaign<Name extends CommandName>(command: Name, input: CampaignInput<Name>, to?: string) {
  // The one on screen now, even if another is being opened. Only a surface that shows none yet waits.
  const id = to ?? campaign.peek()?.id ?? openCampaignId();
  const book = drafts.peek();
  const sent = { book, spends: (input as Spending).spends, asOf: book.now(), number: 0 };
  underWay.value = [...underWay.peek(), sent];
  const complete = async (number: number) => {
    sent.number = number;
    return { ...input, asOf: sent.asOf, campaign: await id } as CommandInput<Name>;
  };
  const result = await reported<CommandValue<Name>>(inTurn(command, complete));
  const { entries, held } = (result.ok && (result.value as { entries?: unknown; held?: unknown })) || {};
  if (entries || held) await receiptShown(await id, sent.number);
  underWay.value = underWay.peek().filter((other) => other !== sent);
  return result;
}

function receiptShown(id: string, number: number): Promise<void> {
  const isShown = (head?: Head) =>
    head?.id !== id || head.receipts.some((last) => last.sender === sender && last.number >= number);
  const { promise, resolve } = Promise.withResolvers<void>();
  return promise.finally(campaign.subscribe((head) => isShown(head) && resolve()));
}

/** A draft that is out of sight from the press that spends it, and comes back if it is not spent after all. */
export function unspent<Value>(topic: string, schema: Schema<Value>, others = (): Spending[] => []) {
  return computed(() => {
    const book = drafts.value;
    const at = book.own.value.find((draft) => draft.topic === topic)?.at ?? 0;
    const spending = [...underWay.value.filter((sent) => sent.book === book), ...others()];
    return spending.some(({ spends, asOf = 0 }) => spends?.includes(topic) && asOf >= at)
      ? undefined
      : book.read(topic, schema);
  });
}
