import { ok, type Result, refuse } from '../../engine/result';
import type { Source } from '../../engine/save/table-source';
import { LIMITS, TOO_LARGE } from '../../engine/tables/table';
import { sum } from '../../engine/values';
import { readText } from '../kit/read-text';

async function sourceOf(file: File): Promise<Source> {
  return { name: file.name, text: await readText(file).catch(() => undefined) };
}

/** Sizes are checked before anything is read. A file that is too large by itself does not stop the others. */
export async function fileSources(files: readonly File[]): Promise<Result<Source[]>> {
  const fits = ({ size }: File) => size <= LIMITS.bytes;
  if (sum(files.filter(fits).map(({ size }) => size)) > LIMITS.bytes) return refuse('too-large', TOO_LARGE);
  return ok(
    await Promise.all(files.map((file) => (fits(file) ? sourceOf(file) : { name: file.name, problem: TOO_LARGE }))),
  );
}
