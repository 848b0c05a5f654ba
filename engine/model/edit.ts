import { runBetween, type Splice } from '../patch';
import { Refusal } from '../result';

/** An editor's work on a record: the fields that it changed, and what each held when its author began on it. */
export interface Edit<Value> {
  change: Partial<Value>;
  /** Without it, the change is meant for whatever the record holds, as a press on Pin is. */
  was?: Partial<Value>;
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
export const linesOf = (text: string) => (text.trim() ? text.trimEnd().split('\n') : []);

function changedLines(was: string[], text: string): Splice<string[]> {
  const lines = linesOf(text);
  const { at, cut, end } = runBetween(was, lines);
  return { at, cut, put: lines.slice(at, end) };
}

/** Unlike `toSpliced`, this takes more lines than a call can have arguments. */
const spliced = (lines: string[], { at, cut, put }: Splice<string[]>) =>
  lines.slice(0, at).concat(put, lines.slice(at + cut));

/** Both changes of a text, unless they touch the same line. Lines that both put in one place are all kept. */
function mergedText(was: string, mine: string, theirs: string): string | undefined {
  const lines = linesOf(was);
  const own = changedLines(lines, mine);
  const other = changedLines(lines, theirs);
  if (isSame(own, other)) return mine;
  const [first, second] = own.at + own.cut <= other.at ? [own, other] : [other, own];
  if (first.at + first.cut > second.at) return undefined;
  return spliced(spliced(lines, second), first).join('\n');
}

/** For a text that clashes: the lines that both have are there once, and where they differ, mine come first. */
export function bothTexts(mine: string, theirs: string): string {
  const lines = linesOf(mine);
  const { at, cut, put } = changedLines(lines, theirs);
  const own = new Set(lines.slice(at, at + cut));
  const missing = put.filter((line) => !line.trim() || !own.has(line));
  return spliced(lines, { at: at + cut, cut: 0, put: missing }).join('\n');
}

/**
 * An edit on top of the record as it is now. What was changed meanwhile stays, and so does the edit, wherever the two
 * are in different fields, or on different lines of one of its `texts`. Any other field that both changed is among the
 * `clashes`, and has the edit's value, which must not be stored until its author has seen the other.
 */
export function merged<Value extends object>(
  now: Value,
  { change, was = now }: Edit<Value>,
  texts: readonly (keyof Value)[],
): { value: Value; clashes: (keyof Value)[] } {
  const value = { ...now };
  const clashes: (keyof Value)[] = [];
  for (const field of Object.keys(change) as (keyof Value)[]) {
    const base = was[field];
    const mine = change[field] as Value[keyof Value];
    const theirs = now[field];
    if (mine === undefined || isSame(mine, base) || isSame(mine, theirs)) continue;
    value[field] = mine;
    if (isSame(base, theirs)) continue;
    const both =
      texts.includes(field) && typeof base === 'string' ? mergedText(base, `${mine}`, `${theirs}`) : undefined;
    if (both === undefined) clashes.push(field);
    else Object.assign(value, { [field]: both });
  }
  return { value, clashes };
}

/** For a command whose fields are not prose: refuses an edit of any that has changed since its author saw it. */
export function requireNoClash<Value extends object>(now: Value, edit: Edit<Value>): void {
  if (merged(now, edit, []).clashes.length === 0) return;
  throw new Refusal('clash', 'That was changed meanwhile, so nothing was saved. Look at it again first.');
}
