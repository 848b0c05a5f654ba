import * as v from 'valibot';
import type { WorkerRequest } from './request';

export const showPlayersView: WorkerRequest<null, null> = { name: 'showPlayersView', schema: v.null() };

/** An onlooking page asks once, and is then sent a message of this name with each new outlook. */
export const OUTLOOK = 'outlook';
