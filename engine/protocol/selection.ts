import * as v from 'valibot';
import type { WorkerRequest } from './request';

export interface Highlight {
  /** Its tables or its lists, if it has any, and otherwise all of it. */
  text: string;
  /** All of it, line by line. */
  highlighted: string;
}

/** What was highlighted for this surface's tab, once. */
export const takeSelection: WorkerRequest<null, Highlight | null> = { name: 'takeSelection', schema: v.null() };

export const SELECTION_WAITING = 'selection waiting';
