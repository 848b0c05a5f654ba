import * as v from 'valibot';
import { OUTLOOK } from '../engine/protocol/players';
import type { WorkerRequest } from '../engine/protocol/request';
import type { Settings } from '../engine/save/settings';
import type { PrintedSheets } from '../engine/views/printed-sheets';
import type { Projection } from '../engine/views/projection';

/** All that the players' view and the printed page are given. Without a projection, the campaign cannot be read. */
export interface Outlook {
  /** The host's screen is shared. */
  isShared?: boolean;
  theme: Settings['theme'];
  projection?: Projection;
}

/** `isShared` says that the host's screen is. */
export const askForSheets: WorkerRequest<{ person?: string }, PrintedSheets & { isShared: boolean }> = {
  name: 'sheetsToPrint',
  schema: v.object({ person: v.optional(v.string()) }),
};

export const askForOutlook: WorkerRequest<null, Outlook> = { name: OUTLOOK, schema: v.null() };
