import { COMMON_SIDES, readTitle } from '../../../tables/die';
import { sum } from '../../../values';
import {
  BULLET,
  bodyOf,
  ENDS_SENTENCE,
  filledIn,
  ITEM,
  isGroup,
  linesOf,
  marked,
  numbered,
  runIn,
  type Section,
  sectionsOf,
  wordsIn,
} from './sections';

const TABLE_FORMAT = /^\s*(?:\{|\[(?!\[?\p{L})|!import-table|```|<t)/u;
const CELLS = /^[^,;]*[,;]\S/;

const size = (lines: readonly string[]) => sum(lines.map((line) => line.length));
const isSentence = (line: string) => !ITEM.test(line) && (ENDS_SENTENCE.test(line) || wordsIn(line) > 9);
/** A list of rumours is sentences too, but it has as many lines as a die has faces, or more than a card would. */
const isList = ({ length }: readonly string[]) => length > 7 || (length > 3 && COMMON_SIDES.includes(length));

/** A PDF breaks a paragraph into lines, of which few end a sentence. */
function unwrapped(lines: readonly string[]): readonly string[] {
  if (!ENDS_SENTENCE.test(lines.at(-1) ?? '') || !lines.some((line) => /^\p{Ll}/u.test(line))) return lines;
  const goesOn = (line: string) => line.length > 30 && !ITEM.test(line) && !ENDS_SENTENCE.test(line);
  return lines
    .map((line) => line + (goesOn(line) ? ' ' : '\n'))
    .join('')
    .trimEnd()
    .split('\n');
}

/** The rooms of a map's key, or the people under "NPCs". */
function holdsNames(section: Section): boolean {
  const name = section.heading?.name ?? '';
  const { by } = sectionsOf(bodyOf(section), name);
  return by === numbered || (by !== undefined && isGroup(name));
}

/** Whether pasted lines are prep and not tables. Either sheet offers the other reading. */
export function isProse(whole: string): boolean {
  const text = whole.slice(0, 50_000);
  if (TABLE_FORMAT.test(text)) return false;
  const { sections, by } = sectionsOf(linesOf(text));
  const bodies = sections.map((section) => bodyOf(section).flatMap(({ source }) => (source.trim() ? source : [])));
  const lines = bodies.flat();
  const rows = lines.filter((line) => ITEM.test(line) && !BULLET.test(line));

  const namesDice =
    sections.filter(({ heading }) => heading && readTitle(heading.name).die).length * 2 >= sections.length;
  if (by === numbered) return !readTitle(lines[0] ?? '').die;
  if (by === filledIn) return true;
  if (!namesDice && sections.some(holdsNames)) return true;
  const isSheet = lines.length > 1 && lines.filter((line) => CELLS.test(line)).length * 2 > lines.length;
  const isOneTable = by !== marked && sections.length < 3 && rows.length > 1 && rows.length * 5 > lines.length;
  if (namesDice || isSheet || isOneTable || size(rows) * 2 > size(lines)) return false;

  const hasSentences = size(bodies.flatMap(unwrapped).filter(isSentence)) * 3 > size(lines);
  const hasFewLists = bodies.map(unwrapped).filter(isList).length * 2 < bodies.filter((body) => body.length > 0).length;
  if (by === marked) return hasSentences || (sections.length > 1 && hasFewLists);
  if (sections.length > 1 && by !== runIn) return hasSentences && hasFewLists;
  return hasSentences && isRunningText(text, lines, by !== undefined);
}

/** Sentences with no headings to part them are prose if they are few, wrapped or long. */
function isRunningText(text: string, lines: readonly string[], isNamed: boolean): boolean {
  const isFew = lines.length < 4 && (isNamed || size(lines) > 60 * lines.length);
  const isWrapped =
    lines.filter((line) => /^\p{Ll}/u.test(line)).length * 3 > lines.length && /[.!?] \p{Lu}/u.test(text);
  const paragraphs = lines.filter((line) => isSentence(line) && /[.!?]["”]? \p{Lu}/u.test(line) && line.length > 120);
  return isFew || isWrapped || (!isList(lines) && paragraphs.length * 2 >= lines.length);
}
