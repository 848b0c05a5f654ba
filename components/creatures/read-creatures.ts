import { type ImportedCreatures, importCreatures, type ReadCreature } from '../../engine/creatures';
import { holdsStatBlock } from '../../engine/creatures/recognise';
import type { Creature } from '../../engine/model/creature';
import { ok, type Result, refuse } from '../../engine/result';
import { stampOfCreature } from '../../engine/save/creatures';
import type { Source } from '../../engine/save/table-source';

/** A creature as it was read. */
export interface Found extends Pick<ReadCreature, 'lacks' | 'unread'> {
  /** Its name and its place among its namesakes, which find what was said of it when the text is edited. */
  key: string;
  stamp: string;
  creature: Creature;
}

export interface FoundCreatures {
  found: Found[];
  /** Of the files that gave no creature. */
  warnings: string[];
  /** The names of those that hold no stat block. */
  others: string[];
}

function readSource({ name, text, problem }: Source): Result<ImportedCreatures> {
  return text === undefined
    ? refuse('unreadable', problem ?? 'The browser could not open it.')
    : importCreatures(text, name);
}

/** Several files are one import, in which one that cannot be read is a warning. A creature that is there twice comes once. */
export function readCreatures(sources: readonly Source[]): Result<FoundCreatures> {
  const found = new Map<string, Found>();
  const namesakes = new Map<string, number>();
  const warnings: string[] = [];
  const others: string[] = [];
  for (const source of sources) {
    const { name, text } = source;
    if (name && sources.length > 1 && text !== undefined && !holdsStatBlock(text)) {
      others.push(name);
      continue;
    }
    const read = readSource(source);
    if (!read.ok) warnings.push(`${name ? `${name}: ` : ''}${read.error.message}`);
    for (const { name, text, sheet, rules, lacks, unread } of read.ok ? read.value.creatures : []) {
      const creature = { name, text, sheet, rules };
      const stamp = stampOfCreature(creature);
      if (found.has(stamp)) continue;
      namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
      found.set(stamp, { key: `${namesakes.get(name)} ${name}`, stamp, creature, lacks, unread });
    }
  }
  if (found.size > 0) return ok({ found: [...found.values()], warnings, others });
  return refuse('no-creatures', warnings.slice(0, 5).join(' ') || 'None of those files holds a stat block.');
}
