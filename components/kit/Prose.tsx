import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MarkdownNode } from '../../engine/desk/cards/text/markdown';
import { childrenOf, DEEPEST, markdownReader } from '../../engine/desk/cards/text/markdown';
import './prose.css';

const readMarkdown = markdownReader();

interface Drawing {
  /** Draws a run of plain words. */
  words?(text: string): ComponentChildren;
  /** Draws what stands between `[[` and `]]`. */
  brackets?(inside: string): ComponentChildren;
}

/** Markdown, drawn as elements and never as HTML. Tags stay text, and no picture is fetched. */
export function Prose({ text, ...drawing }: Drawing & { text: string }) {
  const tokens = useMemo(() => readMarkdown(text), [text]);
  return <div class="prose">{drawAll(tokens, drawing)}</div>;
}

function drawAll(tokens: readonly MarkdownNode[], drawing: Drawing, depth = 0): ComponentChildren {
  const { words = (text) => text, brackets = (inside) => inside } = drawing;
  const within = (parent: Parameters<typeof childrenOf>[0]) => drawAll(childrenOf(parent), drawing, depth + 1);
  return tokens.map((token, key) => {
    if (token.type === 'wikiLink') return brackets(token.text);
    if (depth > DEEPEST) return token.raw;
    switch (token.type) {
      case 'space':
        return null;
      case 'paragraph':
        return <p key={key}>{within(token)}</p>;
      case 'heading':
        return (
          <p key={key} class="prose-heading">
            {within(token)}
          </p>
        );
      case 'strong':
      case 'em':
      case 'del':
      case 'blockquote':
        return <token.type key={key}>{within(token)}</token.type>;
      case 'list': {
        const items = token.items.map((item, place) => <li key={place}>{within(item)}</li>);
        return token.ordered ? (
          <ol key={key} start={Number(token.start)}>
            {items}
          </ol>
        ) : (
          <ul key={key}>{items}</ul>
        );
      }
      case 'checkbox':
        return token.checked ? '☑ ' : '☐ ';
      case 'table':
        return (
          <table key={key}>
            {[token.header, ...token.rows].map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, at) =>
                  row === 0 && cell.text ? <th key={at}>{within(cell)}</th> : <td key={at}>{within(cell)}</td>,
                )}
              </tr>
            ))}
          </table>
        );
      case 'link':
        return /^https?:\/\//i.test(token.href) ? (
          <a key={key} href={token.href} target="_blank" rel="noreferrer">
            {token.text ? drawAll(childrenOf(token), {}, depth + 1) : token.href}
          </a>
        ) : (
          words(token.raw)
        );
      case 'code':
        return <pre key={key}>{words(token.text)}</pre>;
      case 'codespan':
        return <code key={key}>{words(token.text)}</code>;
      case 'hr':
        return <hr key={key} />;
      case 'escape':
        return token.text;
      case 'text':
        return token.tokens ? within(token) : words(token.raw);
      default:
        return words(token.raw);
    }
  });
}
