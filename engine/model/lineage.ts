import * as v from 'valibot';
import { whole } from '../schemas';

/** A campaign's descent: a run of changes for each stay in one browser. The first run's id is its identity. */
export const lineageSchema = v.object({
  runs: v.pipe(v.array(v.object({ id: v.string(), changes: whole(1, Number.MAX_SAFE_INTEGER) })), v.nonEmpty()),
  /** The last run is this copy's own. Any other copy begins a new one with its first change. */
  own: v.optional(v.literal(true)),
});
export type Lineage = v.InferOutput<typeof lineageSchema>;

/** Whether every change of `earlier` is one of `later`'s too. */
export function includes(later: Lineage, earlier: Lineage): boolean {
  return earlier.runs.every(({ id, changes }, place) => {
    const run = later.runs[place];
    return run?.id === id && (place === earlier.runs.length - 1 ? run.changes >= changes : run.changes === changes);
  });
}
