// The marks within a line that Obsidian reads and strict Markdown does not, as rules for markdown-it. Each pattern is
// tried at one place, and either gives up soon or uses up all that it has looked at, so no text can make them slow.
import type { MarkdownIt, StateInline } from 'markdown-it';
import { markdownEmbed, markdownLink, wikiLink } from './links';
import type { Branch, Emphasis } from './tree';

type Rule = (state: StateInline, silent: boolean) => boolean;

function add(state: StateInline, node: Branch): void {
  state.push('node', '', 0).meta = { node };
}

/** Its children are read from that stretch of the text. */
function addAround(state: StateInline, node: Branch | undefined, from: number, to: number): void {
  const { posMax } = state;
  if (node) state.push('node', '', 1).meta = { node };
  Object.assign(state, { pos: from, posMax: to, linkLevel: state.linkLevel + 1 });
  state.md.inline.tokenize(state);
  Object.assign(state, { posMax, linkLevel: state.linkLevel - 1 });
  if (node) state.push('node', '', -1);
}

/** `pattern` is sticky. The library asks silently where a token ends, as it looks for the end of a link's label. */
function matching(pattern: RegExp, read: (state: StateInline, match: RegExpExecArray) => void): Rule {
  return (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src.slice(0, state.posMax));
    if (!match) return false;
    if (!silent) read(state, match);
    state.pos = match.index + match[0].length;
    return true;
  };
}

const COMMENT_ENDS = { '%%': '%%', '<!--': '-->' };

/** A comment can begin in one block and end in another, so the mark that will end it is kept for the whole note. */
const comment: Rule = (state, silent) => {
  const { src, pos, posMax, env } = state;
  const opening = env.commentEnd ? '' : (['%%', '<!--'] as const).find((mark) => src.startsWith(mark, pos));
  if (opening === undefined) return false;
  const closing = opening ? COMMENT_ENDS[opening] : String(env.commentEnd);
  const end = src.slice(0, posMax).indexOf(closing, pos + opening.length);
  state.pos = end < 0 ? posMax : end + closing.length;
  if (silent) return true;
  env.commentEnd = end < 0 ? closing : undefined;
  const text = src.slice(pos + opening.length, end < 0 ? posMax : end).trim();
  if (text) add(state, { type: 'comment', children: [text] });
  return true;
};

const wiki = matching(/(!?)\[\[((?:[^[\]\n]|\[[^[\]\n]{0,200}\]){1,600})\]\](?!\(https?:)/y, (state, match) => {
  const [whole, bang, written = ''] = match;
  const node = wikiLink(written, !!bang);
  const end = match.index + whole.length - 2;
  if (node.type === 'link' && node.labelled) addAround(state, node, state.src.indexOf('|', match.index) + 1, end);
  else add(state, node);
});

/** What the Dice Roller plug-in writes. Converted books repeat the formula after it, for readers who lack that. */
const ROLLER = /`dice(?:-mod)?: ?((?:\[\[[^`[\]]{1,400}\]\]|[^`|])+)(\|[^`]*)?`(?: \((`?)([-+−\dd ]{1,40})\3\))?/y;

const roller = matching(ROLLER, (state, [, written = '', flags = '', , echo]) => {
  const formula = written.replace(/\\$/, '').trim();
  const table = /\[\[(.+)\]\]/.exec(formula)?.[1];
  const text = /\|text\((.*?)\)(?:\\?\||$)/.exec(flags)?.[1];
  const repeats = echo?.replaceAll(' ', '') === formula.replaceAll(' ', '');
  const label = repeats ? (text ? `${text} (${echo})` : echo) : text;
  add(state, table ? wikiLink(table, false) : { type: 'dice', formula, children: [label || formula] });
  if (echo && !repeats) state.pending += ` (${echo})`;
});

const footnoteMark = matching(/\[\^([^[\]\s]{1,200})\](?!:)/y, (state, [, label]) =>
  add(state, { type: 'footnoteMark', label, children: [] }),
);

const footnote: Rule = (state, silent) => {
  if (!state.src.startsWith('^[', state.pos) || silent) return false;
  const end = state.md.helpers.parseLinkLabel(state, state.pos + 1);
  if (end < 0) return false;
  addAround(state, { type: 'footnote', children: [] }, state.pos + 2, end);
  state.pos = end + 1;
  return true;
};

/** Obsidian's `^id`, or the `{#id}` that Google Docs puts after a heading. */
const ANCHOR = /(?<=^|\s|\]\])(?:\^([a-z\d][\w-]*)|\{#([^\s{}]+)\})[ \t]*$/imy;

const anchor = matching(ANCHOR, (state, [, id, headingId = '']) =>
  add(state, { type: 'anchor', id: id ?? headingId, children: [] }),
);

const tag = matching(/(?<=^|\s)#\p{N}*[\p{L}_][\p{L}\p{M}\p{N}_/-]*/uy, (state, [text]) =>
  add(state, { type: 'tag', children: [text] }),
);

export const EMPHASIS_ELEMENTS: Record<string, Emphasis> = {
  b: 'strong',
  strong: 'strong',
  i: 'em',
  em: 'em',
  s: 'del',
  del: 'del',
  mark: 'mark',
  u: 'u',
  sub: 'sub',
  sup: 'sup',
};

const element = matching(
  new RegExp(String.raw`<(${Object.keys(EMPHASIS_ELEMENTS).join('|')})>((?:(?!<\1\b)[\s\S]){0,5000}?)</\1>`, 'iy'),
  (state, { 1: name = '', 2: inside = '', index }) => {
    const from = index + name.length + 2;
    addAround(state, { type: EMPHASIS_ELEMENTS[name.toLowerCase()] ?? 'em', children: [] }, from, from + inside.length);
  },
);

/** A file's path with spaces in it, as people type one. */
const SPACED_LINK =
  /(!?)\[([^[\]\n]{0,600})\]\(((?:[^()\n]|\([^()\n]{0,200}\)){1,600}?\.[a-z]\w{1,4}(?:#[^()\n]{0,200})?)\)/y;

const spacedLink = matching(SPACED_LINK, (state, { 1: bang, 2: label = '', 3: address = '', index }) => {
  const decode = state.md.utils.lib.mdurl.decode;
  if (bang) add(state, markdownEmbed(address, label, decode));
  else addAround(state, markdownLink(address, decode), index + 1, index + 1 + label.length);
});

/**
 * Strict Markdown takes these for plain text, which would hand the players their paths. In turn: an unclosed wiki link,
 * footnote, picture or tag; the address of what is no link; a reference that nothing defines, but not a row of boxes;
 * and a definition in the middle of a paragraph.
 */
const UNREAD = [
  /!?\[\[(?![^[\]]*\]\().*/,
  /\^\[[\s\S]*/,
  /!\[[^[\]\n]*\][([].*/,
  /<[a-z][\w-]* [\w-]+=[^<>]*>?/,
  /(?<=\])\((?:[^()\n]|\([^()\n]*\))*(?:\)|.*)/,
  /(?<=\])\[[^[\]\n]{3,}\]/,
  /(?<=^|\n *)\[[^[\]\n]+\]:.*/,
];
const unread = matching(new RegExp(UNREAD.map(({ source }) => source).join('|'), 'iy'), (state, [text]) => {
  add(state, { type: 'unread', children: [text] });
  // A comment that begins within it still hides what follows.
  for (const [, opening, closing] of text.matchAll(/(%%|<!--)[\s\S]*?(%%|-->|$)/g))
    if (!closing) state.env.commentEnd = COMMENT_ENDS[opening as keyof typeof COMMENT_ENDS];
});

/** For a rule that takes up what no link has claimed. */
const lastResort =
  (rule: Rule): Rule =>
  (state, silent) =>
    !silent && rule(state, silent);

/** Obsidian reads `**Name:**text` and `**Name: **text` as bold. No GM means emphasis by `2d6*10`. */
function forgiveEmphasis({ inline }: MarkdownIt): void {
  inline.State = class extends inline.State {
    override scanDelims(start: number, canSplitWord: boolean) {
      const run = super.scanDelims(start, canSplitWord);
      if (this.src[start] !== '*') return run;
      const before = this.src.slice(Math.max(0, start - 2), start);
      const after = this.src.charAt(start + run.length);
      if (run.length > 1) return { ...run, can_open: /\S/.test(after), can_close: /(?:\S|: )$/.test(before) };
      return /\d$/.test(before) && /\d/.test(after) ? { ...run, can_open: false, can_close: false } : run;
    }
  };
}

export function obsidianInlines(parser: MarkdownIt): void {
  const { ruler } = parser.inline;
  ruler.before('text', 'comment', comment);
  ruler.before('text', 'address', (state, silent) => state.src[state.pos] === '(' && lastResort(unread)(state, silent));
  for (const [name, rule] of Object.entries({ wiki, roller, footnoteMark, footnote, anchor, tag, element }))
    ruler.before('backticks', name, rule);
  ruler.push('spaced link', lastResort(spacedLink));
  ruler.push('unread', lastResort(unread));
  forgiveEmphasis(parser);
}
