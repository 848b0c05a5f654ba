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

/** For a file. Notes apps read these as a comment, a highlight and mathematics, and an unclosed comment hides all that follows. */
export function asText(text: string): string {
  return inMarkdown(text).replace(/(?<=%)%|(?<==)=|\$/g, '\\$&');
}

/** Text at the start of a line must not become a list or a rule either. */
export function asOpening(text: string): string {
  return asText(text.trim()).replace(/^[-+=]|(?<=^\d{1,9})[.)]/, '\\$&');
}

/** The text that either was given. */
export function fromText(written: string): string {
  return written.replace(/\\([!-/:-@[-`{-~])|<br>/g, (_, sign = '\n') => sign);
}
