import { abilitiesIn, isOfAbilities } from './abilities';
import { isInBrackets, isKind, LEVEL, type Passage, passagesOf } from './blocks';
import { endsSentence, type Line, linesOf, unwrapped } from './lines';
import { BEFORE_ATTACK, entryName, GOES_ON, pathfinderName, SPELLS } from './names';
import { listsAttacks, partsOfLine } from './one-line';
import { type Block, isTitle, type Label, labelled, labelsIn, type Part, SECTION } from './parts';
import { nameBeforeNumbers, nameOnLine } from './recognise';

// A creature's lines are gathered into paragraphs, each of which is known by how it opens.

interface Paragraph {
  type: 'kind' | 'heading' | 'label' | 'abilities' | 'line' | 'entry' | 'words';
  /** An entry's. */
  name?: string;
  lines: string[];
}

/** A line, and what surrounds it. */
interface Place extends Line {
  above: string;
  below: string;
  /** It and the next few, unwrapped. */
  ahead: string;
  /** The paragraph that it would go on with. */
  open?: Paragraph;
  isInHead: boolean;
  isEnded: boolean;
  seen: ReadonlySet<Label | 'abilities'>;
  isPathfinder: boolean;
}

const STRIKE = /^(?:Melee|Ranged)(?![a-z])(?=.{0,100}[-+]\d)/;
const openLabel = ({ open }: Place) => (open?.type === 'label' ? labelled(open.lines[0] ?? '')?.label : undefined);

function isLabel({ text, lead, ahead, below, seen, isPathfinder, isInHead, isEnded }: Place): boolean {
  const found = labelled(text);
  if (!found || seen.has(found.label)) return false;
  // Prose can be wrapped just before "hit points" or "Speed".
  if (/^\p{Ll}/u.test(text) && !/^[-+\d]/.test(found.text) && !text.includes(':')) return false;
  if (!found.text && /^(?:ac|hp|speed)$/.test(found.label) && !/^\d/.test(below)) return false;
  if (isPathfinder || found.label === 'ac' || found.label === 'hp') return true;
  if (/^(?:perception|fortitude|reflex|will)$/.test(found.label) || lead?.endsWith('.')) return false;
  return isInHead || (isEnded && entryName(ahead, true) === undefined);
}

function nameAt(place: Place): string | undefined {
  const { text, lead, ahead, above, below, open, isPathfinder, isInHead, isEnded } = place;
  if (isPathfinder && STRIKE.test(ahead)) return STRIKE.exec(ahead)?.[0];
  const isBold = lead && ahead.startsWith(lead) && !/^\p{Ll}|^(?:Melee|Ranged).* Attack|Throw:?$/u.test(lead);
  if (isBold && !SPELLS.test(lead) && (!GOES_ON.test(lead) || /\w \w.*\.$/.test(lead)))
    return (!isPathfinder && entryName(`${text} ${below}`, true)) || lead.replace(/[.:]$/, '');
  // A list has no full stop, but it is known to go on by its comma.
  const start = open?.lines.slice(0, 2).join(' ').slice(0, 120) ?? '';
  const isList =
    open?.type === 'label' || SPELLS.test(start) || STRIKE.test(start) || / Spells$/.test(open?.name ?? '');
  const isFresh = isEnded || (isList ? !/(?:[,;:]| and| plus)$/.test(above.slice(-5)) : isInHead);
  if (isPathfinder && open?.type === 'kind') return undefined;
  const name = isPathfinder
    ? pathfinderName(ahead, isFresh || /, DC \d+$/.test(above.slice(-8)))
    : entryName(ahead, isFresh || /[.:]$/.test(above.slice(-1)));
  // A name may be wrapped, but then its first line could as well be the end of a list.
  const isWrapped = name !== undefined && name.replace(/ ?\(.*/, '').length > text.length;
  return !isWrapped || isEnded || open?.type === 'heading' || openLabel(place) === 'challenge' ? name : undefined;
}

/** Undefined where the line goes on with the open paragraph. */
function openingAt(place: Place): Omit<Paragraph, 'lines'> | undefined {
  const { text, heading, apart, above, below, open, seen, isPathfinder, isInHead, isEnded } = place;
  const isSection = SECTION.test(text.replace(/:$/, '')) && /^\p{Lu}/u.test(text);
  if (isSection && (isEnded || isInHead || !/^\p{Ll}/u.test(below))) return { type: 'heading' };
  if (!isPathfinder && !seen.has('hp') && nameOnLine(text) !== undefined) return { type: 'line' };
  if (isLabel(place)) return { type: 'label' };
  const awaitsValue = open?.type === 'label' && open.lines.length === 1 && labelled(above)?.text === '';
  if (awaitsValue && !heading && !place.lead) return undefined;
  if (isOfAbilities(text)) {
    if (open?.type === 'abilities') return undefined;
    const isOfSaves = openLabel(place) === 'saves' && (above.endsWith(',') || !/^str\b/i.test(text));
    const mayOpen = !seen.has('abilities') && (isInHead || isPathfinder || apart);
    if (mayOpen && !isOfSaves && /^[a-z]/i.test(text)) return { type: 'abilities' };
  }
  // A creature's name may be a heading, and so may each of its actions'.
  if (heading) return entryName(`${text}. ${below}`, false) ? { type: 'entry', name: text } : { type: 'heading' };
  const isSubtitle = isKind(text) || isPathfinder || (labelled(below) && !/[.:]/.test(text));
  if (!open && isSubtitle) return { type: 'kind' };
  const name = nameAt(place);
  if (name) return { type: 'entry', name };
  const isWrappedLine =
    open?.type === 'line' && !apart && (above.endsWith(',') || !/^\p{Lu}[\p{Ll} ]|^\d+’/u.test(text));
  if (isWrappedLine) return undefined;
  if (isInHead && !isPathfinder && /^\p{L}/u.test(text) && listsAttacks(text)) return { type: 'line' };
  if (open?.type === 'kind') return apart && text.includes('. ') ? { type: 'words' } : undefined;
  if (open?.type !== 'label' && open?.type !== 'entry' && open?.type !== 'words') return { type: 'words' };
  const isBroken = !isInHead && !endsSentence(above) && /^[\p{Ll}\d(+-]/u.test(text);
  // The heading of the next group of creatures is no part of the last action.
  const isLastTitle = !below && isEnded && isTitle(text) && !endsSentence(text);
  const isSpellList = SPELLS.test(text) && text.includes(':');
  return (apart && !isBroken) || isLastTitle || isSpellList ? { type: 'words' } : undefined;
}

function paragraphsOf(lines: readonly Line[], isPathfinder: boolean): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const seen = new Set<Label | 'abilities'>();
  const textAt = (at: number) => lines[at]?.text ?? '';
  for (const [at, line] of lines.entries()) {
    const { text } = line;
    const open = paragraphs.at(-1);
    const isInHead = open?.type !== 'entry' && open?.type !== 'words';
    const above = open?.lines.at(-1) ?? '';
    // Among the labels, a shorter number may be a score, and any may be the value of the label above it.
    const isPageNumber = isInHead
      ? /^\d{3}$/.test(text) && labelled(above)?.text !== ''
      : /^\d{2,3}$/.test(text) && !/^[(\p{Ll}]/u.test(textAt(at + 1));
    if (isPageNumber) continue;
    const isEnded = line.apart || (endsSentence(above) && !/ (?:ft|vs)\.$/.test(above.slice(-4)));
    const ahead = unwrapped(lines.slice(at, at + 5).map((each) => each.text.slice(0, 200)));
    const isInName = open?.name && open.lines.length < 4 && unwrapped(open.lines).length < open.name.length;
    const opening =
      !isInName &&
      !isInBrackets(lines, at) &&
      openingAt({ ...line, above, below: textAt(at + 1), ahead, open, isInHead, isEnded, seen, isPathfinder });
    if (!opening) open?.lines.push(text);
    else {
      paragraphs.push({ ...opening, lines: [text] });
      if (opening.type === 'label') for (const { label } of labelsIn(text)) seen.add(label);
      if (opening.type === 'abilities') seen.add('abilities');
    }
  }
  return paragraphs;
}

function entriesOf(name: string, text: string): Part[] {
  const after = (named: string, words: string) => words.slice(named.length).replace(/^(?:[.:!?]+| [-–—](?= ))? ?/, '');
  const [own = '', ...attacks] = after(name, text).split(BEFORE_ATTACK);
  const runIn = attacks.map((words) => ({ words, name: entryName(words, true) ?? '' }));
  return [
    { type: 'entry', name, text: own },
    ...runIn.map(({ name, words }): Part => ({ type: 'entry', name, text: after(name, words) })),
  ];
}

function partsOf({ type, name = '', lines }: Paragraph): Part[] {
  const text = unwrapped(lines);
  if (type === 'entry') return entriesOf(name, text);
  if (type === 'label') return labelsIn(text);
  if (type === 'line') return partsOfLine(text);
  if (type !== 'abilities') return [{ type, text }];
  const abilities = abilitiesIn(text);
  return [abilities.length > 0 ? { type, abilities } : { type: 'words', text }];
}

function blockOf({ name, lines, before }: Passage): Block {
  const [first] = lines;
  const level = first && first.text.length < 120 && LEVEL.exec(first.text)?.[0].trim();
  const hasSaves = lines.some(({ text }) => /^(?:AC\b.{0,90}\b)?Fort(?:itude)?:? [-+]\d/.test(text));
  const own = level ? [{ text: `${level},`, apart: true, heading: false }, ...lines.slice(1)] : lines;
  const above = before.filter(({ text }) => text !== name).map(({ text }): Part => ({ type: 'words', text }));
  return { name, parts: [...paragraphsOf(own, Boolean(level) || hasSaves).flatMap(partsOf), ...above] };
}

/** Words with no numbers of their own, such as those under a note's properties. */
export const partsInText = (text: string): Part[] => paragraphsOf(linesOf(text), false).flatMap(partsOf);

export function blocksInText(text: string): Block[] {
  const lines = linesOf(text);
  const blocks = passagesOf(lines).map(blockOf);
  // Hit points alone make a creature only of a line that is all there is.
  const only = blocks.length === 0 && lines.length === 1 ? (lines[0]?.text ?? '') : '';
  const name = nameBeforeNumbers(only);
  return name === undefined ? blocks : [{ name, parts: partsOfLine(only) }];
}
