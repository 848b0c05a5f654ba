import * as v from 'valibot';
import type { Draft, PrivateDraft } from '../model/draft';
import { draftSchema, privateDraftSchema } from '../model/draft';
import { pastLineSchema } from '../model/line';
import { campaignPrefix } from './head';
import type { Slot } from './record';
import type { Reader } from './transaction';

// Both records are among their campaign's keys, so they are erased with it. No backup carries them.

const draftsSchema = v.object({
  /** In the order that they were begun. */
  shared: v.array(draftSchema),
  /** The worker's word on private drafts: those that its commands have spent. */
  private: v.array(privateDraftSchema),
  /** The lines that were sent, newest first. */
  past: v.array(pastLineSchema),
});
export type StoredDrafts = v.InferOutput<typeof draftsSchema>;

const none = (): StoredDrafts => ({ shared: [], private: [], past: [] });

export function draftsSlot(campaign: string): Slot<StoredDrafts> {
  const key = `${campaignPrefix(campaign)}drafts`;
  return { key, kind: 'drafts', what: 'What you had begun to type', schema: draftsSchema, initial: none };
}

/** The one record that pages write, so that no keystroke waits behind a command. The worker never touches it. */
export function privateDraftsSlot(campaign: string): Slot<PrivateDraft[]> {
  const key = `${campaignPrefix(campaign)}private-drafts`;
  const schema = v.array(privateDraftSchema);
  return { key, kind: 'private-drafts', what: 'What you had begun to type', schema, initial: () => [] };
}

/** Damaged drafts must not stop a game, so they read as none. */
export async function readStoredDrafts(reader: Reader, campaign: string): Promise<StoredDrafts> {
  const record = await reader.attempt(draftsSlot(campaign));
  return record.ok ? record.value : none();
}

export async function readDrafts(reader: Reader, campaign: string): Promise<Draft[]> {
  return (await readStoredDrafts(reader, campaign)).shared;
}
