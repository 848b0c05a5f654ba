import { folded } from '../words';
import { type Branch, isA, type MarkdownNode, plainText } from './tree';

/** A link drops or changes a heading's punctuation, and some write dashes for its spaces. */
const lettersOf = (text: string) => folded(text).replace(/[^\p{L}\p{N}]/gu, '');

/** The blocks that a link's `#Heading` or `#^id` names: a heading with all that stands under it, or one block. */
export function blocksAt(nodes: readonly MarkdownNode[], place: string): Branch[] {
  const blocks = nodes.filter((node) => typeof node !== 'string').filter(({ lines }) => lines);
  const found = place.startsWith('^') ? withId(blocks, place.slice(1).toLowerCase()) : under(blocks, lettersOf(place));
  if (found.length > 0) return found;
  for (const { children } of blocks) {
    const within = blocksAt(children, place);
    if (within.length > 0) return within;
  }
  return [];
}

function under(blocks: readonly Branch[], letters: string): Branch[] {
  const heading = blocks.filter(isA('heading')).find(({ children }) => lettersOf(plainText(children)) === letters);
  if (!heading) return [];
  const rest = blocks.slice(blocks.indexOf(heading) + 1);
  const end = rest.findIndex((block) => block.type === 'heading' && block.level <= heading.level);
  return [heading, ...rest.slice(0, end < 0 ? undefined : end)];
}

/** An id on a line of its own belongs to the block before it. */
function withId(blocks: readonly Branch[], id: string): Branch[] {
  const isId = (node: MarkdownNode) => isA('anchor')(node) && node.id.toLowerCase() === id;
  const at = blocks.findIndex(({ children }) => children.some(isId));
  const block = blocks[blocks[at]?.children.length === 1 && at > 0 ? at - 1 : at];
  return block ? [block] : [];
}
