const LINE_BREAK = /\r\n?|[\n\v\f\x85\u2028\u2029]/g;
/** A change of direction would rewrite the words that follow it. */
const CONTROL = /[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text that stays text inside a line of Markdown. */
export function inMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~&#]/g, '\\$&')
    .replace(LINE_BREAK, '<br>')
    .replace(CONTROL, '\ufffd');
}
