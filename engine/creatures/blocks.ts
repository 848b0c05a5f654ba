import { isOfAbilities } from './abilities';
import { endsSentence, type Line } from './lines';
import { isTitle, labelled, SECTION, TO_HIT } from './parts';
import { nameOnLine } from './recognise';

// Where each creature begins. Its armour class or its hit points give it away, and its name is sought above them.

export interface Passage {
  name: string;
  lines: Line[];
  /** What stood above the first creature's name. */
  before: Line[];
}

const SIZE = '(?:tiny|small|medium|large|huge|gargantuan)';
/** "Large dragon, chaotic evil", and not a wrapped "Large or smaller creature". */
const KIND = new RegExp(`^${SIZE}(?:$|,? (?!or (?:small|larg)er|creatures?\\b|objects?\\b|size))`, 'i');
export const isKind = (text: string) => KIND.test(text) && text.length < 160 && !/[.:](?: |$)/.test(text);

/** Pathfinder's, which follows the name. */
export const LEVEL = /(?:^| ?)(?:Creature|CREATURE) ?-?\d{1,2}$/;

const FARTHEST = 40;

const isOfHead = (text: string) => labelled(text) !== undefined || isOfAbilities(text);

function isName({ text, heading, apart }: Line): boolean {
  if (text.length > 80 || SECTION.test(text) || isOfHead(text)) return false;
  if (heading) return true;
  const words = text.replace(/ ?\([^()]*\)$|:$/, '');
  return !/[.:;!?](?: |$)|,$/.test(words) && (isTitle(words) || (apart && words.split(' ').length < 5));
}

const isMarked = (line: Line) => (line.heading || !/\p{Ll}/u.test(line.text)) && isName(line);

function vitalsOf({ text }: Line, next: Line | undefined): string[] {
  if (nameOnLine(text) !== undefined) return ['ac', 'hp'];
  const { label, text: value } = labelled(text) ?? {};
  return (label === 'ac' || label === 'hp') && /^[(d\d]/.test(value || (next?.text ?? '')) ? [label] : [];
}

/** The line goes on with a bracket that was opened above it, as a web's "(AC 10; HP 5)" does. */
export function isInBrackets(lines: readonly Line[], at: number): boolean {
  const textOf = (some: Line[]) => some.map(({ text }) => text).join(' ');
  if (lines[at]?.apart) return false;
  const above = textOf(lines.slice(Math.max(0, at - 3), at));
  return above.lastIndexOf('(') > above.lastIndexOf(')') && /^[^()]*\)/.test(textOf(lines.slice(at, at + 10)));
}

/** The nearest line above `at` and below `floor` that passes, or −1. */
function nearest(lines: readonly Line[], at: number, floor: number, passes: (line: Line, at: number) => boolean) {
  for (let above = at - 1; above > floor; above--) if (passes(lines[above] as Line, above)) return above;
  return -1;
}

interface Start {
  at: number;
  name: string;
  /** How many lines hold nothing but the name. */
  skip: number;
  /** Its size or its level is printed, so it is no line of numbers within another creature's words. */
  isWhole?: boolean;
}

function startByTitle(lines: readonly Line[], at: number, last: number): Start | undefined {
  const textAt = (place: number) => lines[place]?.text ?? '';
  const floor = Math.max(last, at - FARTHEST * 2);
  const level = nearest(lines, at, floor, ({ text }) => text.length < 120 && LEVEL.test(text));
  if (level >= 0) {
    const name = textAt(level).replace(LEVEL, '');
    return name || level - 1 <= last
      ? { at: level, name, skip: 0, isWhole: true }
      : { at: level - 1, name: textAt(level - 1), skip: 1, isWhole: true };
  }
  const isAction = (text: string) => SECTION.test(text) || TO_HIT.test(text) || /[a-z]{3}\.$/.test(text.slice(-4));
  let kind = nearest(lines, at, Math.max(last, at - FARTHEST), ({ text }) => isKind(text) || isAction(text));
  if (!isKind(textAt(kind)) || lines[kind]?.heading) return undefined;
  if (isKind(textAt(kind - 1)) && / (?:of|or)$/i.test(textAt(kind - 1))) kind -= 1;
  const above = nearest(lines, kind, last, ({ text }) => !/^\d+$/.test(text) && !labelled(text)?.text.match(/^\d/));
  // A description may lie between a heading and its stat block.
  const isTold = !lines[above]?.heading && !isTitle(textAt(above)) && /[.:](?: |$)/.test(textAt(above));
  const named = isTold ? nearest(lines, above, floor, isMarked) : above;
  if (named < 0) return { at: kind, name: '', skip: 0, isWhole: true };
  const isWrapped = named - 1 > last && / of$| the$|,$/i.test(textAt(named - 1)) && isTitle(`${textAt(named - 1)} A`);
  return isWrapped
    ? { at: named - 1, name: `${textAt(named - 1)} ${textAt(named)}`, skip: 2, isWhole: true }
    : { at: named, name: textAt(named), skip: 1, isWhole: true };
}

/** The first of the labelled lines that lead down to `at`, some of which may be wrapped. */
function topOf(lines: readonly Line[], at: number, last: number): number {
  let top = at;
  for (let above = at - 1; above > Math.max(last, at - FARTHEST) && top - above < 5; above--) {
    const line = lines[above] as Line;
    const isListed = /[,;]$| \p{Ll}+$/u.test(lines[above - 1]?.text.slice(-20) ?? '') && !line.apart;
    if (isOfHead(line.text)) top = above;
    else if ((isName(line) && !isListed) || /[a-z]{3}\.$/.test(line.text.slice(-4))) break;
  }
  return top;
}

/** Of a creature with no size or level. `open` is the one whose lines these would otherwise be. */
function startByName(lines: readonly Line[], at: number, last: number, open: Start | undefined): Start | undefined {
  const line = lines[at] as Line;
  const own = nameOnLine(line.text);
  const isFresh = (place: number) =>
    !open || lines[place]?.apart || endsSentence(lines[place - 1]?.text ?? '') || !open.isWhole;
  if (own) return isFresh(at) && !(open?.isWhole && !line.apart) ? { at, name: own, skip: 0 } : undefined;
  // Within a whole stat block, one number alone is a hydra's head or a variant's armour.
  const near = lines
    .slice(at, open?.isWhole ? at + 6 : at)
    .flatMap((each, place) => vitalsOf(each, lines[at + place + 1]));
  if (open?.isWhole && new Set(near.slice(0, 2)).size < 2) return undefined;
  const top = topOf(lines, at, last);
  const floor = Math.max(last, top - (open ? 5 : FARTHEST));

  const marked = nearest(lines, top, floor, isMarked);
  const named = marked >= 0 ? marked : nearest(lines, top, open ? Math.max(last, top - 3) : floor, isName);
  if (named >= 0 && isFresh(named)) return { at: named, name: lines[named]?.text ?? '', skip: 1 };
  const isAlone = !open || lines[top]?.apart || (own === undefined ? open.isWhole : last === at - 1);
  return isAlone ? { at: top, name: '', skip: 0 } : undefined;
}

export function passagesOf(lines: readonly Line[]): Passage[] {
  const starts: Start[] = [];
  let seen: string[] = [];
  let last = -1;
  for (const [at, line] of lines.entries()) {
    const vitals = vitalsOf(line, lines[at + 1]);
    if (vitals.length === 0 || isInBrackets(lines, at)) continue;
    const open = starts.at(-1);
    const isAnother = !open || vitals.some((vital) => seen.includes(vital));
    const start = startByTitle(lines, at, last) ?? (isAnother ? startByName(lines, at, last, open) : undefined);
    if (start) starts.push(start);
    if (start || !isAnother) last = at;
    seen = start ? vitals : [...new Set([...seen, ...vitals])];
  }
  return starts.map(({ at, name, skip }, place) => ({
    name: name.replace(/^name: |:$/gi, ''),
    lines: lines.slice(at + skip, starts[place + 1]?.at),
    before: place === 0 ? lines.slice(0, at) : [],
  }));
}
