import { kindLabelled } from './guess-kind';

interface Section {
  /** Absent for what comes before the first heading. */
  heading?: Heading;
  lines: string[];
}
interface Heading {
  name: string;
  level: number;
  /** The rest of its line, after "Name:". */
  rest?: string;
}
type HeadingReader = (line: string, before: string, after: string) => Heading | undefined;

export const ITEM = /^\s*(?:[-*+•]\s|\d{1,3}(?:\s?[-–—]\s?\d{1,3})?[.):+]?\s|\|)|\S\t/;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
export const ENDS_SENTENCE = /[.!?…。！？]["'”’)*_]*\s*$/;
export const wordsIn = (line: string) => line.trim().split(/\s+/).length;

export const marked: HeadingReader = (line, before, after) => {
  const [, hashes, name] = /^ {0,3}(#{1,6})\s+(\S.*)/.exec(line) ?? [];
  if (hashes && name) return { name: name.trimEnd().replace(/ #+$/, ''), level: hashes.length };
  if (!line.trim() || before.trim() || !UNDERLINE.test(after) || ENDS_SENTENCE.test(line)) return undefined;
  return { name: line, level: after.startsWith('=') ? 1 : 2 };
};
const bold: HeadingReader = (line) => (/^\*\*[^*]+\*\*:?\s*$/.test(line) ? { name: line, level: 1 } : undefined);
/** As a word processor's page is pasted: a short line by itself, after a gap or a finished sentence. */
const plain: HeadingReader = (line, before) => {
  const isShort = /^\s*[^\s\p{Ll}]/u.test(line) && line.length <= 70 && wordsIn(line) <= 9;
  const isSet = !before.trim() || ENDS_SENTENCE.test(before) || ITEM.test(before) || isGroup(before);
  const isQuestion = !before.trim() && line.trimEnd().endsWith('?');
  const reads = isQuestion || !/[.!?…。！？,;]["'”’)]*\s*$|: \S/.test(line);
  return isShort && isSet && reads && !ITEM.test(line) && !UNDERLINE.test(line)
    ? { name: line, level: isGroup(line) ? 1 : 2 }
    : undefined;
};
export const runIn: HeadingReader = (line) => {
  const [, name, rest] = /^((?:\*\*)?\p{Lu}[^:.!?]{1,40}?)(?::\*\*|\*\*:?|:| [–—-]) (\S.*)/u.exec(line) ?? [];
  return name ? { name, rest, level: 1 } : undefined;
};

export const isGroup = (name: string) =>
  wordsIn(name) <= 2 && /(?:s|people|cast)\W*$/i.test(name) && kindLabelled(name) !== undefined;

function cut(lines: readonly string[], read: HeadingReader): Section[] {
  const sections: Section[] = [{ lines: [] }];
  let [fenced, underlined] = [false, -1];
  for (const [at, line] of lines.entries()) {
    if (/^\s*(?:```|~~~)/.test(line)) fenced = !fenced;
    const heading = fenced || line.length > 20_000 ? undefined : read(line, lines[at - 1] ?? '', lines[at + 1] ?? '');
    if (heading) {
      sections.push({ heading, lines: heading.rest ? [heading.rest] : [] });
      underlined = at + 1;
    } else if (at !== underlined || !UNDERLINE.test(line)) sections.at(-1)?.lines.push(line);
  }
  return sections.filter(({ heading, lines }) => heading || lines.some((line) => line.trim()));
}

/** By the plainest kind of heading that the text has. */
export function sectionsOf(text: string): { sections: Section[]; by?: HeadingReader } {
  const lines = text.split(/\r\n?|\n/);
  const ways = [marked, bold, plain, runIn].map((by) => ({ by, sections: cut(lines, by) }));
  const having = (least: number) =>
    ways.find(({ sections }) => sections.filter(({ heading }) => heading).length >= least);
  return (
    (ways[0]?.sections.some(({ heading }) => heading) ? ways[0] : having(2)) ?? having(1) ?? { sections: [{ lines }] }
  );
}
