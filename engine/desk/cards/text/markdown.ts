// A card's Markdown, as the tree that `marked` makes of it. What Obsidian adds to Markdown is an extension here, so
// that the GM's card and the players' words are made from the same reading.
import { Marked, type MarkedExtension, type MarkedToken, type Tokens } from 'marked';
import { BRACKETS } from '../../../tables/references';
import { COUNTED, CountingLexer, Effort } from './effort';

/** `[[Name]]`, or `![[Name]]`, which embeds. Its `text` is what stands between the brackets. */
interface WikiLink {
  type: 'wikiLink';
  raw: string;
  text: string;
}

/** Source that has not been read as anything. */
interface Unread {
  type: 'unread';
  raw: string;
}

export type MarkdownNode = MarkedToken | WikiLink | Unread;

/** Deeper than this, quotes and lists have no room left. */
export const DEEPEST = 12;

const WIKI_LINK = new RegExp(`^!?${BRACKETS.source}`);

const OBSIDIAN: MarkedExtension = {
  extensions: [
    {
      name: 'wikiLink',
      level: 'inline',
      tokenizer(source) {
        const [raw, text] = WIKI_LINK.exec(source) ?? [];
        return raw ? { type: 'wikiLink', raw, text } : undefined;
      },
    },
  ],
};

/** A function from text to its tree. Whatever `more` reads is tried only where a wiki link is not. */
export function markdownReader(...more: MarkedExtension[]): (text: string, effort?: Effort) => MarkdownNode[] {
  const { defaults } = new Marked(...more, OBSIDIAN, COUNTED);
  return (text, effort = new Effort()) => {
    try {
      return new CountingLexer(defaults, effort).lex(text) as MarkdownNode[];
    } catch {
      // A card that takes too much effort, or whose nested quotes overflow the stack, must still open to be mended.
      return [{ type: 'unread', raw: text }];
    }
  };
}

export function childrenOf({ tokens = [] }: Pick<Tokens.Text, 'tokens'>): MarkdownNode[] {
  return tokens as MarkdownNode[];
}

/** What stands between `[[` and `]]`, which Obsidian may write as `Folder/Name#Heading|words`. */
export function linkIn(inside: string): { target: string; words: string; alias?: string } {
  const [path = '', alias] = inside.split(/\\?\|(.*)/s);
  const target = (path.split(/#(?=\S)/)[0] ?? '').replace(/\.md$/i, '').trim();
  return { target, words: alias?.trim() || path.trim(), alias: alias?.trim() };
}
