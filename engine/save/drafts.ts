import * as v from 'valibot';
import type { Draft, PrivateDraft } from '../model/draft';
import { draftSchema, privateDraftSchema } from '../model/draft';
import { campaignPrefix } from './head';
import type { Slot } from './record';
import type { Reader } from './transaction';

// These records are among their campaign's keys, so they are erased with it. No backup carries them.

const what = 'What you had begun to type';

/** Pages write it, so that no keystroke waits behind a command. The worker never touches it. */
export function privateDraftsSlot(campaign: string): Slot<PrivateDraft[]> {
  const key = `${campaignPrefix(campaign)}private-drafts`;
  return { key, kind: 'private-drafts', what, schema: v.array(privateDraftSchema), initial: () => [] };
}

/** The private drafts that are too long to write again at each key in another field. */
export function longDraftsSlot(campaign: string): Slot<PrivateDraft[]> {
  return { ...privateDraftsSlot(campaign), key: `${campaignPrefix(campaign)}long-drafts` };
}

/** The shared drafts, in the order that they were begun, and the private ones that commands have spent. */
export function draftsSlot(campaign: string): Slot<{ shared: Draft[]; spent: PrivateDraft[] }> {
  const key = `${campaignPrefix(campaign)}drafts`;
  return { key, kind: 'drafts', what, schema, initial: () => ({ shared: [], spent: [] }) };
}

const schema = v.object({ shared: v.array(draftSchema), spent: v.array(privateDraftSchema) });

/** Damaged drafts must not stop a game, so they read as none. */
export async function readStoredDrafts(reader: Reader, campaign: string) {
  const record = await reader.attempt(draftsSlot(campaign));
  return record.ok ? record.value : { shared: [], spent: [] };
}

export async function readDrafts(reader: Reader, campaign: string): Promise<Draft[]> {
  return (await readStoredDrafts(reader, campaign)).shared;
}
