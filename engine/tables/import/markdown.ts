import { COMMON_SIDES, readTitle, type Title } from '../die';
import { boundsOf, readRanges } from '../ranges';
import { BRACKETS, labelFor } from '../references';
import { OPEN } from '../table';
import { type GridRow, isNumeric } from './cells';
import type { Draft, Notes } from './draft';
import { type GridTable, named, readGrid } from './grid';
import { requireShortRow } from './guard';
import { namesDie } from './layout';
import { endsSentence, listTable } from './lists';
import { type Block, Page } from './markdown-blocks';
import { readNumbered } from './numbered-lines';
import { gridsIn } from './stacked';
import { isNumbered, readText } from './text';

/** A table's rule, a row in HTML, and properties. */
const SIGNS = [
  /^[ \t>]*(?:\|[ \t]*)?:?-+:?[ \t]*\|[-:| \t]*$/m,
  /<tr[\s>]/i,
  /^\s*--- *\n[\w-]+:.*\n(?:.*\n){0,200}?---/,
];

export const looksLikeMarkdown = (text: string) =>
  SIGNS.some((sign) => sign.test(text)) || (/^#{1,6} /m.test(text) && /^(?:[-*+]|\d+[.)]) /m.test(text));

export function readPage(text: string, notes: Notes): Draft[] {
  const { blocks } = new Page(text.replaceAll('\u00a0', ' '), notes);
  const properties = blocks[0]?.kind === 'properties' ? blocks[0].text : '';
  const field = (key: string) => new RegExp(`^(?:${key}): *["']?(.*?)["']? *$`, 'mi').exec(properties)?.[1];
  const hasGrids = blocks.some(({ kind }) => kind === 'grid');

  const sections: GridTable[][] = [[]];
  const anchors = new Map<string, Draft>();
  let title: Title = { name: field('name|title') ?? '' };
  let before: string[] = [];
  for (const block of blocks) {
    const caption = readTitle(block.caption ?? '');
    const around = { name: caption.name || title.name, die: caption.die ?? title.die };
    const lead = leadOf(before, around);
    const found = tablesIn(block, { name: lead.name || around.name, die: lead.die ?? around.die }, hasGrids, notes);
    for (const table of found) {
      if (table.columns && /\b(?:each|per|every) column/i.test(before.join(' '))) table.eachColumn = true;
      const above = sections.at(-1)?.at(-1);
      if (above && carriesOn(above, table)) for (const row of table.rows) above.rows.push(row);
      else sections.at(-1)?.push(table);
    }
    const [last, { anchor }] = [sections.at(-1)?.at(-1), block];
    if (anchor && last) anchors.set(anchor, Object.assign(last, { name: last.name || (last.heading ? '' : anchor) }));
    if (block.kind === 'title') {
      const { name, die } = readTitle(asHeading(block.text).replace(/ ?\{#[\w-]+\}$/, ''));
      title = { name: name || title.name, die };
      sections.push([]);
    }
    before = block.kind === 'text' && found.length === 0 && !anchor ? block.items : [];
  }

  const tables = sections.flatMap(named);
  if (tables[0] && tables.length === 1) tables[0].description ??= field('description');
  const byAnchor = (call: string, inside: string) => {
    const name = anchors.get(/\^([\w-]+)$/.exec(inside)?.[1] ?? '')?.name;
    return name ? `[[${labelFor(name)}]]` : call;
  };
  for (const row of tables.flatMap((table) => table.rows)) row.text = row.text.replace(BRACKETS, byAnchor);
  return tables;
}

/** Beside a page's grids, the advice and steps that are not as many as a die has faces. */
function isAdvice(items: readonly string[]): boolean {
  const isProse = items.filter(endsSentence).length * 2 > items.length;
  return isProse && !COMMON_SIDES.includes(items.length) && !items.every((item) => /^\W{0,2}\d/.test(item));
}

/** A table that is broken over columns or pages repeats its header, and its numbers go on. */
function carriesOn(above: GridTable, table: GridTable): boolean {
  const [low] = boundsOf(table.rows[0]?.ranges ?? []);
  const [, high] = boundsOf(above.rows.at(-1)?.ranges ?? []);
  const isSame = [above.name, ''].includes(table.name) && above.heading === table.heading;
  return isSame && above.formula === table.formula && -OPEN < high && high < low && low < OPEN;
}

/** The line just above a table may be a title of its own, such as "d6 Weather". */
function leadOf(lines: readonly string[], title: Title): Title {
  const [lead, paragraph] = [readTitle(asHeading(lines.at(-1) ?? '')), lines.join('\n')];
  const isCaption = /^table\b|^\S+(?: \S+)?:$/i.test(paragraph);
  const isTitle = lead.name.length < 80 && !/^roll|^\\|\.$/i.test(paragraph) && (lead.die || !title.name || isCaption);
  return isTitle ? lead : { name: '' };
}

/** In a heading, `dice: 1d20` names the die, and is not a roll within a result. */
const asHeading = (text: string) => text.replace(BRACKETS, '$1');

function tablesIn(block: Block, title: Title, hasGrids: boolean, notes: Notes): GridTable[] {
  if (block.kind === 'grid') return tablesInGrid(block.rows, block.isHeaded, title, notes);
  if (!('lines' in block) || !block.lines[0]) return [];
  const { kind, lines, items, isContents } = block;
  if (kind === 'list' && !title.die && (isContents || (hasGrids && isAdvice(items)))) {
    notes.leftOut(block.lines[0], 'starts a list that reads as prose,');
    return [];
  }
  if (kind === 'list')
    for (const item of items) requireShortRow(item, `An item of the list at line ${lines[0]?.number}`);
  if (isNumbered(lines)) {
    const tables = readText(lines, notes);
    return tables.map((one) => ({ ...one, name: one.name || title.name, formula: one.formula || (title.die ?? '') }));
  }
  const isTable = kind === 'list' ? items.length > 1 : title.die?.replace(/^1/, '') === `d${items.length}`;
  return isTable ? [listTable(title.name, title.die, items, notes)] : [];
}

function tablesInGrid(given: readonly GridRow[], isHeaded: boolean, title: Title, notes: Notes): GridTable[] {
  const isNumbering = given.some(isRanged);
  const rows = given.map((row) => {
    if (!isNumbering || !namesDie(asHeading(row.cells[0] ?? ''))) return row;
    const cells = row.cells.map(asHeading);
    return cells.some(isNumeric) ? row : { ...row, cells };
  });
  const [first = [], second = []] = rows.slice(0, 2).map((row) => row.cells.map(asHeading));
  const [corner = ''] = first;
  const hasTitle = first.filter(Boolean).length === 1 && namesDie(second[0] ?? '') && isRanged(rows[2]);
  const hasHeader =
    (isHeaded || namesDie(corner) || isRanged(rows[1])) && !readRanges(corner) && !readNumbered(corner)?.mark;
  const top = hasTitle
    ? { title: readTitle(first.join(' ')), header: second }
    : { title, header: hasHeader ? first : [] };
  const body = rows.slice(hasTitle ? 2 : Number(hasHeader));
  return gridsIn(body, notes, top).flatMap((grid) =>
    readGrid(grid.title.name ? grid : { ...grid, title: { ...grid.title, name: title.name } }, notes),
  );
}

const isRanged = (row?: GridRow) => readRanges(row?.cells[0] ?? '') !== undefined;
