// A card's public part, as the players get it. It is made anew from the tree of its Markdown, by an allow-list: a node
// that is not named in `allowed` leaves nothing. Deleting known kinds of secret from the source would let through every
// kind that nobody had thought of.
import { EMPHASIS_ELEMENTS } from '../../../markdown/inlines';
import { noteNameOf } from '../../../markdown/links';
import { readMarkdown } from '../../../markdown/read';
import { append, type Branch, type BranchOf, isA, isEmphasis, type MarkdownNode } from '../../../markdown/tree';
import { linkOf, linksMarkedSecret } from './embeds';

const EMPTY_ELEMENTS = ['img', 'wbr', 'input'];
/** A callout's mark that began no callout, as when it is indented too far or escaped. Nothing tells where it was meant to end. */
const STRAY_CALLOUT = /(?:> ?)?\[!(?!players\b)\p{L}/iu;
/** The Dataview plug-in's query within a line. */
const QUERY = /^\$?= ?\w/;
/** Code is read as Markdown in its turn, and may hold more code. */
const DEEPEST_CODE = 3;

const isBlank = (node: MarkdownNode) => typeof node === 'string' && !node.trim();

/** Sifts one card. An HTML element's tags are nodes of their own, so it keeps count of those that are open. */
class Sieve {
  /** The paths of the pictures that are embedded among the words that it lets through. */
  readonly pictures: string[] = [];
  private readonly openElements: string[] = [];
  private codeDepth = 0;

  /** Texts that had a secret between them are joined, so that nothing shows where it stood. */
  all(nodes: readonly MarkdownNode[]): MarkdownNode[] {
    const kept: MarkdownNode[] = [];
    for (const node of nodes) for (const part of this.allowed(node)) append(kept, part);
    return kept;
  }

  private allowed(node: MarkdownNode): MarkdownNode[] {
    const isHidden = this.openElements.length > 0;
    if (typeof node === 'string') return isHidden ? [] : [this.words(node)];
    const children: MarkdownNode[] = [];
    if (isEmphasis(node)) return this.inline({ type: node.type, children }, node);
    switch (node.type) {
      case 'webLink':
        return this.inline({ type: 'webLink', address: node.address, children }, node);
      case 'paragraph':
      case 'title':
        return this.block({ type: node.type, children }, node);
      case 'heading':
        return this.block({ type: 'heading', level: node.level, children }, node);
      case 'quote':
        return (node.callout ?? 'players') === 'players' ? this.block({ type: 'quote', children }, node) : [];
      case 'list':
        return this.list(node);
      case 'item':
        return this.block({ type: 'item', done: node.done, children }, node);
      case 'table':
        return this.table(node);
      case 'rule':
        return isHidden ? [] : [{ type: 'rule', children }];
      case 'link':
        if (node.embeds || (!node.labelled && node.written?.includes('|'))) return [];
        return this.all(node.labelled ? node.children : [noteNameOf(node.target)]);
      case 'tag':
      case 'dice':
        return this.all(node.children);
      // Code that names a language is a plug-in's data, such as a stat block. Any other is text that was set apart.
      case 'codeBlock':
        return node.language ? [] : this.code(node);
      case 'code':
        if (QUERY.test(node.children.join(''))) return [];
        return this.code(node).flatMap((block) => (isA('paragraph')(block) ? block.children : [block]));
      case 'picture':
        if (node.path && node.embeds && !isHidden && this.codeDepth === 0) this.pictures.push(node.path);
        return [];
      case 'html':
        this.count(node);
        return [];
      default:
        return [];
    }
  }

  private words(text: string): string {
    const stray = text.search(STRAY_CALLOUT);
    if (stray < 0) return text;
    this.openElements.push('[!');
    return text.slice(0, stray);
  }

  /** Marks that hold nothing are left out. */
  private inline(made: Branch, from: Branch): MarkdownNode[] {
    const children = this.all(from.children);
    return children.every(isBlank) ? children : [{ ...made, children }];
  }

  private block(made: Branch, from: Branch): Branch[] {
    const children = this.all(from.children)
      .map((node, place, { length }) => {
        if (typeof node !== 'string') return node;
        const text = place === 0 ? node.trimStart() : node;
        return (place === length - 1 ? text.trimEnd() : text).replace(/\s+/g, (gap) =>
          gap.includes('\n') ? '\n' : ' ',
        );
      })
      .filter(Boolean);
    return children.length === 0 ? [] : [{ ...made, children }];
  }

  /** It is numbered anew, so that no gap tells of an item that was left out. */
  private list({ children }: Branch): MarkdownNode[] {
    const first = children.find(isA('item'))?.number;
    const items = this.all(children)
      .filter(isA('item'))
      .map((item, place) => ({ ...item, number: first === undefined ? undefined : first + place }));
    return items.length === 0 ? [] : [{ type: 'list', children: items }];
  }

  private table({ children }: Branch): MarkdownNode[] {
    const rows = children.filter(isA('row')).map((row): Branch => {
      const cells = row.children.filter(isA('cell')).map((cell) => {
        const empty: Branch = { type: 'cell', align: cell.align, children: [] };
        return this.block(empty, cell)[0] ?? empty;
      });
      return { type: 'row', children: cells.slice(0, cells.findLastIndex((cell) => cell.children.length > 0) + 1) };
    });
    const isFilled = (row: Branch) => row.children.length > 0;
    return rows.some(isFilled)
      ? [{ type: 'table', children: rows.filter((row, at) => at === 0 || isFilled(row)) }]
      : [];
  }

  private code({ children }: Branch): MarkdownNode[] {
    if (this.codeDepth >= DEEPEST_CODE) return [];
    this.codeDepth += 1;
    const kept = this.all(readMarkdown(children.join('')));
    this.codeDepth -= 1;
    return kept;
  }

  /** What an element holds may be hidden by it, so only bare emphasis lets its words through. */
  private count({ name, closes, bare }: BranchOf<'html'>): void {
    const place = this.openElements.lastIndexOf(name);
    const isHarmless = EMPTY_ELEMENTS.includes(name) || (Object.hasOwn(EMPHASIS_ELEMENTS, name) && bare && place < 0);
    if (closes && place >= 0) this.openElements.length = place;
    else if (!closes && !isHarmless) this.openElements.push(name);
  }
}

/** A projection is made after every roll, from the few cards that are shown. */
const MOST_REMEMBERED = 12;
const remembered = new Map<string, MarkdownNode[]>();

/** A tree of text, emphasis, lists, tables, quotes, web links, and the label of any other link. */
export function forPlayers(known: string): MarkdownNode[] {
  const words = remembered.get(known) ?? new Sieve().all(readMarkdown(known));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(known, words);
  return words;
}

/** The links of the pictures that are embedded where the players read, but for those that are marked as secret. */
export function linksForPlayers(known: string): Set<string> {
  const sieve = new Sieve();
  if (/!\[|<img/i.test(known)) sieve.all(readMarkdown(known));
  const links = new Set(sieve.pictures.map(linkOf));
  for (const link of linksMarkedSecret(known)) links.delete(link);
  return links;
}
