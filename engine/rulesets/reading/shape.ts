import * as v from 'valibot';
import { nameKey } from '../../checks/formula';
import { nameSchema } from '../../schemas';
import { listed } from '../../words';
import { type Finding, instead, MOST_FAULTS, nearest, type Path, quoted } from './faults';
import type { Yaml } from './yaml';

export const USES_ARE_A_METER = 'Uses are a meter, as in type: meter, max: 3, start: 3.';

// Valibot says of a union only that nothing fitted, and in a programmer's words. So this walks the schema beside the
// data, follows the branch that the writer plainly meant, and leaves only single values to valibot.

/** The parts of valibot's schemas that the walk reads. */
interface Node extends v.GenericSchema {
  wrapped?: Node;
  options?: unknown[];
  entries?: Record<string, Node>;
  item?: Node;
  key?: Node;
  value?: Node;
}

const SORTS = {
  list: 'a list, as [one, two] or with a dash before each line',
  mapping: '“name: value” lines, indented beneath it',
  string: 'words',
  number: 'a number',
  boolean: 'true or false',
};
type Sort = keyof typeof SORTS;

/** What games call things that the format has under another name: that name, and how it is written. */
const OTHER_WORDS: [written: RegExp, known: string, advice: string][] = [
  [/^(?:author|designer|by)$/i, 'credit', 'Write credit: { designer: Your name }.'],
  [/^(?:playbooks|classes|roles|archetypes)$/i, 'kinds', 'They go under “kinds”.'],
  [/^(?:stats|attributes|traits|skills)$/i, 'sheet', 'It goes under “sheet”, as a group.'],
  [/^(?:clocks|counters|countdowns?)$/i, 'trackers', 'They go under “trackers”.'],
  [/^(?:description|rules|notes?)$/i, 'help', 'Write it as “help”.'],
  [/^(?:description|notes?)$/i, 'text', 'Write it as “text”.'],
  [/^charges$/i, 'max', USES_ARE_A_METER],
  [/^die$/i, 'steps', 'A die that can grow is steps: [d4, d6, d8]. Dice that a tap throws are “dice”.'],
  [/^reroll$/i, 'again', 'Write it as “again”.'],
  [/^number$/i, 'stat', 'A number is a “stat”, or a “meter” if it is spent.'],
  [/^countdown$/i, 'counter', 'A countdown is a counter that starts full, as in { start: 12, max: 12 }.'],
];

function adviceFor(written: string, known: readonly unknown[]): string | undefined {
  return OTHER_WORDS.find(([pattern, own]) => pattern.test(written) && known.includes(own))?.[2];
}

function branchesOf(schema: Node): Node[] {
  if (schema.wrapped) return branchesOf(schema.wrapped);
  return schema.type === 'union' ? (schema.options as Node[]).flatMap(branchesOf) : [schema];
}

function sortOfSchema({ type, entries, key, item }: Node): Sort {
  if (entries || key) return 'mapping';
  return item ? 'list' : type === 'number' || type === 'boolean' ? type : 'string';
}

function sortOf(value: unknown): Sort {
  return Array.isArray(value) ? 'list' : typeof value === 'object' ? 'mapping' : (typeof value as Sort);
}

function expectedBy(branches: Node[]): string {
  const choices = branches.flatMap((branch) =>
    branch.type === 'picklist' ? (branch.options ?? []).map(quoted) : SORTS[sortOfSchema(branch)],
  );
  return listed([...new Set(choices)], 'or');
}

/** The data as the schema wants it, or else what does not fit. A key with nothing after it is left out. */
export function fitted<Value>(
  schema: v.GenericSchema<unknown, Value>,
  yaml: Yaml,
): { value?: Value; findings: Finding[] } {
  const findings: Finding[] = [];
  const fault = (path: Path, message: string) => void findings.push({ path, message });

  function fit(whole: Node, value: unknown, path: Path): unknown {
    if (findings.length >= MOST_FAULTS) return undefined;
    const branches = branchesOf(whole);
    const branchFor = (sort: Sort) => branches.find((each) => sortOfSchema(each) === sort);
    const last = path.at(-1);
    const expected = () =>
      `${typeof last === 'string' ? `After ${quoted(`${last}:`)}, expected` : 'Expected'} ${expectedBy(branches)}`;
    if (value === null) {
      const mayBeBare = Object.values(branchFor('mapping')?.entries ?? { none: whole }).every(({ wrapped }) => wrapped);
      return mayBeBare ? {} : fault(path, `${expected()}, and found nothing.`);
    }
    const sort = sortOf(value);
    const branch = branchFor(sort);
    // `name: 2400` is a name, though YAML reads a number.
    if (!branch && typeof value !== 'object' && branchFor('string'))
      return fit(whole, yaml.writtenAt(path) ?? String(value), path);
    if (!branch && sort === 'mapping' && typeof last === 'number' && branchFor('string')) {
      return fault(path, 'A colon inside a value begins something new. Put the value in quotes.');
    }
    if (!branch) {
      const found = sort === 'list' ? 'a list' : sort === 'mapping' ? '“name: value” lines' : quoted(value);
      return fault(path, `${expected()}, and found ${found}.`);
    }
    const { item, entries } = branch;
    if (item) return (value as unknown[]).map((each, place) => fit(item, each, [...path, place]));
    if (entries) return fitKeys(entries, value as object, path);
    return sort === 'mapping' ? fitNames(branch, value as object, path) : fitOne(branch, value, path);
  }

  function fitOne(schema: Node, value: unknown, path: Path): unknown {
    const { success, issues } = v.safeParse(schema, value, { message: '' });
    if (success) return value;
    if (schema.type === 'picklist') {
      const known = schema.options as string[];
      return fault(
        path,
        `${quoted(value)} is not known here. ${adviceFor(String(value), known) ?? instead(String(value), known)}`,
      );
    }
    return fault(path, issues[0].message || `Expected a whole number, and found ${quoted(value)}.`);
  }

  function fitKeys(entries: Record<string, Node>, given: object, path: Path): unknown {
    const keys = Object.keys(entries);
    const missing = new Set(keys.filter((key) => !entries[key]?.wrapped && !(key in given)));
    const tidy: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(given)) {
      const schema = keys.includes(key) ? entries[key] : undefined;
      if (findings.length >= MOST_FAULTS) break;
      if (schema) {
        if (value !== null || !schema.wrapped) tidy[key] = fit(schema, value, [...path, key]);
        continue;
      }
      const advice = adviceFor(key, keys);
      if (advice) {
        fault([...path, key], `${quoted(key)} is not known here. ${advice}`);
        continue;
      }
      const near = nearest(key, keys);
      if (near !== undefined) {
        missing.delete(near);
        fault([...path, key], `${quoted(key)} is not known here. Did you mean ${quoted(near)}?`);
        continue;
      }
      // What follows is most likely the rest of the same slip.
      if (missing.has('name') && path.length > 0) {
        return fault([...path, key], `Expected “name:” before the name, as in { name: ${key.slice(0, 40)}, … }.`);
      }
      const expected = `Check how far it is indented. Expected ${listed(keys, 'or')}.`;
      return fault([...path, key], `${quoted(key)} is not known here. ${expected}`);
    }
    const owner = path.length === 0 ? 'A ruleset' : typeof path.at(-1) === 'string' ? quoted(path.at(-1)) : 'This';
    for (const key of missing) fault(path, `${owner} needs “${key}:”, and has none.`);
    return tidy;
  }

  function fitNames({ key, value: item }: Node, given: object, path: Path): unknown {
    const seen = new Map<string, string>();
    const entries = Object.entries(given).map(([name, value]) => {
      const at = [...path, name];
      const twin = seen.get(nameKey(name));
      // Without a letter it is a number, whose minus sign counts.
      if (twin !== undefined && key === nameSchema && /[^-\d\s]/.test(name)) {
        fault(at, `${quoted(name)} is ${quoted(twin)} again, since case and spaces do not count. Rename one.`);
      }
      seen.set(nameKey(name), name);
      fitOne(key as Node, name, at);
      return [name, fit(item as Node, value, at)];
    });
    return Object.fromEntries(entries);
  }

  const tidy = fit(schema, yaml.data, []);
  if (findings.length > 0) return { findings };
  const { success, output, issues = [] } = v.safeParse(schema, tidy, { message: 'This does not fit here.' });
  for (const { path = [], message } of issues)
    fault(
      path.map(({ key }) => key as string),
      message,
    );
  return { value: success ? output : undefined, findings };
}
