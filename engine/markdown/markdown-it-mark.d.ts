declare module 'markdown-it-mark' {
  export default function marks(parser: import('markdown-it').MarkdownIt): void;
}
