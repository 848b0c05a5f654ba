import * as v from 'valibot';
import { idSchema, nameSchema, whole } from '../schemas';
import { capitalised, numeral } from '../words';
import { audienceSchema, isPublic } from './audience';

export const MOST_TRACKERS = 100;
export const MOST_SEGMENTS = 24;
export const COUNTER_LIMIT = 1_000_000_000;

export const trackerSchema = v.object({
  id: idSchema,
  kind: v.picklist(['clock', 'counter']),
  name: nameSchema,
  audience: audienceSchema,
  value: whole(-COUNTER_LIMIT, COUNTER_LIMIT),
  /** A clock's segments. A counter that has one runs from 0 up to it. */
  max: v.optional(whole(1, COUNTER_LIMIT, 'The most')),
});
export type Tracker = v.InferOutput<typeof trackerSchema>;

export function limitsOf({ max }: Pick<Tracker, 'max'>): { min: number; max: number } {
  return max === undefined ? { min: -COUNTER_LIMIT, max: COUNTER_LIMIT } : { min: 0, max };
}

/** Why a tracker cannot stand so, if it cannot. */
export function faultOf(tracker: Pick<Tracker, 'kind' | 'value' | 'max'>) {
  const { min, max } = limitsOf(tracker);
  if (tracker.kind === 'clock' && (max < 2 || max > MOST_SEGMENTS)) {
    return { code: 'bad-clock', message: `A clock has from 2 to ${MOST_SEGMENTS} segments.` };
  }
  if (tracker.value >= min && tracker.value <= max) return undefined;
  return { code: 'out-of-range', message: `That ${tracker.kind} runs from ${numeral(min)} to ${numeral(max)}.` };
}

export function isComplete({ kind, value, max }: Tracker): boolean {
  return kind === 'clock' && value === max;
}

/** "3 of 6", or "12". */
export function reading({ value, max }: Pick<Tracker, 'value' | 'max'>): string {
  return max === undefined ? numeral(value) : `${numeral(value)} of ${numeral(max)}`;
}

export function publicTrackers(trackers: readonly Tracker[]): Tracker[] {
  return trackers.filter(isPublic);
}

/** What a new tracker is when nothing is said. */
export function blankTracker(kind: Tracker['kind']): Omit<Tracker, 'id' | 'audience'> {
  return { kind, name: capitalised(kind), value: 0, max: kind === 'clock' ? 6 : undefined };
}
