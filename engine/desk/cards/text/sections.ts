// Where pasted prep has its headings. Markdown's own come from its tree. Most prep has none, and sets a name in bold, on
// a line of its own, after a number or before a colon, so those are read from the lines of its paragraphs and lists.
import { readInline, readMarkdown } from '../../../markdown/read';
import { isA, type MarkdownNode, plainText } from '../../../markdown/tree';
import { COMMON_SIDES } from '../../../tables/die';
import { kindLabelled, kindNamed } from './guess-kind';

export interface Line {
  source: string;
  /** Markdown's heading, if one begins here. */
  heading?: Heading;
  /** It is in code, a quote or a table, or it underlines a heading. */
  isTaken?: boolean;
}

export interface Heading {
  name: string;
  level: number;
  /** What its lines hold besides its name, as it was written. */
  rest?: string;
  /** Of the source, if more than one. */
  lines?: number;
}

export interface Section {
  /** Absent for what comes before the first heading. */
  heading?: Heading;
  /** All of it, with its heading. */
  lines: Line[];
}

type HeadingReader = (line: Line, before: string, after: string) => Heading | undefined;

export const ITEM = /^\s*(?:[-*+•]\s|\d{1,3}(?:\s?[-–—]\s?\d{1,3})?[.):+]?\s|\|)|\S\t/;
export const BULLET = /^\s*[-*+•]\s+/;
export const ENDS_SENTENCE = /[.!?…。！？]["'”’)*_]*\s*$/;
const LONGEST_NAME = 300;

export const wordsIn = (line: string) => line.trim().split(/\s+/).length;

const nameOf = (nodes: readonly MarkdownNode[]) => plainText(nodes).replace(/\s+/g, ' ').replace(/ ?:$/, '');
const nameIn = (source: string) => nameOf(readInline(source.trim()));

export function linesOf(text: string): Line[] {
  const lines: Line[] = text.split(/\r\n?|\n/).map((source) => ({ source }));
  for (const block of readMarkdown(text)) {
    if (typeof block === 'string' || block.type === 'paragraph' || block.type === 'list') continue;
    const own = lines.slice(...(block.lines ?? [0, 0]));
    const words = block.children.filter((node) => !isA('picture')(node) && !isA('tag')(node));
    const name = block.type === 'heading' && (nameOf(words) || nameOf(block.children));
    // Dashes under a sentence, or under several lines, were meant as a rule.
    if (block.type === 'heading' && own.length > 1 && (own.length > 2 || ENDS_SENTENCE.test(name || ''))) continue;
    for (const line of own) line.isTaken = true;
    if (!own[0] || !name || block.type !== 'heading') continue;
    const holdsMore =
      words.length < block.children.length || words.some((node) => isA('webLink')(node) || isA('comment')(node));
    own[0].heading = { name, level: block.level, lines: own.length, rest: holdsMore ? own[0].source : undefined };
  }
  return lines;
}

export const marked: HeadingReader = ({ heading }) => heading;

/** A heading such as "NPCs", under which the names stand. */
export const isGroup = (name: string) =>
  wordsIn(name) <= 3 && /(?:s|people|cast)\W*$/i.test(name) && kindLabelled(name) !== undefined;

const bold: HeadingReader = ({ source }) => {
  if (source.length > LONGEST_NAME || !/^\s*[*_]/.test(source)) return undefined;
  const [first, ...others] = readInline(source.trim());
  const isWhole =
    (isA('strong')(first) || (isA('em')(first) && first.children.every(isA('strong')))) && !nameOf(others);
  const name = isWhole && nameOf([first]);
  return name && !isNumbers(name) ? { name, level: isGroup(name) ? 1 : 2 } : undefined;
};

/** A creature's numbers, such as `AC 12, HP 22`, but not `Room 12` or `B2 The well`. */
const isNumbers = (text: string) =>
  /\b(?:AC|HP|HD|CR|DC|XP|STR|DEX|[Ss]peed|[Hh]p|[Aa]rmou?r)\b:? ?[-+]?\d|\d ?(?:HP|hp|gp|XP)\b|\d[,;] .*\d|\dd\d/.test(
    text,
  );

/** As a word processor's page is pasted: a short line by itself, after a gap or a finished sentence. */
const plain: HeadingReader = ({ source }, before, after) => {
  // A PDF breaks its sentences into lines, of which any may look like a long name.
  const mayBeWrapped = before.trim() && after.trim() && / \p{Ll}{4}/u.test(source);
  const isShort = /^\s*[^\s\p{Ll}]/u.test(source) && source.length <= 70 && wordsIn(source) <= (mayBeWrapped ? 5 : 9);
  if (!isShort || ITEM.test(source) || isNumbers(source)) return undefined;
  const isSet =
    !before.trim() || ENDS_SENTENCE.test(before) || ITEM.test(before) || isGroup(before) || isNumbers(before);
  const isQuestion = !before.trim() && source.trimEnd().endsWith('?');
  const name = nameIn(source);
  const reads = isQuestion || !/[.!?…。！？,;]["'”’)]*$|: \S/.test(name);
  return isSet && reads && /\p{L}/u.test(name) ? { name, level: isGroup(name) ? 1 : 2 } : undefined;
};

const RUN_IN =
  /^(?:(\*\*|__)(\p{Lu}[^*_]{1,60}?)\1(?:[:,]| \\?[–—-])?|((?:(?:Dr|Mrs?|Ms|St|Lt|Sgt|Capt|Prof)\. )?\p{Lu}[^:.!?*]{1,40}?)(?::| \\?[–—-])) +(\S.*)/u;

export const runIn: HeadingReader = ({ source }) => {
  const [, , bolded, bare, rest] = RUN_IN.exec(source) ?? [];
  const name = rest && nameIn(bolded ?? bare ?? '').replace(/\.$/, '');
  return name && !isNumbers(`${name} ${rest.slice(0, 1)}`) ? { name, rest, level: 2 } : undefined;
};

/** As a form or a generator writes it: `Name: Gellan`. */
export const filledIn: HeadingReader = (...place) => {
  const { name, rest = '' } = runIn(...place) ?? {};
  return name === 'Name' ? { name: nameIn(rest), level: 2 } : undefined;
};

/** Under "NPCs", a list's items may each begin with a name, or be one with a list under it. */
const listed: HeadingReader = ({ source }, before, after) => {
  if (!/^[-*+•]/.test(source)) return undefined;
  const item = { source: source.replace(BULLET, '') };
  return runIn(item, before, after) ?? (/^\s+[-*+•]/.test(after) ? plain(item, '', '') : undefined);
};

const NUMBER = /^(\*\*)?((?:Room |Area )?[A-Z]?\d{1,3}[a-z]?)\\?[.):] +(\S.*)/;
const NAMED_IN_A_SENTENCE = /^(\p{Lu}[^:.!?]{1,40})\. +(\S.*)/u;

/** A room of a map's key: its number and its name, and then what is there, on that line or the next. */
export const numbered: HeadingReader = ({ source }, before, after) => {
  const [, stars = '', number, text] = NUMBER.exec(source) ?? [];
  if (!text) return undefined;
  const line = { source: stars + text };
  const [, name = '', rest] = NAMED_IN_A_SENTENCE.exec(text) ?? [];
  const isName = rest && wordsIn(name) <= 4 && !/\b(?:is|are|was|were|has|have)\b/.test(name);
  const alone = NUMBER.test(after) ? undefined : (bold(line, '', '') ?? plain(line, '', ''));
  const heading = alone ?? runIn(line, before, after) ?? (isName ? { name: nameIn(name), rest } : undefined);
  return heading && { ...heading, name: `${number}. ${heading.name}`, level: 2 };
};

function cut(lines: readonly Line[], read: HeadingReader): Section[] {
  const sections: Section[] = [{ lines: [] }];
  for (const [at, line] of lines.entries()) {
    const isFree = read === marked || (!line.isTaken && line.source.length < 20_000);
    const heading = isFree ? read(line, lines[at - 1]?.source ?? '', lines[at + 1]?.source ?? '') : undefined;
    if (heading) sections.push({ heading, lines: [] });
    sections.at(-1)?.lines.push(line);
  }
  return sections.filter(({ heading, lines }) => heading || lines.some(({ source }) => source.trim()));
}

/** What stands under its heading. */
export function bodyOf({ heading, lines }: Section): Line[] {
  if (!heading) return lines;
  return [...(heading.rest ? [{ source: heading.rest, isTaken: true }] : []), ...lines.slice(heading.lines ?? 1)];
}

const headed = (sections: readonly Section[]) => sections.filter(({ heading }) => heading);

/** A random table's rows may have names too, but they are a line each, and short, and seldom name places. */
function isKey(sections: readonly Section[], lines: readonly Line[]): boolean {
  const rooms = headed(sections);
  const texts = rooms.map((room) =>
    bodyOf(room)
      .map(({ source }) => source)
      .join(' ')
      .trim(),
  );
  const areDescribed = texts.filter((text) => ENDS_SENTENCE.test(text) || wordsIn(text) > 9).length * 2 > rooms.length;
  const places = rooms.filter(({ heading }) => !heading?.rest || kindNamed(heading.name) === 'place');
  const areMost = rooms.length * 1.5 > lines.filter(({ source }) => NUMBER.test(source)).length;
  const areLong = texts.join('').length > rooms.length * 80;
  const fitsDie =
    COMMON_SIDES.includes(rooms.length) &&
    rooms.every(({ lines }) => lines.filter(({ source }) => source.trim()).length === 1);
  const arePlaces = fitsDie ? places.length * 2 > rooms.length : areLong || places.length * 3 >= rooms.length;
  return rooms.length > 1 && areDescribed && areMost && arePlaces;
}

/** By the plainest kind of heading that the lines have. `within` is the heading that they stand under. */
export function sectionsOf(lines: readonly Line[], within?: string): { sections: Section[]; by?: HeadingReader } {
  const readers = [marked, numbered, bold, filledIn, ...(within === undefined ? [plain] : []), runIn];
  if (within && isGroup(within)) readers.push(listed);
  const ways = readers
    .map((by) => ({ by, sections: cut(lines, by) }))
    .filter(({ by, sections }) => by !== numbered || isKey(sections, lines));
  const having = (least: number) =>
    ways.find(({ by, sections }) => headed(sections).length >= (by === marked ? 1 : least));
  return having(2) ?? (within === undefined ? having(1) : undefined) ?? { sections: [{ lines: [...lines] }] };
}
