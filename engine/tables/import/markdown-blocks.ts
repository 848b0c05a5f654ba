import { readInline, readMarkdown } from '../../markdown/read';
import { type Branch, branchesIn, isA, type MarkdownNode } from '../../markdown/tree';
import { labelFor } from '../references';
import type { GridRow } from './cells';
import type { Line, Notes } from './draft';
import { rowText, tidy } from './markup';
import { readNumbered } from './numbered-lines';

/** A part of a page, as far as tables care. */
export type Block = {
  /** The title of the callout that it stands in. */
  caption?: string;
  /** The id by which a link calls it, or the block above it. */
  anchor?: string;
} & (
  | { kind: 'title' | 'properties'; text: string }
  /** `isHeaded` is for a first row that is marked as the header. */
  | { kind: 'grid'; rows: GridRow[]; isHeaded: boolean }
  /** A list's `lines` start with its numbers as they were typed, and its `items` do not. */
  | { kind: 'text' | 'code' | 'list'; lines: Line[]; items: string[]; isContents?: boolean }
);

/** The layout marks of Homebrewery and Kramdown, and a block's id. */
const LAYOUT_MARK = /^(?:\^[\w-]+|\\\w+|\}\}|\{[{:].*|:+|)$/;
const lineOf = ({ lines }: Branch) => (lines?.[0] ?? 0) + 1;
const branchesOf = (nodes: readonly MarkdownNode[]) => nodes.filter((node) => typeof node !== 'string');
const holdsTable = (nodes: readonly MarkdownNode[]) => branchesIn(nodes).some(isA('table'));

/** Whether a line that came after this text would be hidden too. */
const endsInComment = (text: string) =>
  /%%|<!--/.test(text) && branchesIn(readMarkdown(`${text}\n\nMore`).slice(-1)).some(isA('comment'));

/** Flattens a page's tree into its blocks. */
export class Page {
  readonly blocks: Block[] = [];
  private readonly source: string[];
  /** The rows of an HTML table that has not ended yet, since one can run over several blocks. */
  private htmlRows?: { cells: MarkdownNode[][]; line: number }[];

  constructor(
    text: string,
    private readonly notes: Notes,
  ) {
    this.source = text.split('\n');
    this.read(readMarkdown(text));
    this.endHtml();
    if (endsInComment(text))
      notes.push('A comment begins with %% or <!-- and never ends, so all after it was left out.');
  }

  private read(nodes: readonly MarkdownNode[], caption?: string): void {
    for (const node of branchesOf(nodes)) {
      const { type, children } = node;
      if (type === 'quote') this.read(children, tidy(rowText(children.filter(isA('title')))) || caption);
      else if (type === 'item' || (type === 'list' && holdsTable(children))) this.read(children, caption);
      else if (!this.takesHtml(node)) this.add(node, caption);
    }
  }

  private add(node: Branch, caption?: string): void {
    const block = this.blockOf(node);
    if (!block) return;
    const anchor = branchesIn(node.children.slice(-1)).findLast(isA('anchor'))?.id;
    const above = this.blocks.at(-1);
    // Rows with empty lines between them are a paragraph or a list each.
    if (above?.kind === 'grid' && !above.anchor && block.kind === 'grid' && node.type === 'paragraph') {
      for (const row of block.rows) above.rows.push(row);
      above.anchor = anchor;
    } else if (above && 'lines' in above && 'lines' in block && this.countsOn(block.lines)) {
      for (const line of [{ text: '', number: 0 }, ...block.lines]) above.lines.push(line);
      Object.assign(above, { kind: 'text', anchor });
    } else this.blocks.push({ ...block, caption, anchor });
    this.reached = 'lines' in block ? firstNumberIn(block.lines) : Infinity;
  }

  private reached = Infinity;

  private countsOn(lines: readonly Line[]): boolean {
    return this.reached < firstNumberIn(lines) && firstNumberIn(lines) < Infinity;
  }

  private blockOf(node: Branch): Block | undefined {
    const { type, children } = node;
    if (type === 'properties') return { kind: type, text: rowText(children) };
    if (type === 'heading' || (type === 'paragraph' && isBoldLine(children)))
      return { kind: 'title', text: tidy(rowText(children)) };
    if (type === 'table') return gridOf(children.filter(isA('row')).map((row) => cellsOf(row, lineOf(row))));
    if (type === 'list') {
      const items = branchesOf(children).map(itemText).filter(Boolean);
      const isContents = branchesOf(children).every((item) => branchesIn(item.children).some(isPlaceLink));
      return { kind: type, lines: this.linesOf(node), items, isContents };
    }
    if (type !== 'paragraph' && type !== 'codeBlock') return undefined;
    const lines = this.linesOf(node);
    if (lines.slice(0, type === 'paragraph' ? undefined : 1).some(({ text }) => /^\|.*\|/.test(text)))
      return this.looseGrid(node);
    return { kind: type === 'paragraph' ? 'text' : 'code', lines, items: lines.map(({ text }) => text) };
  }

  private linesOf(node: Branch, from = 0): Line[] {
    if (['paragraph', 'codeBlock', 'heading', 'title'].includes(node.type)) {
      const lines = rowText(node.children).split('\n');
      return lines.flatMap((text, at) => (text.trim() ? { text: text.trim(), number: lineOf(node) + at } : []));
    }
    // Markdown counts on from a list's first number, but a table's numbers may skip.
    const typed = this.source[lineOf(node) - 1]?.slice(from) ?? '';
    const mark = isA('item')(node) && node.number !== undefined && /\d+[.)]/.exec(typed);
    const next = mark ? from + mark.index + mark[0].length : from;
    const lines = branchesOf(node.children).flatMap((child) =>
      this.linesOf(child, lineOf(child) === lineOf(node) ? next : 0),
    );
    return mark ? [{ text: `${mark[0]} ${lines[0]?.text ?? ''}`, number: lineOf(node) }, ...lines.slice(1)] : lines;
  }

  /** Rows that are indented, or have no rule under their header, are no table to Markdown. Under a rule, they are. */
  private looseGrid({ lines: [first, end] = [0, 0] }: Branch): Block {
    const typed = this.source
      .slice(first, end)
      .map((text, at) => ({ text: text.replace(/^[\s>]*/, ''), number: first + at + 1 }));
    const rows = typed.filter(({ text }) => text.startsWith('|'));
    for (const line of typed) {
      if (!line.text.startsWith('|') && !line.text.startsWith('```') && !LAYOUT_MARK.test(line.text))
        this.notes.leftOut(line);
    }
    const table = readMarkdown(['|', '|-|', ...rows.map(({ text }) => text)].join('\n'));
    const read = branchesIn(table).filter(isA('row')).slice(1);
    return gridOf(read.map((row, at) => cellsOf(row, rows[at]?.number ?? first)));
  }

  /** Tags come one by one, so a cell is what follows its tag. */
  private takesHtml(node: Branch): boolean {
    if (!this.htmlRows && (node.type !== 'paragraph' || !node.children.some(isTag(/^(?:table|tr)$/)))) return false;
    if (node.type === 'heading') return this.endHtml();
    this.htmlRows ??= [];
    let cell = this.htmlRows.at(-1)?.cells.at(-1);
    const parts = node.type === 'codeBlock' ? readInline(rowText(node.children)) : node.children;
    for (const part of parts) {
      if (!isTag(/^(?:table|t[rdh])$/)(part)) cell?.push(typeof part === 'string' ? part.replace(/\s+/g, ' ') : part);
      else if (part.closes) {
        cell = undefined;
        if (part.name === 'table') this.endHtml();
      } else if (part.name === 'table' || part.name === 'tr') {
        cell = undefined;
        this.htmlRows ??= [];
        this.htmlRows.push({ cells: [], line: lineOf(node) });
      } else {
        cell = [];
        this.htmlRows?.at(-1)?.cells.push(cell);
      }
    }
    return true;
  }

  private endHtml(): false {
    if (this.htmlRows) this.blocks.push(gridOf(this.htmlRows.filter(({ cells }) => cells.length > 0)));
    this.htmlRows = undefined;
    return false;
  }
}

const isTag =
  (names: RegExp) =>
  (node: MarkdownNode): node is Extract<Branch, { type: 'html' }> =>
    isA('html')(node) && names.test(node.name);
const isPlaceLink = (node: Branch) => node.type === 'link' && node.target === '' && !node.written;
const firstNumberIn = ([first]: readonly Line[]) => readNumbered(first?.text.slice(0, 60) ?? '')?.low ?? Infinity;

function isBoldLine([first, ...rest]: readonly MarkdownNode[]): boolean {
  return isA('strong')(first) && /^:?$/.test(rowText(rest).trim()) && !rowText([first]).includes('\n');
}

/** A wrapped item is one line, and each item within it another. */
function itemText({ children }: Branch): string {
  const parts = branchesOf(children).map((part) =>
    part.type === 'list'
      ? branchesOf(part.children)
          .map((item) => `- ${itemText(item)}`)
          .join('\n')
      : rowText(part.children).replaceAll('\n', ' '),
  );
  return tidy(parts.join('\n'));
}

const cellsOf = (row: Branch, line: number) => ({
  cells: branchesOf(row.children).map(({ children }) => children),
  line,
});

function gridOf(given: readonly { cells: MarkdownNode[][]; line: number }[]): Block {
  const rows = given.map(({ cells, line }) => ({
    cells: cells.map((cell) => rowText(cell).trim()),
    line,
    next: branchesIn(cells.flat()).flatMap((node) =>
      node.type === 'link' && node.rolls ? labelFor(rowText([node])) : [],
    ),
  }));
  const isFilled = ({ cells }: GridRow) => cells.some(Boolean) && !cells.every((cell) => /^:?-+:?$/.test(cell));
  const first = rows.findIndex(isFilled);
  const isBold = given[first]?.cells.every((cell) => cell.length === 0 || isA('strong')(cell[0]));
  return { kind: 'grid', rows: rows.filter(isFilled), isHeaded: first === 0 || isBold === true };
}
