import type { Schema } from '../schemas';
import type { Slot } from './record';
import type { Reader, Transaction } from './transaction';

/** Records by their ids, with null for one that is not there. */
export type RecordsById<Value> = Record<string, Value | null>;

export type RecordSlot = Slot<unknown> & { initial(): unknown };
export type CampaignSlot = (campaign: string) => RecordSlot;

/** For a kind that takes more keys as it grows. Two copies of a campaign may spread the same records differently. */
export interface Spread {
  /** Of the keys that a campaign has now, as a backup calls them. */
  names(reader: Reader, campaign: string): Promise<string[]>;
  slot(campaign: string, name: string): RecordSlot | undefined;
  /** Keys that `tidy` can make again. No backup holds them. */
  derived(campaign: string): RecordSlot[];
  /** The records among a campaign's named values, by id, and whether none is known to be lost. */
  contents(values: Record<string, unknown>): { held: Map<string, unknown>; isWhole: boolean };
  /** Does some of the work of laying them out and deriving, and changes no record. Answers whether more is left. */
  tidy(transaction: Transaction, campaign: string): Promise<boolean>;
}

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
  spread?: Spread;
  read(reader: Reader, campaign: string, ids: readonly string[]): Promise<RecordsById<Value>>;
  /** For the runner alone. A command writes through its campaign, which keeps what undo needs. */
  write(transaction: Transaction, campaign: string, changes: RecordsById<Value>): Promise<void>;
}
