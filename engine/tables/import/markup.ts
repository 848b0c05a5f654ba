import { decodeHTMLStrict } from 'entities/decode';
import { readInline } from '../../markdown/read';
import type { MarkdownNode } from '../../markdown/tree';

const BREAKS = /<(?:br|hr|\/p|\/div|\/li|\/h[1-6]|\/tr|\/blockquote)\b[^<>]*>/gi;
// Only tags that HTML has, because tables also write "<name>" for a blank to fill in.
const TAGS =
  /<\/?(?:a|b|i|u|s|p|em|h[1-6]|ul|ol|li|t[rdh]|sub|sup|div|img|big|pre|del|ins|span|font|code|mark|small|table|thead|tbody|strong|center|section|article|blockquote)(?:\s[^<>]*|\/)?>/gi;

function withoutTags(html: string): string {
  return html
    .replace(/<(style|script)\b[^<>]*>[^<]*<\/\1>/gi, '')
    .replace(BREAKS, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(TAGS, '');
}

export const fromHtml = (html: string) => tidy(decodeHTMLStrict(withoutTags(html)));

/** Single spaces, and no empty lines. */
export function tidy(text: string): string {
  const lines = text.split('\n').map((line) => line.replace(/\s+/g, ' ').trim());
  return lines.filter(Boolean).join('\n');
}

/** A card shows these as they were typed, but a row has no use for them. */
const UNSHOWN_TAGS = /^(?:a|img|del|pre|article|caption|tfoot|col|colgroup)$/;

/** A row's text: the words that a card would show, with its dice and its links to notes as calls. */
export function rowText(nodes: readonly MarkdownNode[]): string {
  return nodes.map(wordsOf).join('');
}

function wordsOf(node: MarkdownNode): string {
  if (typeof node === 'string') return node;
  switch (node.type) {
    case 'anchor':
    case 'comment':
    case 'footnote':
    case 'picture':
      return '';
    case 'html':
      return UNSHOWN_TAGS.test(node.name) ? '' : rowText(node.children);
    case 'dice': {
      // A stat block's "+5" to hit is no amount to roll.
      const label = rowText(node.children);
      return /^[-+−]\d+$/.test(label) ? label : `[[${node.formula}]]`;
    }
    case 'link':
      return node.labelled || !node.written ? rowText(node.children) : `[[${node.written.replace(/\\?\|.*/, '')}]]`;
    default:
      return rowText(node.children);
  }
}

export const fromMarkdown = (markdown: string) => tidy(rowText(readInline(markdown)));
