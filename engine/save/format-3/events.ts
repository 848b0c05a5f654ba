import * as v from 'valibot';
import { type EntryEvent, type Sum, UPKEEP } from '../../model/event';
import { sum } from '../../values';

// Before format 3 an entry said what had happened only in English. This file alone reads it.

const oldEntrySchema = v.looseObject({
  kind: v.string(),
  title: v.string(),
  outcome: v.optional(v.string()),
  rows: v.optional(v.array(v.looseObject({ label: v.string(), text: v.string() }))),
  again: v.optional(v.looseObject({ kind: v.string() })),
  drew: v.optional(v.literal(true)),
  fight: v.optional(v.object({ began: v.number(), part: v.picklist(['start', 'turn', 'change', 'end']) })),
});
type OldEntry = v.InferOutput<typeof oldEntrySchema>;

const SCENE = 'Scene: ';

/** A roll's title ends with its formula. */
function sumIn({ title, outcome = '' }: OldEntry): Sum | undefined {
  const digits = outcome.replace('−', '-').replaceAll(',', '');
  if (!/^-?\d{1,15}$/.test(digits)) return undefined;
  const formula = `${title.split(' · ').at(-1)}`.replace(/\[.*?\]|\s/g, '').replaceAll('−', '-');
  if (/[*×/({]/.test(formula)) return { total: Number(digits) };
  const numbers = formula.split(/(?=[+-])/).filter((term) => /^[+-]?\d+$/.test(term));
  return { total: Number(digits), bonus: sum(numbers.map(Number)) };
}

function eventIn(entry: OldEntry): EntryEvent | undefined {
  const { kind, title, rows = [], again, drew, fight } = entry;
  if (fight) {
    // The names were joined already, and a name may hold a comma, so they stay as one.
    const down = rows.filter(({ label }) => label === 'Down').map(({ text }) => text);
    return { type: 'fight', ...fight, ...(fight.part === 'end' && { down }) };
  }
  const sources = again?.kind === 'folder' && rows.map(({ label }) => label);
  if (drew || sources) return { type: 'tables', ...(drew && { step: drew }), ...(sources && { sources }) };
  if (kind === 'scene' && title.startsWith(SCENE)) return { type: 'scene', name: title.slice(SCENE.length) };
  if (kind === 'card' && title.startsWith('Shown: ')) return { type: 'show' };
  if (['tracker', 'card', 'scene', 'fight', 'undo'].includes(kind)) return UPKEEP;
  const sum = kind === 'dice' ? sumIn(entry) : undefined;
  return sum && { type: 'roll', sum };
}

function liftEntry(entry: unknown): unknown {
  if (!v.is(oldEntrySchema, entry)) return entry;
  const { drew: _drew, fight: _fight, ...lasting } = entry;
  const event = eventIn(entry);
  return event ? { ...lasting, event } : lasting;
}

export function liftEvents(kind: string, data: unknown): unknown {
  if (kind === 'page' && Array.isArray(data)) return data.map(liftEntry);
  return kind === 'entry' ? liftEntry(data) : data;
}
