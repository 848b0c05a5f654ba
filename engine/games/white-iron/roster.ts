import { type Failure, refuse } from '../../result';
import { present } from '../../values';
import { capitalised } from '../../words';
import type { Turn } from '../turn';
import { isCalling } from './callings';
import type { NewNpc } from './setup';
import { PARAGRAPH_LIMIT } from './state';

const LIST_MARK = /^\s*(?:[-*•]|\d+[.)])\s+/;
const COLUMN_MARK = /[\t;|]/;
const NAME_END = /[,:] ?| [-–—] |(?<!\b(?:Mrs?|Ms|Dr|St|\p{Lu}))\. | (?=\()/u;
/** Up to three words, of which the first and the last are not in lower case: "Gorm the Old". */
const NAME = /^[^\p{Ll}\s(]\S*(?: (?:\S+ )?[^\p{Ll}\s(]\S*)?$/u;
/** The name that a sentence opens with. */
const SUBJECT = /^(?!(?:The|An?|My|Our|Old) \p{Ll})\p{Lu}\S*(?: (?:the )?\p{Lu}\S*){0,3}(?= \p{Ll})/u;
const ONE_WORD = /^\S+$/;

export const named = (name: string, description = ''): NewNpc => ({ name, description, tie: '', wish: '' });

const linesOf = (text: string) => text.split(/[\r\n]+/).flatMap((line) => line.replace(LIST_MARK, '').trim() || []);
/** What comes between two names, unless it is in brackets. */
export const LIST_BREAK = /(?:[,;]| and | & )(?![^(]*\))/;
const itemsOf = (line: string) => line.split(LIST_BREAK).flatMap((item) => item.trim() || []);
const SUFFIX = /^(?:[JS]n?r\.?|II|III|IV|the \p{Lu}\S*)$/u;

/** A line's items, with each name followed by whatever says who they are: "Tom, Blacksmith, Mara, Baker" is two. */
function groupsOf(line: string): string[][] {
  const groups: string[][] = [];
  for (const item of itemsOf(line)) {
    const last = groups.at(-1);
    if (last?.length === 1 && SUFFIX.test(item)) last[0] += `, ${item}`;
    else if (last && isCalling(item) && !isCalling(present(last[0]))) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

function readPerson(line: string): NewNpc {
  const end = NAME_END.exec(line);
  const column = line.search(COLUMN_MARK);
  if (column < 0 || (end && end.index < column)) {
    const name = line.slice(0, end?.index).trim();
    const subject = NAME.test(name) ? undefined : SUBJECT.exec(name)?.[0];
    return subject ? named(subject, line) : named(name, end ? line.slice(end.index + end[0].length).trim() : '');
  }
  const [name = '', description = '', tie = '', ...wish] = line.split(COLUMN_MARK).map((part) => part.trim());
  return { name, description, tie, wish: wish.join('; ') };
}

/** Undefined unless the line holds nothing but names, and the callings after them. */
function namesOn(line: string): string[][] | undefined {
  const groups = /[\t;|:]|\. | [-–—] /.test(line) ? [] : groupsOf(line);
  const form = /^\p{Ll}/u.test(line) ? ONE_WORD : NAME;
  return groups.length > 0 && groups.every(([name = '']) => form.test(name.replace(/,.*/, ''))) ? groups : undefined;
}

/** One NPC a line: a name and then a paragraph, or "name; description; tie; wish". A line of nothing but names gives each. */
export function readPeople(text: string): NewNpc[] {
  const lines = linesOf(text).map((line) => ({ line, groups: namesOn(line) }));
  // In a list that has "Tom, Blacksmith", a line "Mara, Eel Tickler" is of the same form.
  const givesCallings = lines.some(({ groups }) => groups?.length === 1 && /^\p{Lu}/u.test(groups[0]?.[1] ?? ''));
  return lines
    .flatMap(({ line, groups }) => {
      const isOne = groups?.length === 1 ? groups[0]?.length !== 1 : givesCallings && /^[^,]+,[^,]+$/.test(line);
      if (!groups || isOne) return readPerson(line);
      return groups.map(([name = '', ...callings]) => named(name, callings.join(', ')));
    })
    .filter(({ name }) => name !== '');
}

/** Names, with commas or lines between. A character has no description, so a calling stays in the name. */
export function readNames(text: string): string[] {
  return linesOf(text).flatMap((line) => groupsOf(line).map((group) => group.join(', ')));
}

export function paragraphOf({ description, tie, wish }: Pick<NewNpc, 'description' | 'tie' | 'wish'>): string {
  return [description, tie, wish && `Wish: ${wish}`]
    .flatMap((part) => (part ? capitalised(/[.!?…)”]$/.test(part) ? part : `${part}.`) : []))
    .join(' ');
}

/** The host's own text is held only to the board's budget. */
export function checkParagraph({ actor }: Turn, ...texts: string[]): Failure | undefined {
  if (actor === undefined || texts.every((text) => text.length <= PARAGRAPH_LIMIT)) return undefined;
  return refuse('too-long', `Keep it to a short paragraph, of ${PARAGRAPH_LIMIT} characters at most.`);
}
