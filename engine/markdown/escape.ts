/** Text that stays text inside a line of Markdown. */
export function inMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|~&#]/g, '\\$&').replaceAll('\n', '<br>');
}
