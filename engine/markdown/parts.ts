// A long note is drawn a part at a time, so that no text can make more elements than a page draws at once.
import { sum } from '../values';
import type { Branch, MarkdownNode } from './tree';

/** Words make no elements, but they take time to lay out. */
const CHARACTERS_PER_ELEMENT = 100;

interface Piece<Content> {
  content: Content;
  /** In elements. */
  size: number;
}

/** Runs of nodes that each make about `most` elements at most. A branch that is larger goes on in the next. */
export function partsOf(nodes: readonly MarkdownNode[], most: number): MarkdownNode[][] {
  return runsOf(nodes, most).map(({ content }) => content);
}

function runsOf(nodes: readonly MarkdownNode[], most: number): Piece<MarkdownNode[]>[] {
  const runs: Piece<MarkdownNode[]>[] = [];
  for (const node of nodes) {
    for (const { content, size } of piecesOf(node, most)) {
      const run = runs.at(-1);
      // A heading is not left by itself before a long table.
      if (run && (run.size + size <= most || run.size < most / 20)) {
        run.content.push(content);
        run.size += size;
      } else runs.push({ content: [content], size });
    }
  }
  return runs;
}

function piecesOf(node: MarkdownNode, most: number): Piece<MarkdownNode>[] {
  if (typeof node === 'string') return [{ content: node, size: node.length / CHARACTERS_PER_ELEMENT }];
  const runs = runsOf(node.children, most);
  if (runs.length < 2) return [{ content: node, size: 1 + sum(runs.map(({ size }) => size)) }];
  const header = headerOf(node, most);
  return runs.map(({ content, size }, place) => ({
    content: { ...node, children: place > 0 ? [...header, ...content] : content },
    size: size + 1,
  }));
}

/** What each further piece of a table begins with. One that is too large to repeat leaves an empty row. */
function headerOf({ type, children }: Branch, most: number): MarkdownNode[] {
  if (type !== 'table') return [];
  const header = children.slice(0, 1);
  return runsOf(header, most / 10).length > 1 ? [{ type: 'row', children: [] }] : header;
}
