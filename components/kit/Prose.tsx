import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { partsOf } from '../../engine/markdown/parts';
import { type Branch, type BranchOf, branchesIn, isA, isEmphasis, type MarkdownNode } from '../../engine/markdown/tree';
import { clamp } from '../../engine/values';
import { capitalised } from '../../engine/words';
import { IconButton } from './Button';
import './prose.css';

/** Draws a link to a note, dice or a picture. Without it they are only their words. */
type Live = (node: BranchOf<'link' | 'dice' | 'picture'>, label: ComponentChildren) => ComponentChildren;

interface ProseProps {
  nodes: readonly MarkdownNode[];
  /** About how many elements are drawn at once. A longer text has parts, which are turned like pages. */
  most?: number;
  /** A block to turn and scroll to. */
  sought?: { block: Branch };
  live?: Live;
}

/** A tree of Markdown, drawn as elements and never as HTML. No picture is fetched. */
export function Prose({ nodes, most = 1000, sought, live = (_, label) => label }: ProseProps) {
  const parts = useMemo(() => partsOf(nodes, most), [nodes, most]);
  // A block that is cut in two is copied, but both pieces keep its lines.
  const isSought = ({ lines }: Branch) => !!lines && lines === sought?.block.lines;
  const first = useMemo(
    () => (sought ? parts.findIndex((part) => branchesIn(part).some(isSought)) : 0),
    [parts, sought],
  );
  const [turned, setTurned] = useState<{ to: number; after: typeof sought }>();
  const isTurned = turned && turned.after === sought;
  const at = clamp(isTurned ? turned.to : first, 0, Math.max(0, parts.length - 1));
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const target = isTurned ? page.current : page.current?.querySelector('[data-sought]');
    target?.scrollIntoView({ block: 'start' });
  }, [turned, sought]);

  const turn = (to: number) => () => setTurned({ to, after: sought });
  return (
    <div ref={page} class="prose">
      {drawAll(parts[at] ?? [], { live, isSought })}
      {parts.length > 1 && (
        <div class="row prose-parts">
          <IconButton label="Previous part" icon={ChevronLeft} onClick={turn((at || parts.length) - 1)} repeatable />
          <span class="hint">
            Part {at + 1} of {parts.length}
          </span>
          <IconButton label="Next part" icon={ChevronRight} onClick={turn((at + 1) % parts.length)} repeatable />
        </div>
      )}
    </div>
  );
}

interface Drawing {
  live: Live;
  isSought(block: Branch): boolean;
}

function drawAll(nodes: readonly MarkdownNode[], drawing: Drawing): ComponentChildren[] {
  return nodes.map((node) => (typeof node === 'string' ? node : draw(node, drawing)));
}

function draw(node: Branch, drawing: Drawing): ComponentChildren {
  if (node.type === 'table') return drawTable(node, drawing);
  if (node.type === 'quote') return drawQuote(node, drawing);
  const within = drawAll(node.children, drawing);
  if (isEmphasis(node)) return <node.type>{within}</node.type>;
  const block = { 'data-sought': drawing.isSought(node) || undefined };
  switch (node.type) {
    case 'code':
      return <code>{within}</code>;
    case 'paragraph':
      return <p {...block}>{within}</p>;
    case 'heading':
    case 'title':
      return (
        <p class="prose-heading" data-level={node.type === 'heading' ? node.level : undefined} {...block}>
          {within}
        </p>
      );
    case 'list':
      return node.children.find(isA('item'))?.number === undefined ? (
        <ul {...block}>{within}</ul>
      ) : (
        <ol {...block}>{within}</ol>
      );
    case 'item':
      return (
        <li value={node.number} data-done={node.done === undefined ? undefined : String(node.done)} {...block}>
          {within}
        </li>
      );
    case 'codeBlock':
    case 'properties':
      return <pre {...block}>{within}</pre>;
    case 'rule':
      return <hr />;
    case 'link':
    case 'dice':
      return drawing.live(node, within);
    case 'webLink':
      return webLink(node.address, within.length > 0 ? within : node.address);
    case 'picture':
      return drawing.live(
        node,
        <span class="prose-picture">Picture: {node.address ? webLink(node.address, within) : within}</span>,
      );
    case 'footnoteMark':
      return <sup>{node.label}</sup>;
    case 'footnote':
      return node.label ? (
        <p class="prose-footnote">
          <sup>{node.label}</sup> {within}
        </p>
      ) : (
        <span class="prose-footnote"> ({within})</span>
      );
    case 'tag':
    case 'comment':
      return <span class={`prose-${node.type}`}>{within}</span>;
    default:
      return within;
  }
}

const webLink = (address: string, label: ComponentChildren) => (
  <a href={address} target="_blank" rel="noreferrer">
    {label}
  </a>
);

function drawTable(table: Branch, drawing: Drawing): ComponentChildren {
  const rows = table.children.filter(isA('row')).map((row, place) => {
    const cells = row.children.filter(isA('cell'));
    if (cells.every(({ children }) => children.length === 0)) return null;
    return (
      <tr key={place}>
        {cells.map(({ children, align }, column) => {
          const Cell = place === 0 && children.length > 0 ? 'th' : 'td';
          return (
            <Cell key={column} data-align={align}>
              {drawAll(children, drawing)}
            </Cell>
          );
        })}
      </tr>
    );
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class="prose-table" tabIndex={0} data-sought={drawing.isSought(table) || undefined}>
      <table>{rows}</table>
    </div>
  );
}

function drawQuote(quote: BranchOf<'quote'>, drawing: Drawing): ComponentChildren {
  const { callout, fold, children } = quote;
  const block = { 'data-sought': drawing.isSought(quote) || undefined };
  if (!callout) return <blockquote {...block}>{drawAll(children, drawing)}</blockquote>;
  const [first] = children;
  const titled = isA('title')(first);
  const title = titled && first.children.length > 0 ? drawAll(first.children, drawing) : capitalised(callout);
  const body = drawAll(children.slice(titled ? 1 : 0), drawing);
  return fold ? (
    <details class="prose-callout" data-callout={callout} open={fold === 'open'} {...block}>
      <summary class="prose-heading">{title}</summary>
      {body}
    </details>
  ) : (
    <div class="prose-callout" data-callout={callout} {...block}>
      <p class="prose-heading">{title}</p>
      {body}
    </div>
  );
}
