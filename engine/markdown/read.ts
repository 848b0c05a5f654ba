// Reads Markdown as Obsidian and its neighbours write it. markdown-it does the reading, because its time grows in step
// with any text, and this makes a tree of its flat list of tokens. The library is large: load this file with `import()`
// from whatever a popup or a waking worker runs.
import MarkdownIt, { type Env, type Token } from 'markdown-it';
import marks from 'markdown-it-mark';
import { DEEPEST, obsidianBlocks } from './blocks';
import { obsidianInlines } from './inlines';
import { isWebAddress, markdownEmbed, markdownLink } from './links';
import { append, type Branch, type BranchOf, isA, isEmphasis, type MarkdownNode } from './tree';

const parser = new MarkdownIt({ html: true, linkify: true }).use(marks).use(obsidianBlocks).use(obsidianInlines);
// An address is judged when its node is made. Refused here, a link would come out as text, address and all.
parser.validateLink = () => true;
const decode = (address: string) => parser.utils.lib.mdurl.decode(address, '');

const PLAIN_BRANCHES: Record<string, Branch['type']> = {
  paragraph_open: 'paragraph',
  blockquote_open: 'quote',
  bullet_list_open: 'list',
  ordered_list_open: 'list',
  strong_open: 'strong',
  em_open: 'em',
  s_open: 'del',
  mark_open: 'mark',
};

/** These only arrange their words. Any other tag is shown as it was typed, since `<name>` may be a blank to fill in. */
const LINE_ELEMENTS =
  /^(?:p|div|center|details|summary|section|aside|figure|figcaption|blockquote|[uo]l|li|h[1-6]|t(?:able|head|body|r))$/;
const WORD_ELEMENTS = /^(?:span|font|small|big|mark|ins|abbr|kbd|code|t[dh]|[abisu]|em|strong|su[bp])$/;

function tagIn(source: string): MarkdownNode {
  const [, slash, written = '', attributes = ''] = /^<(\/?)([a-z][\w-]*)\s*(.*?)\/?>$/is.exec(source) ?? [];
  const name = written.toLowerCase();
  if (!name) return { type: 'unread', children: [source] };
  if (name === 'br' || name === 'hr') return '\n';
  const attribute = (key: string) => new RegExp(`\\b${key}=(["']?)(.*?)\\1(?:\\s|$)`, 'is').exec(attributes)?.[2] ?? '';
  // A tag that would run something is shown, so that its reader knows of it.
  const isInert = !/\bon\w+\s*=|script:/i.test(attributes);
  if (name === 'img' && isInert && /[./]/.test(attribute('src'))) {
    const embed = markdownEmbed(attribute('src'), attribute('alt'), decode);
    const isHidden = /(?:^|[\s:])hidden(?![\w./-])|display: ?none/i.test(attributes);
    return isHidden && embed.type === 'picture' ? { ...embed, embeds: false } : embed;
  }
  const isLine = LINE_ELEMENTS.test(name);
  const gap = isLine ? '\n' : /^t[dh]$/.test(name) ? ' ' : '';
  const seen = isInert && (isLine || WORD_ELEMENTS.test(name)) ? (slash ? gap : '') : source;
  const address = name === 'a' ? attribute('href') : '';
  const child: MarkdownNode = isWebAddress(address) ? { type: 'webLink', address, children: ['↗'] } : seen;
  return { type: 'html', name, closes: !!slash, bare: !attributes, children: child ? [child] : [] };
}

/** Nothing for a token that only holds others. */
function nodeOf(token: Token): MarkdownNode | undefined {
  const { type, content, info, meta } = token;
  const block = token.map ? { lines: token.map } : {};
  const plain = PLAIN_BRANCHES[type];
  if (plain) return { type: plain, children: [], ...block } as Branch;
  switch (type) {
    case 'node':
      return meta?.node as Branch;
    case 'text':
    case 'text_special':
      return content;
    case 'softbreak':
    case 'hardbreak':
      return '\n';
    case 'heading_open':
      return { type: 'heading', level: Number(token.tag.slice(1)), children: [], ...block };
    case 'list_item_open':
      return { type: 'item', number: info ? Number(info) : undefined, children: [], ...block };
    case 'hr':
      return { type: 'rule', children: [], ...block };
    case 'fence':
    case 'code_block':
      return { type: 'codeBlock', language: info.trim() || undefined, children: [content.trimEnd()], ...block };
    case 'code_inline':
      return { type: 'code', children: [content] };
    case 'html_inline':
      return tagIn(content);
    case 'image':
      return markdownEmbed(String(token.attrGet('src')), content, decode);
    case 'link_open': {
      const address = String(token.attrGet('href'));
      // An address that stands by itself is its own label.
      const isBare = info === 'auto' && !address.startsWith('mailto:');
      return markdownLink(address, decode) ?? (isBare ? { type: 'unread', children: [] } : undefined);
    }
    default:
      return undefined;
  }
}

type Callout = Pick<BranchOf<'quote'>, 'callout' | 'fold'>;

const TASK = /^\[(.)\](?: +|$)/;
const ADMONITION_SETTINGS = /^(?:(?:title|collapse|icon|color):.*(?:\n|$))*/;

/** The reading of one note. */
class Reading {
  readonly root: BranchOf<'paragraph'> = { type: 'paragraph', children: [] };
  /** A token that makes no node of its own repeats the one before it. */
  private readonly open: Branch[] = [this.root];
  private readonly env: Env = { referenceBudget: 1_000_000 };
  private readonly footnotes = new Map<string, number>();

  private get parent(): Branch {
    return this.open.at(-1) ?? this.root;
  }

  /** `above` is the number of lines before this text in the note. */
  blocks(text: string, above = 0): void {
    const tokens: Token[] = [];
    parser.block.parse(text, parser, this.env, tokens);
    for (const token of tokens) this.take(token, above);
  }

  inline(text: string): void {
    const tokens: Token[] = [];
    parser.inline.parse(text, parser, this.env, tokens);
    for (const token of tokens) this.take(token, 0);
  }

  private take(token: Token, above: number): void {
    const { type, nesting, content } = token;
    const node = nodeOf(token);
    if (typeof node === 'object' && node.lines) node.lines = [node.lines[0] + above, node.lines[1] + above];
    if (typeof node === 'string') this.text(node, type === 'softbreak');
    else if (nesting < 0) this.open.pop();
    else if (nesting > 0) this.begin(node);
    else if (type === 'inline') this.inline(this.withoutTask(content));
    else if (type === 'callout') this.callout(token.meta as Callout);
    else if (node?.type === 'codeBlock' || node?.type === 'rule') this.setApart(node, content);
    else if (node) this.add(node, type === 'node' ? content : '');
  }

  private begin(node: Branch | undefined): void {
    // Emphasis is the one thing that the library nests without limit.
    const isKept = node && (this.open.length < DEEPEST * 2 || !isEmphasis(node));
    if (isKept) this.add(node);
    this.open.push(isKept ? node : this.parent);
  }

  /** `text` is read for its children. */
  private add(node: Branch, text = ''): void {
    if (node.type === 'footnote' || node.type === 'footnoteMark') {
      const { footnotes } = this;
      if (node.label) footnotes.set(node.label, footnotes.get(node.label) ?? footnotes.size + 1);
      node.label &&= String(footnotes.get(node.label));
    }
    // Markdown counts on from a list's first number, whatever the others are.
    const before = this.parent.children.at(-1);
    if (node.type === 'item' && isA('item')(before) && before.number !== undefined) node.number = before.number + 1;
    this.parent.children.push(node);
    if (text) this.within(node, () => this.inline(text));
  }

  private within(node: Branch, read: () => void): void {
    this.open.push(node);
    read();
    this.open.pop();
  }

  private text(text: string, isLineEnd: boolean): void {
    const last = this.parent.children.at(-1);
    // Between the tags of a layout, a line's end is only the source's.
    const isLayout = isA('html')(last) && (LINE_ELEMENTS.test(last.name) || /^t[dh]$/.test(last.name));
    if (!isLineEnd || !isLayout) append(this.parent.children, text);
  }

  private withoutTask(text: string): string {
    const item = this.open.at(-2);
    const [box, tick] = (isA('item')(item) && item.children.length === 1 && TASK.exec(text)) || [];
    if (!box || !isA('item')(item)) return text;
    item.done = tick !== ' ';
    return text.slice(box.length);
  }

  /** A second mark in one quote cannot make the players' what the first has kept from them. */
  private callout(kind: Callout): void {
    const quote = this.open.findLast(isA('quote'));
    if (quote && (!quote.callout || quote.callout === 'players')) Object.assign(quote, kind);
  }

  /** Code or a rule, unless a comment runs through it. The Admonition plug-in writes its callouts as code. */
  private setApart(node: Branch, code: string): void {
    const { lines = [0, 0] } = node;
    const callout = node.type === 'codeBlock' && /^ad-(\S+)/.exec(node.language ?? '')?.[1]?.toLowerCase();
    if (this.env.commentEnd) this.add({ type: 'paragraph', children: [], lines }, code);
    else if (callout && this.open.length < DEEPEST / 2) {
      const [settings = ''] = ADMONITION_SETTINGS.exec(code) ?? [];
      const quote: Branch = { type: 'quote', callout, children: [], lines };
      this.add(quote);
      this.within(quote, () => {
        this.add({ type: 'title', children: [] }, /^title:(.*)/m.exec(settings)?.[1]?.trim());
        this.blocks(code.slice(settings.length), lines[0] + settings.split('\n').length);
      });
    } else this.add(node);
  }
}

/** For a text that holds no blocks, such as a property's value. */
export function readInline(text: string): MarkdownNode[] {
  const reading = new Reading();
  reading.inline(text);
  return reading.root.children;
}

export function readMarkdown(text: string): MarkdownNode[] {
  const reading = new Reading();
  // A byte order mark ends up in mid-note when properties are put before it.
  reading.blocks(text.replace(/\r\n?/g, '\n').replaceAll('\uFEFF', ''));
  return reading.root.children;
}
