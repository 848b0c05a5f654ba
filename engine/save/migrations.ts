import { toFormat2 } from './format-2';
import { toFormat3 } from './format-3';

/** Lifts one record's data by one format version. `kind` is its slot's. */
type Migration = (kind: string, data: unknown) => unknown;

/** The first lifts format 1 to 2, the next 2 to 3. Append only: released data may be in any of them. */
const migrations: readonly Migration[] = [toFormat2, toFormat3];

export const FORMAT = migrations.length + 1;

export function migrate(kind: string, data: unknown, format: number, steps = migrations): unknown {
  return steps.slice(format - 1).reduce((lifted, step) => step(kind, lifted), data);
}
