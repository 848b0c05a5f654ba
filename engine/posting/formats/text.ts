/** Invisible, and enough to keep a host from reading the characters on either side of it as one sign. */
export const JOINER = '\u2060';

/** Chats take a second line as a command of its own, and a change of direction could make a result read backwards. */
export function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Hosts count UTF-16 units, after escaping. The cut splits neither a character nor its escape. */
export function fitted(text: string, most: number, escaped = (part: string) => part): string {
  if (escaped(text).length <= most) return escaped(text);
  const characters = [...text.slice(0, most)];
  const cut = (count: number) => `${escaped(characters.slice(0, count).join(''))}…`;
  let count = characters.length - 1;
  while (count > 0 && cut(count).length > most) count -= Math.ceil((cut(count).length - most) / 8);
  return cut(Math.max(0, count));
}
