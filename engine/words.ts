// Made once: `toLocaleString` builds a new format at every call.
const NUMBERS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 4 });

/** With a true minus sign, which screen readers say and hyphens are not. */
export function numeral(value: number): string {
  // Most numbers are small and whole, and need none of the format's work.
  if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  return NUMBERS.format(value).replace('-', '−');
}

/** A whole number as people type one: `1,200`, `−5`. In `1,5` and `1.500` the mark means one thing here and another there. */
export function wholeNumberIn(typed: string): number | undefined {
  const text = withPlainSigns(typed).trim();
  return /^[-+]?(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)$/.test(text) ? Number(text.replaceAll(',', '')) : undefined;
}

/** Print's dashes and an East Asian keyboard's digits and signs, as a plain keyboard has them. */
export function withPlainSigns(text: string): string {
  return text.replace(/[０-９＋－＝]/g, (wide) => wide.normalize('NFKC')).replace(/[−–—]/g, '-');
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${numeral(value)}`;
}

/** Below the smallest real risk in any game: White Iron's 600 iron fails one winter in 6 × 10¹². */
const ROUNDING_ERROR = 1e-14;

/** Never rounds a real chance to "0%" or a real risk to "100%". */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > ROUNDING_ERROR) return '<1%';
  if (whole === 100 && chance < 1 - ROUNDING_ERROR) return '>99%';
  return `${whole}%`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** "Ana, Ben, Cy and 4 more". */
export function listedFew(items: readonly string[], most = 3): string {
  return listed(items.length > most ? [...items.slice(0, most), `${numeral(items.length - most)} more`] : items);
}

export function changed(label: string, before: number | string, after: number | string): string {
  const shown = (value: number | string) => (typeof value === 'number' ? numeral(value) : value || '(none)');
  return `${label} ${shown(before)} → ${shown(after)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** For matching what people type: no letter case, no accents, and the quotation marks of a keyboard. */
export function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"').toLowerCase();
}

const PLURALS: [ending: RegExp, singular: string][] = [
  [/'?s$/, ''],
  [/es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/men$/, 'man'],
  [/ice$/, 'ouse'],
  [/(?<=..)i$/, 'us'],
  [/(?<=..)i$/, 'o'],
  [/ae$/, 'a'],
  [/pes$/, 'ps'],
  [/geese$/, 'goose'],
  [/(?<=child)ren$|(?<=ox)en$/, ''],
];

/** All that a word in lower case could be the plural of, whether or not those are words. */
export function singularsOf(word: string): string[] {
  return PLURALS.flatMap(([ending, singular]) => (ending.test(word) ? word.replace(ending, singular) : []));
}
