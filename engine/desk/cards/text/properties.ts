import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { CARD_LIMITS } from '../../../model/card';

export interface Property {
  key: string;
  values: string[];
}

/** The YAML reader's time grows faster than its text, so a longer property is given as it was written. */
const LONGEST_PARSED = 10_000;
const MOST_PROPERTIES = 200;

/** A line that begins a property: its key, perhaps in quotes, and a colon. */
const KEY = /^(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|([^\s#"'[\]{}-][^\n]{0,200}?)) ?:(?=\s|$)/gm;

/** Undefined for what YAML reads otherwise than its author meant, such as `**Dead**`, which it takes for an alias. */
function valuesOf(node: unknown, source: string): string[] | undefined {
  if (node === null) return [];
  if (isScalar(node)) return [String(node.value ?? '').trim()].filter(Boolean);
  if (!isSeq(node) && !isMap(node)) return undefined;
  const written = source.slice(node.range?.[0], node.range?.[1]);
  // Without quotes, a wiki link is a list within a list.
  if (/^\[\[[^[\]]*\]\]$/.test(written)) return [written];
  const parts = isSeq(node)
    ? node.items.map((item) => valuesOf(item, source))
    : node.items.map(({ key, value }) => {
        const values = valuesOf(value, source);
        return values && isScalar(key) ? [`${key.value}: ${values.join(', ')}`.trim()] : undefined;
      });
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

function parsed(written: string): string[] | undefined {
  if (written.length > LONGEST_PARSED || /[[{]{20}/.test(written)) return undefined;
  const source = `key:${written}`;
  const { errors, warnings, contents } = parseDocument(source, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
  });
  if (errors.length + warnings.length > 0 || !isMap(contents) || contents.items.length > 1) return undefined;
  return valuesOf(contents.items[0]?.value, source);
}

/** A value for each line, or for each item of a `[list, of, them]`. */
function asWritten(written: string): string[] {
  const [, listed] = /^\[(?!\[[^[\]]*\]\])(.*)\]$/s.exec(written.trim()) ?? [];
  const items = listed?.split(',') ?? written.split('\n').map((line) => line.trim().replace(/^-(?: |$)/, ''));
  return items.map((item) => item.trim().replace(/^"(.*)"$/, '$1')).filter(Boolean);
}

/**
 * The properties at the top of a note, or only those whose keys are `wanted`. Real vaults' YAML is often not valid, so
 * each is read by itself, and one that YAML cannot read is given as it was written.
 */
export function propertiesIn(yaml: string, wanted?: RegExp): Property[] {
  const starts = [...yaml.slice(0, CARD_LIMITS.text).matchAll(KEY)];
  // A note may only begin with a rule, and have another further on.
  const lead = yaml.slice(0, starts[0]?.index).trim();
  const unnamed = !wanted && /^[^#\n]/m.test(lead) ? [{ key: '', values: [lead] }] : [];
  const named = starts
    .map(({ 0: start, 1: quoted, 2: singlyQuoted, 3: bare = '', index }, place) => ({
      key: quoted ?? singlyQuoted ?? bare.trim(),
      written: yaml.slice(index + start.length, starts[place + 1]?.index),
    }))
    .filter(({ key }) => wanted?.test(key) ?? true)
    .slice(0, MOST_PROPERTIES)
    .map(({ key, written }) => ({ key, values: parsed(written) ?? asWritten(written) }));
  return [...unnamed, ...named];
}

/** Obsidian's `aliases`, which older vaults write as `alias`, or on one line with commas. */
export function aliasesIn(yaml = ''): string[] | undefined {
  const aliases = propertiesIn(yaml, /^alias(?:es)?$/i)
    .flatMap(({ values }) =>
      values.length === 1 && values[0]?.includes(',') ? [...values, ...values[0].split(',')] : values,
    )
    .map((alias) => alias.trim())
    .filter((alias) => alias && alias.length <= CARD_LIMITS.name);
  return aliases.length > 0 ? aliases.slice(0, CARD_LIMITS.otherNames) : undefined;
}
