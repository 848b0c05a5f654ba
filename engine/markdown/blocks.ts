// The blocks that Obsidian reads and strict Markdown does not, as rules for markdown-it. A rule's token carries the
// node that it stands for, and `read.ts` makes the tree.
import type { MarkdownIt, StateBlock } from 'markdown-it';
import type { Branch, BranchOf } from './tree';

type Rule = (state: StateBlock, line: number, end: number, silent: boolean) => boolean;

/** In levels of the library, which counts a list and its item as two. */
export const DEEPEST = 24;

const textAt = ({ src, bMarks, tShift, eMarks }: StateBlock, line: number) =>
  src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]);

/** Below zero for a line that lacks the marks of the list or the quote before it. */
const indentAt = ({ sCount, blkIndent }: StateBlock, line: number) => (sCount[line] ?? 0) - blkIndent;

function firstLineThat(fits: (line: number) => boolean, from: number, end: number): number {
  let line = from;
  while (line < end && !fits(line)) line++;
  return line;
}

/** `text` is read for its inline marks. */
function add(state: StateBlock, node: Branch, text = ''): void {
  Object.assign(state.push('node', '', 0), { meta: { node }, content: text });
}

function addAround(state: StateBlock, node: Branch, addChildren: () => void): void {
  state.push('node', '', 1).meta = { node };
  addChildren();
  state.push('node', '', -1);
}

/** The library would drop the rest of the note. */
const tooDeep: Rule = (state, line) => {
  if (state.level < DEEPEST) return false;
  add(state, { type: 'unread', children: [`${textAt(state, line)}\n`] });
  state.line = line + 1;
  return true;
};

const properties: Rule = (state, line, end) => {
  const isFence = (at: number) => textAt(state, at).trimEnd() === '---';
  if (state.tokens.length > 0 || !isFence(line) || !/^[^\s#*>|][^:]*:/.test(textAt(state, line + 1))) return false;
  const last = firstLineThat(isFence, line + 1, end);
  if (last === end) return false;
  state.line = last + 1;
  add(state, { type: 'properties', children: [state.getLines(line + 1, last, 0, true)], lines: [line, state.line] });
  return true;
};

const CALLOUT = /^\[!([^\]|]*)[^\]]*\]([-+]?)\s*(.*)/;

/** Its token tells the quote around it what it is. */
const callout: Rule = (state, line, end, silent) => {
  const isQuoted = /[^\n]/.test(state.src.charAt((state.bMarks[line] ?? 0) - 1));
  const [, kind, fold, title = ''] = (isQuoted && CALLOUT.exec(textAt(state, line))) || [];
  if (kind === undefined || silent) return kind !== undefined;
  state.push('callout', '', 0).meta = {
    callout: kind.trim().toLowerCase() || 'note',
    fold: fold ? (fold === '+' ? 'open' : 'closed') : undefined,
  };
  add(state, { type: 'title', children: [], lines: [line, line + 1] }, title.trim());
  // Lines that lack the quote's mark still belong to it, as they would after a paragraph.
  state.line = firstLineThat((at) => (state.sCount[at] ?? 0) >= 0, line + 1, end);
  const lazy = state.getLines(line + 1, state.line, 0, false);
  if (lazy) add(state, { type: 'paragraph', children: [], lines: [line + 1, state.line] }, lazy);
  return true;
};

const startsBlock = (state: StateBlock, line: number, end: number) =>
  state.md.block.ruler.getRules('blockquote').some((starts) => starts(state, line, end, true));

const FOOTNOTE = /^\[\^([^\]\s]{1,200})\]:\s*/;

const footnote: Rule = (state, line, end, silent) => {
  const [mark, label] = FOOTNOTE.exec(textAt(state, line)) ?? [];
  if (!mark || !label || silent) return !!mark;
  const isOver = (at: number) =>
    !state.isEmpty(at) &&
    indentAt(state, at) < 2 &&
    (state.isEmpty(at - 1) || FOOTNOTE.test(textAt(state, at)) || startsBlock(state, at, end));
  state.line = firstLineThat(isOver, line + 1, end);
  const text = state.getLines(line, state.line, state.blkIndent, false).trim().slice(mark.length);
  add(state, { type: 'footnote', label, children: [], lines: [line, state.line] }, text);
  return true;
};

/** A bar within a wiki link, or within the Dice Roller's code, parts nothing. */
const BARS = /\\.|\[\[[^[\]]{1,400}\]\]|`dice[^`]{1,400}`|\|/g;

function cellsIn(row: string): string[] {
  const bars = [...row.matchAll(BARS)].filter(([found]) => found === '|').map(({ index }) => index);
  const cells = [-1, ...bars].map((bar, place) => row.slice(bar + 1, bars[place]).trim());
  return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
}

const isRuled = (text: string) => /^[-:| \t]+$/.test(text) && text.includes('|') && text.includes('-');

function alignmentOf(rule = ''): BranchOf<'cell'>['align'] {
  if (!rule.endsWith(':')) return undefined;
  return rule.startsWith(':') ? 'center' : 'right';
}

/**
 * In place of the library's, which reads no table whose rule is miscounted, drops the cells beyond the header's, and
 * fills short rows out, so that a few thousand characters can make half a million cells.
 */
const table: Rule = (state, line, end, silent) => {
  const isRow = (at: number) => at < end && indentAt(state, at) >= 0 && textAt(state, at).includes('|');
  if (!isRow(line) || !isRow(line + 1) || !isRuled(textAt(state, line + 1))) return false;
  if (silent) return true;
  const after = firstLineThat((at) => !isRow(at) || startsBlock(state, at, end), line + 2, end);
  const rules = cellsIn(textAt(state, line + 1));
  addAround(state, { type: 'table', children: [], lines: [line, after] }, () => {
    for (let at = line; at < after; at += at === line ? 2 : 1) {
      addAround(state, { type: 'row', children: [], lines: [at, at + 1] }, () => {
        cellsIn(textAt(state, at)).forEach((cell, column) => {
          add(state, { type: 'cell', align: alignmentOf(rules[column]), children: [] }, cell.replaceAll('\\|', '|'));
        });
      });
    }
  });
  state.line = after;
  return true;
};

export function obsidianBlocks(parser: MarkdownIt): void {
  const { ruler } = parser.block;
  const endsParagraph = { alt: ['paragraph', 'reference'] };
  // Without HTML blocks, every tag is read where it stands, and so is the Markdown between the tags.
  parser.disable(['table', 'html_block']);
  ruler.before('code', 'too deep', tooDeep);
  ruler.before('code', 'properties', properties);
  ruler.before('code', 'callout', callout, endsParagraph);
  ruler.before('reference', 'footnote', footnote, endsParagraph);
  ruler.before('reference', 'loose table', table, endsParagraph);
}
