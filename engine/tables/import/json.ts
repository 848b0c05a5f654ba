import { parse } from '@humanwhocodes/momoa';
import * as v from 'valibot';
import { Refusal } from '../../result';
import { type DataswornTable, dataswornTableSchema, readDatasworn } from './datasworn';
import { type Draft, type Notes, weighted } from './draft';
import { EXPORT_DATA, foundryTableSchema, readFoundry } from './foundry';
import { requireRowCount, requireShallow } from './guard';
import { words } from './json-fields';

export const looksLikeJson = (text: string) => /^\s*(?:\{\s*["}]|\[\s*(?:\{|"|\]\s*$))/.test(text);

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Every Foundry and Datasworn table in a document, however it is wrapped. */
export function tablesWithin(root: unknown, notes: Notes) {
  const foundry: v.InferOutput<typeof foundryTableSchema>[] = [];
  const datasworn: DataswornTable[] = [];
  let rows = 0;
  const visit = (node: unknown, path: string[], inherited: string | undefined, depth: number): void => {
    if (!isRecord(node) || depth > 40) return;
    const stated = isRecord(node._source) ? node._source.license : inherited;
    const licence = typeof stated === 'string' ? stated : undefined;
    const list = 'dice' in node ? node.rows : node.results;
    if (Array.isArray(list)) {
      rows += list.length;
      requireRowCount(rows);
      const oracle = 'dice' in node && v.safeParse(dataswornTableSchema, node);
      if (!oracle) foundry.push(v.parse(foundryTableSchema, node));
      else if (oracle.success) datasworn.push({ table: oracle.output, path, licence });
      else notes.push(`“${v.parse(words, node.name)}” is no sound Datasworn table, and was left out.`);
      return;
    }
    const within = typeof node.name === 'string' && depth > 0 ? [...path, node.name] : path;
    // A Datasworn package has tables in its moves and truths too, which mean nothing without them.
    const children = isRecord(node.oracles) ? [node.oracles] : Object.values(node);
    for (const child of children) visit(child, within, licence, depth + 1);
  };
  visit(root, [], undefined, 0);
  return { foundry, datasworn };
}

export function readJson(text: string, notes: Notes): Draft[] {
  const root = parsedJson(text);
  if (v.is(v.array(v.string()), root))
    return [{ name: '', formula: '', rows: weighted(root.map((text) => ({ text }))) }];
  const { foundry, datasworn } = tablesWithin(root, notes);
  if (foundry.length + datasworn.length > 0)
    return [...readFoundry(foundry, notes), ...readDatasworn(datasworn, notes)];
  throw new Refusal('no-tables', `That JSON holds no Foundry RollTable and no Datasworn oracle. ${EXPORT_DATA}`);
}

export function parsedJson(text: string): unknown {
  // Foundry's older compendium files hold one document a line.
  const source = /^\s*\{.*\} *\n\s*\{/.test(text) ? `[${text.trim().replace(/\} *\n/g, '},\n')}]` : text;
  requireShallow(source);
  try {
    return JSON.parse(source);
  } catch {
    throw new Refusal('broken-json', `The JSON is broken or cut short${placeOfFault(source)}. Export it again.`);
  }
}

/** Browsers often give no place for an error. */
function placeOfFault(json: string): string {
  try {
    parse(json);
  } catch (thrown) {
    if (isRecord(thrown) && 'line' in thrown) return ` at line ${thrown.line}`;
  }
  return '';
}
