import { ok, type Result, refuse } from '../../engine/result';
import type { Source } from '../../engine/save/table-source';
import { LIMITS, TOO_LARGE } from '../../engine/tables/table';
import { sum } from '../../engine/values';

/** Unlike `file.text()`, this reads the UTF-16 that Excel and Notepad save as "Unicode". */
function sourceOf(file: File): Promise<Source> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve({ name: file.name, text: reader.result?.toString() });
    reader.readAsText(file);
  });
}

/** Sizes are checked before anything is read. A file that is too large by itself does not stop the others. */
export async function fileSources(files: readonly File[]): Promise<Result<Source[]>> {
  const fits = ({ size }: File) => size <= LIMITS.bytes;
  if (sum(files.filter(fits).map(({ size }) => size)) > LIMITS.bytes) return refuse('too-large', TOO_LARGE);
  return ok(
    await Promise.all(files.map((file) => (fits(file) ? sourceOf(file) : { name: file.name, problem: TOO_LARGE }))),
  );
}
