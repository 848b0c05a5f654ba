import { ok, type Result, refuse } from '../../engine/result';
import type { Source } from '../../engine/save/table-source';
import { type Imported, readTables } from '../../engine/tables/import';
import type { Choices } from '../../engine/tables/import/draft';
import { LIMITS, tooMuch } from '../../engine/tables/table';
import { sum } from '../../engine/values';

function choicesIn(choices: Choices, file: string): Choices {
  return Object.fromEntries(Object.entries(choices).map(([question, taken]) => [question.replace(file, ''), taken]));
}

/** Several files are one import, in which one that cannot be read is a warning. */
export function readSources(sources: readonly Source[], choices: Choices): Result<Imported> {
  const all: Imported = { tables: [], warnings: [], readings: [] };
  let rows = 0;
  for (const { name, text, problem = 'The browser could not open it. Choose files, not a folder.' } of sources) {
    const own = sources.length === 1 ? choices : choicesIn(choices, `${name}: `);
    const read = text === undefined ? refuse('unreadable', problem) : readTables(text, name, own);
    if (sources.length === 1)
      return read.ok || !name ? read : refuse(read.error.code, `${name}: ${read.error.message}`);
    const warnings = read.ok ? read.value.warnings : [`Not imported. ${read.error.message}`];
    all.warnings = all.warnings.concat(warnings.map((warning) => `${name}: ${warning}`));
    if (!read.ok) continue;
    all.tables = all.tables.concat(read.value.tables);
    rows += sum(read.value.tables.map((table) => table.rows.length));
    if (rows > LIMITS.rows) return refuse('too-many-rows', tooMuch('100,000 rows'));
    all.readings = all.readings.concat(
      read.value.readings.map((one) => ({ ...one, question: `${name}: ${one.question}` })),
    );
  }
  return all.tables.length > 0 ? ok(all) : refuse('no-tables', all.warnings.slice(0, 5).join(' '));
}
