// Markdown as a tree of plain data. It needs no library, so a player's page can draw a tree that it is sent.

const EMPHASES = ['strong', 'em', 'del', 'mark', 'u', 'sub', 'sup'] as const;
export type Emphasis = (typeof EMPHASES)[number];

/** A link to a note. A Markdown link's path is decoded. */
export interface NoteLink {
  type: 'link';
  /** Empty for a place in the same note. */
  target: string;
  /** A heading, or `^` and a block's id. */
  place?: string;
  /** All that stands between `[[` and `]]`, which may also be dice or a table's name. */
  written?: string;
  /** Its children are a label that its author gave it, and not its path. */
  labelled?: boolean;
  embeds?: boolean;
  /** Iron Vault's link to an oracle, which its row then rolls. */
  rolls?: boolean;
}

type Kind =
  | { type: Emphasis }
  | { type: 'paragraph' | 'rule' | 'tag' | 'code' }
  | { type: 'heading'; level: number }
  | { type: 'list' }
  | { type: 'item'; number?: number; done?: boolean }
  /** Its first row is its header. Rows are as long as they were typed. */
  | { type: 'table' | 'row' }
  | { type: 'cell'; align?: 'center' | 'right' }
  /** A callout's title is its first child. */
  | { type: 'quote'; callout?: string; fold?: 'open' | 'closed' }
  | { type: 'title' }
  | { type: 'codeBlock'; language?: string }
  | NoteLink
  | { type: 'webLink'; address: string }
  /** Or any other attachment. Its text is its name. It has an `address` on the web, or a `path` as that was written. */
  | { type: 'picture'; address?: string; path?: string; embeds: boolean }
  | { type: 'dice'; formula: string }
  /** One that is written in the middle of a sentence has no label. The tree's labels are numbers, in order of mention. */
  | { type: 'footnote' | 'footnoteMark'; label?: string }
  /** A block's id. */
  | { type: 'anchor'; id: string }
  /** One tag, since an element can begin in one block and end in another. Its text is what a reader sees of it. */
  | { type: 'html'; name: string; closes: boolean; bare: boolean }
  /** `unread` is source that looks like a link or a tag, and is none. */
  | { type: 'comment' | 'properties' | 'unread' };

export type Branch = Kind & {
  children: MarkdownNode[];
  /** Of a block: its first line in the source, from 0, and the line after its last. */
  lines?: [number, number];
};
export type MarkdownNode = string | Branch;
export type BranchOf<Type extends Branch['type']> = Branch & { type: Type };

export function isA<Type extends Branch['type']>(type: Type) {
  return (node: MarkdownNode | undefined): node is BranchOf<Type> => typeof node === 'object' && node.type === type;
}

export function isEmphasis(node: Branch): node is BranchOf<Emphasis> {
  return EMPHASES.some((type) => type === node.type);
}

/** Adds a node to a list in which no two texts stand side by side. */
export function append(nodes: MarkdownNode[], node: MarkdownNode): void {
  const last = nodes.at(-1);
  if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
  else if (node) nodes.push(node);
}

/** Each node before those within it. */
export function branchesIn(nodes: readonly MarkdownNode[], found: Branch[] = []): Branch[] {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    found.push(node);
    branchesIn(node.children, found);
  }
  return found;
}

const BLOCKS: readonly string[] = [
  'paragraph',
  'heading',
  'list',
  'item',
  'table',
  'row',
  'quote',
  'title',
  'codeBlock',
];

/** The words that are read, with a line for each block. */
export function plainText(nodes: readonly MarkdownNode[]): string {
  return wordsOf(nodes)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}

function wordsOf(nodes: readonly MarkdownNode[]): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      if (node.type === 'comment' || node.type === 'properties') return '';
      const words =
        node.type === 'row' ? node.children.map((cell) => wordsOf([cell])).join(' · ') : wordsOf(node.children);
      if (node.type === 'item') return `\n${node.number === undefined ? '•' : `${node.number}.`} ${words.trim()}\n`;
      return BLOCKS.includes(node.type) ? `\n${words}\n` : words;
    })
    .join('');
}
