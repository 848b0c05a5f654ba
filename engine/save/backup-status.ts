import * as v from 'valibot';
import { DAY } from './campaign-list';
import type { Slot } from './record';

const statusSchema = v.object({
  lastAt: v.optional(v.number()),
  automatic: v.boolean(),
  /** When a backup was handed to the browser, which did not say what became of it. */
  unconfirmedAt: v.optional(v.number()),
  /** A fingerprint of the play that the latest automatic backup holds. */
  covered: v.optional(v.string()),
  /** An automatic backup has begun, and has not said how it ended. */
  begun: v.optional(v.literal(true)),
  /** Why the latest automatic backup gave no file that can be imported. */
  failure: v.optional(v.string()),
  /** What it could not read, if it did give one. */
  damage: v.optional(v.string()),
  /** That file's size. */
  bytes: v.optional(v.number()),
});
export type BackupStatus = v.InferOutput<typeof statusSchema>;

/** It describes this browser, so it is not itself backed up. */
export const backupStatusSlot: Slot<BackupStatus> = {
  key: 'backups',
  kind: 'backups',
  what: 'The record of your backups',
  schema: statusSchema,
  initial: () => ({ automatic: false }),
};

const GRACE = 14 * DAY;

/** Worth a reminder: there has been play since the last backup, and that backup is old, or failed, or never made. */
export function isOverdue({ lastAt, failure }: BackupStatus, playedAt: number, now: number): boolean {
  // A backup from the future was made under another clock, and may be of any age.
  if (lastAt === undefined || lastAt > now + DAY) return true;
  return playedAt > lastAt && (failure !== undefined || now - lastAt > GRACE);
}
