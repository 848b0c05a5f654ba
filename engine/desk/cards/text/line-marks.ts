// A card remembers its file's text as a short mark for each line. That is enough to tell which lines have changed since,
// here or in the file, without a second copy of the notebook.
import { diffArrays } from 'diff';
import { bothTexts, linesOf, merged } from '../../../model/edit';
import { hashOf } from '../../../values';

const BLANK = ' ';
const MARKS = /[ ]|.{6}/g;
/** Begins a mark of a whole text, for one whose lines are so short that their marks would be nearly as long. */
const WHOLE = '=';
/** Comparing takes time by the square of the lines that differ. Past this, all between the first and last change is one. */
const MOST_CHANGES = 1000;

/** One bit short of its hash, so that it has six digits at most. */
const markOf = (line: string) => (line === '' ? BLANK : (hashOf(line) >>> 1).toString(36).padStart(6, '0'));

export function marksOf(text: string): string {
  const marks = linesOf(text).map(markOf).join('');
  return marks.length > Math.max(1000, text.length / 2) ? WHOLE + markOf(text.trimEnd()) : marks;
}

/** The lines that were marked, from among those of `texts`. One that none of them has any more is given as its mark. */
export function recalled(marks: string, ...texts: string[]): string[] {
  if (marks.startsWith(WHOLE)) return [];
  const lines = new Map(texts.flatMap(linesOf).map((line) => [markOf(line), line]));
  return (marks.match(MARKS) ?? []).map((mark) => (mark === BLANK ? '' : (lines.get(mark) ?? `\0${mark}`)));
}

/** For each line of `was` that stays, its place in `lines`. */
function placesIn(lines: string[], was: string[]): Map<number, number> {
  const places = new Map<number, number>();
  let before = 0;
  let after = 0;
  for (const { added, removed, count } of diffArrays(was, lines, { maxEditLength: MOST_CHANGES }) ?? []) {
    if (!added && !removed) for (let line = 0; line < count; line++) places.set(before + line, after + line);
    if (!added) before += count;
    if (!removed) after += count;
  }
  return places;
}

/** A line that may begin or end what is kept from the players. */
const HIDING_MARK = /\[!|%%|```|<[!/a-z]/i;

/** Two writers may each add the same rule, header or numbers, but hardly the same sentence. */
const isSentence = (line: string) => !/\||\[!/.test(line) && (line.match(/\p{L}{2,}/gu)?.length ?? 0) > 2;

/** One stretch between lines that neither has changed. Where the changes touch, it has both. */
function mergedStretch(was: string[], mine: string[], theirs: string[]): string[] {
  const old = new Set(was);
  const own = new Set(mine);
  const other = new Set(theirs);
  const isNew = (line: string) => line && !old.has(line);
  const shared = theirs.filter((line) => isNew(line) && own.has(line));
  const mayHide = theirs.some((line) => HIDING_MARK.test(line));
  const undeleted = theirs.filter((line) => mayHide || !line || own.has(line) || !old.has(line));
  // A file that was exported from here holds my new lines already, or some of them.
  if (shared.length > 0 && mine.filter(isNew).every((line) => other.has(line))) return undeleted;
  const isExport = shared.some(isSentence) || (shared.length > 0 && shared.length === theirs.filter(isNew).length);
  // With a last line that no note has, a stretch keeps the blank lines at its end.
  const textOf = (lines: string[]) => [...lines, '\0end'].join('\n');
  const edit = { change: { text: textOf(mine) }, was: { text: textOf(was) } };
  const { value, clashes } = merged({ text: textOf(theirs) }, edit, ['text']);
  if (!isExport && clashes.length > 0) return mine.concat(undeleted);
  return (isExport ? bothTexts(textOf(mine), textOf(undeleted)) : value.text).split('\n').slice(0, -1);
}

/**
 * What to remember of a file in place of `marks`. The lines that were written here are left out, since an export has
 * them and the vault's own file, which never had them, must not seem to have lost them.
 */
export function marksAfter(marks: string, mine: string, theirs: string): string {
  if (marks.startsWith(WHOLE)) return marksOf(theirs);
  const old = new Set(recalled(marks, mine));
  const lines = linesOf(theirs);
  const inMine = placesIn(linesOf(mine), lines);
  const ofFile = lines.filter((line, place) => !line || old.has(line) || !inMine.has(place));
  // A paragraph that is left out takes its gap along.
  return marksOf(ofFile.length < lines.length ? ofFile.join('\n').replace(/\n{3,}/g, '\n\n') : theirs);
}

/** A text with the changes that were made to it here, and those that were made in its file, since it had these marks. */
export function withBothChanges(marks: string, mine: string, theirs: string): string {
  if (marksOf(theirs) === marks || mine.trimEnd() === theirs.trimEnd()) return mine;
  if (marksOf(mine) === marks) return theirs;
  const was = recalled(marks, theirs, mine);
  const own = linesOf(mine);
  const other = linesOf(theirs);
  const inOwn = placesIn(own, was).set(was.length, own.length);
  const inOther = placesIn(other, was).set(was.length, other.length);
  const stretches: string[][] = [];
  let from = { was: 0, own: 0, other: 0 };
  for (const [place, ownPlace] of inOwn) {
    const otherPlace = inOther.get(place);
    if (otherPlace === undefined) continue;
    stretches.push(
      mergedStretch(was.slice(from.was, place), own.slice(from.own, ownPlace), other.slice(from.other, otherPlace)),
      was.slice(place, place + 1),
    );
    from = { was: place + 1, own: ownPlace + 1, other: otherPlace + 1 };
  }
  return stretches.flat().join('\n');
}
