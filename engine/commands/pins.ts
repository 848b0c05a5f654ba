import * as v from 'valibot';
import { type Ask, askKey, askSchema } from '../model/ask';
import { MOST_PINS, type Pin, pinSchema } from '../model/pin';
import { Refusal } from '../result';
import { campaignListSlot } from '../save/campaign-list';
import { headSlot } from '../save/head';
import { librarySlot, pinsOf } from '../save/library';
import type { Transaction } from '../save/transaction';
import { signed } from '../words';
import { campaignCommand } from './runner/campaign-command';
import type { OpenCampaign } from './runner/open-campaign';

async function pinsBut(ask: Ask, { head, transaction }: OpenCampaign): Promise<Pin[]> {
  return pinsOf(head, await transaction.read(librarySlot)).filter((pin) => askKey(pin.ask) !== askKey(ask));
}

export const pinCommands = {
  pin: campaignCommand(pinSchema, async ({ label, ask, audience }, campaign) => {
    const others = await pinsBut(ask, campaign);
    if (others.length >= MOST_PINS) {
      throw new Refusal('too-many-pins', `A campaign holds ${MOST_PINS} pins at most. Unpin one first.`);
    }
    campaign.head.pins = [...others, { label, ask, audience }];
  }),

  unpin: campaignCommand(v.object({ ask: askSchema }), async ({ ask }, campaign) => {
    campaign.head.pins = await pinsBut(ask, campaign);
  }),
};

/** Tables belong to every campaign, and no surface has their list at hand, so their pins are mended where they lie. */
export async function mendPins(transaction: Transaction, mend: (pin: Pin) => Pin | undefined): Promise<void> {
  const heads = (await transaction.read(campaignListSlot)).campaigns.map(({ id }) => headSlot(id));
  await transaction.preload(heads);
  for (const slot of [librarySlot, ...heads]) {
    const read = await transaction.attempt<{ pins?: Pin[] }>(slot);
    if (!read.ok) continue;
    const pins = read.value.pins?.flatMap((pin) => mend(pin) ?? []);
    if (JSON.stringify(pins) !== JSON.stringify(read.value.pins))
      transaction.write<object>(slot, { ...read.value, pins });
  }
}

export function relabelTablePins(transaction: Transaction, tables: readonly { id: string; name: string }[]) {
  const names = new Map(tables.map(({ id, name }) => [id, name]));
  return mendPins(transaction, (pin) => {
    const { label, ask } = pin;
    const name = ask.kind === 'table' && names.get(ask.id);
    return { ...pin, label: name ? `${name}${ask.modifier ? ` ${signed(ask.modifier)}` : ''}` : label };
  });
}
