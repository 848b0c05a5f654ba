import { Refusal } from '../../result';
import { capitalised } from '../../words';
import { GARBLED } from '../garbled';
import { LIMITS, tooMuch } from '../table';

function refuseOver(isOver: boolean, most: string, code = 'too-large'): void {
  if (isOver) throw new Refusal(code, tooMuch(most));
}

export const requireSize = (bytes: number) => refuseOver(bytes > LIMITS.bytes, '20 MB');
export const requireRowCount = (rows: number) => refuseOver(rows > LIMITS.rows, '100,000 rows', 'too-many-rows');
export const requireColumns = (columns: number) => refuseOver(columns > 500, '500 columns');

export function requireShortRow(text: string, which: string): void {
  if (text.length <= LIMITS.rowText) return;
  throw new Refusal('row-too-long', `${which} is longer than 20,000 characters. Shorten it.`);
}

/** Browsers are slow to refuse endless nesting. */
export function requireShallow(text: string): void {
  const position = text.search(/(?:[[{]\s{0,9}){500}/);
  if (position >= 0) throw new Refusal('too-deep', `Line ${lineAt(text, position)} is nested too deeply to read.`);
}

export const lineAt = (text: string, position: number) => text.slice(0, position).split('\n').length;

/** The text with one kind of line end and one spelling of each accent. Refuses what is too large or garbled. */
export function readable(raw: string): string {
  requireSize(raw.length);
  if (raw.length * 3 > LIMITS.bytes) requireSize(new TextEncoder().encode(raw).length);
  const text = raw.replace(/\r{1,3}\n|[\r\u2028\u2029]/g, '\n').replace(/[\uFEFF\u200B\u00AD]/g, '');
  for (const [sign, cause] of GARBLED) {
    const found = sign.exec(text);
    if (found) throw new Refusal('garbled', `The text is garbled at line ${lineAt(text, found.index)}: ${cause}`);
  }
  return text.normalize('NFC');
}

/** Counts before any parsing, so that the refusal is quick. Headings and wrapped lines get some slack. */
export function requireModestLines(text: string): void {
  requireShallow(text);
  let [filled, numbered, cells] = [0, 0, 0];
  for (const { 0: start, index } of text.matchAll(/\S[^\n]*/g)) {
    if (start.length > LIMITS.rowText * 2) requireShortRow(start, `Line ${lineAt(text, index)}`);
    cells += start.match(/[^,;|\t][,;|\t]/g)?.length ?? 0;
    if (start.startsWith('|')) requireColumns(start.match(/[^\s\\|] *\|/g)?.length ?? 0);
    refuseOver(cells > 2e6, '2,000,000 cells');
    // Spreadsheets can save a million rows that hold only separators.
    if (/[^\s,;]/.test(start)) filled += 1;
    if (/^[\s|*"]{0,8}\d+(?![\dd])|^!import-table-item|^[-*] /.test(start)) numbered += 1;
    requireRowCount(Math.max(numbered / 1.05, filled / 4));
  }
  if (numbered === 0) requireRowCount(filled / 1.2);
}

/** `bog_hag.md` gives the title "Bog hag", which names what its file leaves unnamed. */
export function fileNameParts(fileName: string | undefined): { title: string; extension: string } {
  const [, stem = '', extension = ''] = /([^\\/]*?)(?:\.(\w{1,8}))?$/.exec((fileName ?? '').slice(-300)) ?? [];
  return { title: capitalised(stem.replace(/[-_]+/g, ' ').trim()), extension: extension.toLowerCase() };
}
