import type { Schema } from '../schemas';
import type { Slot } from './record';
import type { Reader, Transaction } from './transaction';

/** Records by their ids, with null for one that is not there. */
export type RecordsById<Value> = Record<string, Value | null>;

export type CampaignSlot = (campaign: string) => Slot<unknown> & { initial(): unknown };

/**
 * Things of a campaign that undo restores, but that are too many or too long for its board, such as cards.
 * How they are laid out in storage is the kind's own business.
 */
export interface RecordKind<Value = unknown> {
  /** Undo steps store it, so it never changes. */
  name: string;
  schema: Schema<Value>;
  /**
   * Every key that holds them, by its name in a backup. Each lies under `campaignPrefix`. These keys are in every
   * backup, export and Update, and writing one counts as play. Any other, such as the drafts, stays in this browser.
   */
  slots: Record<string, CampaignSlot>;
  read(reader: Reader, campaign: string, ids: readonly string[]): Promise<RecordsById<Value>>;
  /** For the runner alone. A command writes through its campaign, which keeps what undo needs. */
  write(transaction: Transaction, campaign: string, changes: RecordsById<Value>): Promise<void>;
}
