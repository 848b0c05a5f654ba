import { liftDrafts } from './drafts';
import { liftEvents } from './events';
import { liftPeople } from './people';
import { liftSteps } from './steps';

const PARTS = [liftDrafts, liftEvents, liftPeople, liftSteps];

/** Each part passes on a record of another kind or shape as it is, for its schema to call damaged. */
export function toFormat3(kind: string, data: unknown): unknown {
  return PARTS.reduce((lifted, lift) => lift(kind, lifted), data);
}
