import * as v from 'valibot';
import { backupStatusSlot } from '../save/backup-status';
import { command } from './runner/command';

export const backupStatusCommands = {
  /** A backup that was only handed to the browser counts once the user says that it was saved. */
  noteBackup: command(v.object({ saved: v.boolean() }), ({ saved }, { transaction, now }) =>
    transaction.update(backupStatusSlot, (status) =>
      Object.assign(status, saved ? { lastAt: now, unconfirmedAt: undefined } : { unconfirmedAt: now }),
    ),
  ),

  confirmBackup: command(v.object({ saved: v.boolean() }), ({ saved }, { transaction }) =>
    transaction.update(backupStatusSlot, (status) => {
      if (saved) status.lastAt = status.unconfirmedAt ?? status.lastAt;
      status.unconfirmedAt = undefined;
    }),
  ),

  /** A worker that is stopped, or runs out of memory, can say nothing. So the next beginning speaks for it. */
  beginAutomaticBackup: command(v.object({}), (_, { transaction }) =>
    transaction.update(backupStatusSlot, (status) => {
      if (status.begun) status.failure = 'It was cut off: the browser closed, or ran out of memory.';
      status.begun = true;
    }),
  ),

  noteAutomaticBackup: command(
    v.object({
      at: v.number(),
      covered: v.string(),
      failure: v.optional(v.string()),
      damage: v.optional(v.string()),
      bytes: v.optional(v.number()),
    }),
    ({ at, covered, failure, damage, bytes }, { transaction }) =>
      transaction.update(backupStatusSlot, (status) =>
        Object.assign(
          status,
          { failure, damage, bytes, begun: undefined },
          !failure && { lastAt: at, covered, unconfirmedAt: undefined },
        ),
      ),
  ),

  setAutomaticBackup: command(v.object({ automatic: v.boolean() }), ({ automatic }, { transaction }) =>
    transaction.update(backupStatusSlot, (status) => Object.assign(status, { automatic, failure: undefined })),
  ),
};
