// A card's public part, as the players get it. It is written anew from the tree of its Markdown, by an allow-list:
// a node that is not named in `written` leaves nothing. Deleting known kinds of secret from the source would let
// through every kind that nobody had thought of.
import { type MarkedExtension, Tokenizer, type Tokens } from 'marked';
import { Effort } from './effort';
import { childrenOf, DEEPEST, linkIn, type MarkdownNode, markdownReader } from './markdown';

/** A comment can begin in one block and end in another, so no tree can hold it, and it goes before the reading. */
const COMMENT = /%%(?:[^%]|%(?!%))*(?:%%|$)|<!--(?:[^-]|-(?!->))*(?:-->|$)/.source;
/** One that has its lines to itself takes them along, so that it does not end the callout that it stands in. */
const COMMENTS = new RegExp(`(?<=^|\\n)[ \\t>]*(?:${COMMENT})[ \\t]*\\r?\\n|${COMMENT}`, 'g');

const LABEL = /\[((?:[^[\]\n]|\[[^[\]\n]*\]){0,999})\]/.source;
/** A path with spaces in it, one whose bracket is never closed, or a reference that nothing defines. */
const DESTINATION = /\((?:[^()\n]|\([^()\n]*\))*(?:\)|.*)|\[[^[\]\n]*\]/.source;
const LOOSE_LINK = new RegExp(`^!?${LABEL}(?:${DESTINATION})`);

/** In turn: a footnote, or its mark; an unclosed wiki link or tag; a block's id. */
const ASIDE =
  /^(?:\^\[(?:[^[\]]|\[+[^[\]]*\]+)*(?:\]|.*)|\[\^[^\]\s]+\](?!:)|!?\[\[.*|<[a-z][\w-]* [\w-]+=[^>]*$|\^[a-z\d-]+$)/i;
const DEFINITION = /^\[[^\]\n]+\]:.*/;
const FOOTNOTE = /^ {0,3}\[\^[^\]\n]+\]:.*(?:\n.+|\n\s*\n(?: {2}|\t).*)*/;
const PROPERTIES = /^---\n[\w-]+:.*\n(?:.+\n)*?---(?:\n|$)/;

const unread = (raw: string | undefined) => (raw ? { type: 'unread', raw } : undefined);

/** Strict Markdown takes these for plain text, which would hand the players their paths and their notes. */
const NOT_TEXT: MarkedExtension = {
  extensions: [
    {
      name: 'unread',
      level: 'block',
      tokenizer: (source) => unread((FOOTNOTE.exec(source) ?? PROPERTIES.exec(source))?.[0]),
    },
    {
      name: 'unread',
      level: 'inline',
      start: (source) => (source.includes('^') ? /\^\[|(?<=\s)\^[a-z\d-]+$/i.exec(source)?.index : undefined),
      tokenizer(source, earlier) {
        const last = earlier.at(-1);
        if (last?.type === 'wikiLink' && source.startsWith('('))
          return unread(new RegExp(DESTINATION).exec(source)?.[0]);
        const definition = DEFINITION.exec(source);
        const opensLine = definition && (!last || /\n *$/.test(last.raw));
        return unread((ASIDE.exec(source) ?? (opensLine ? definition : null))?.[0]);
      },
    },
  ],
  tokenizer: {
    reflink(source, links) {
      const defined = Tokenizer.prototype.reflink.call(this, source, links);
      const [raw, text = ''] = LOOSE_LINK.exec(source) ?? [];
      if (!raw || (defined && defined.raw.length >= raw.length)) return defined;
      const tokens = this.lexer.inlineTokens(text);
      return { type: raw.startsWith('!') ? 'image' : 'link', raw, href: '', title: null, text, tokens };
    },
  },
};

const read = markdownReader(NOT_TEXT);

const CALLOUT = /^[ \t]*\[!(?!players\])[^\]\n]*\]/im;
const PLAYERS_CALLOUT = /^\s*\[!players\][-+]? */i;
const TAGS = /<(\/?)([a-z][\w-]*)((?:[^<>"']|"[^"]*"|'[^']*')*)>/gi;
const EMPTY_ELEMENTS = ['br', 'hr', 'img', 'wbr', 'input'];
const EMPHASIS_ELEMENTS = ['b', 'i', 'u', 's', 'em', 'strong', 'mark', 'sub', 'sup'];

/** Writes one card. An HTML element's tags are nodes of their own, so it keeps count of those that are open. */
class Writer {
  private readonly openElements: string[] = [];
  private readonly effort = new Effort();

  source(text: string, depth: number): string {
    return this.blocks(read(text, this.effort), depth);
  }

  private blocks(nodes: readonly MarkdownNode[], depth: number, gap = '\n\n'): string {
    return nodes
      .map((node) => this.written(node, depth).trim())
      .filter(Boolean)
      .join(gap);
  }

  private line(parent: Pick<Tokens.Text, 'tokens'>, depth: number): string {
    return childrenOf(parent)
      .map((node) => this.written(node, depth + 1))
      .join('');
  }

  private written(node: MarkdownNode, depth: number): string {
    if (depth > DEEPEST) return '';
    switch (node.type) {
      case 'text':
        return node.tokens ? this.line(node, depth) : this.words(node.raw);
      case 'escape':
      case 'br':
      case 'hr':
        return this.words(node.raw);
      case 'paragraph':
        return this.line(node, depth);
      case 'heading':
        return around(`${'#'.repeat(node.depth)} `, this.line(node, depth).replaceAll('\n', ' '), '');
      case 'em':
        return around('*', this.line(node, depth), '*');
      case 'strong':
        return around('**', this.line(node, depth), '**');
      case 'del':
        return around('~~', this.line(node, depth), '~~');
      case 'link':
        return this.link(node, depth);
      case 'wikiLink': {
        const { target, alias = target.split('/').at(-1) ?? '' } = linkIn(node.text);
        return node.raw.startsWith('!') ? '' : this.source(alias, depth + 1);
      }
      // Code that names a language is a plug-in's data, such as a stat block. Any other is text that was set apart.
      case 'code':
        return node.lang ? '' : this.source(node.text, depth + 1);
      case 'codespan':
        return this.source(node.text, depth + 1);
      case 'blockquote':
        return CALLOUT.test(node.text)
          ? ''
          : this.blocks(childrenOf(node), depth + 1)
              .replace(PLAYERS_CALLOUT, '')
              .trim()
              .replace(/^(?=[\s\S])/gm, '> ');
      case 'list':
        return this.list(node, depth);
      case 'table':
        return this.table(node, depth);
      case 'html':
        return this.tags(node.raw);
      default:
        return '';
    }
  }

  private words(text: string): string {
    return this.openElements.length > 0 ? '' : text;
  }

  private link(node: Tokens.Link, depth: number): string {
    const { raw, href } = node;
    const isWeb = /^https?:\/\//i.test(href);
    // An address that stands by itself has no label.
    if (!raw.startsWith('[')) return isWeb || !raw.startsWith('<') ? this.words(raw) : '';
    const label = this.line(node, depth);
    return isWeb ? around('[', label, `](${/[\s()]/.test(href) ? `<${href}>` : href})`) : label;
  }

  private list({ items, ordered, start, loose }: Tokens.List, depth: number): string {
    const gap = loose ? '\n\n' : '\n';
    return items
      .map((item) =>
        around(item.task ? `[${item.checked ? 'x' : ' '}] ` : '', this.blocks(childrenOf(item), depth + 1, gap), ''),
      )
      .filter(Boolean)
      .map((text, place) => {
        const mark = ordered ? `${Number(start) + place}. ` : '- ';
        return mark + text.replace(/\n(?=.)/g, `\n${' '.repeat(mark.length)}`);
      })
      .join(gap);
  }

  private table({ header, rows }: Tokens.Table, depth: number): string {
    const [head = [], ...body] = [header, ...rows].map((cells) =>
      cells.map((cell) => this.line(cell, depth).replaceAll('\n', ' ').replaceAll('|', '\\|')),
    );
    // The reader fills short rows out, which would make a wide table far longer than it was typed.
    const filled = body.map((cells) => cells.slice(0, cells.findLastIndex(Boolean) + 1)).filter(({ length }) => length);
    if (filled.length === 0 && !head.some(Boolean)) return '';
    return [head, head.map(() => '-'), ...filled].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  }

  /** What an element holds may be hidden by it, so only bare emphasis lets its words through. */
  private tags(html: string): string {
    for (const [, closes, written = '', attributes = ''] of html.matchAll(TAGS)) {
      const name = written.toLowerCase();
      const place = this.openElements.lastIndexOf(name);
      const isHarmless =
        EMPTY_ELEMENTS.includes(name) || (EMPHASIS_ELEMENTS.includes(name) && !attributes && place < 0);
      if (closes && place >= 0) this.openElements.length = place;
      else if (!closes && !isHarmless) this.openElements.push(name);
    }
    return /^<br\b/i.test(html) ? this.words('\n') : '';
  }
}

/** Marks that hold nothing are left out. */
function around(opening: string, text: string, closing: string): string {
  return text.trim() ? text.replace(text.trim(), (words) => opening + words + closing) : '';
}

/** A projection is made after every roll, from the few cards that are shown. */
const MOST_REMEMBERED = 12;
const remembered = new Map<string, string>();

/** Markdown that holds text, emphasis, lists, tables, quotes, web links, and the label of any other link. */
export function forPlayers(known: string): string {
  const words = remembered.get(known) ?? new Writer().source(known.replace(COMMENTS, ''), 0);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(known, words);
  return words;
}
