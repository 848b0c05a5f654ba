import * as v from 'valibot';
import { campaignPrefix } from '../../save/head';
import { encode } from '../../save/record';
import type { Reader, Transaction } from '../../save/transaction';
import { groupedBy, range } from '../../values';

// For each word in a notebook, the boxes that may hold it, so that a search reads few. It may name a box too many, and
// never one too few. It is derived: no backup holds it, and a box that it does not cover is searched regardless.
//
// A line is a word and its boxes: `lantern 3 17`. Words are dealt into drawers by their first two letters. New lines
// wait in the index's own record until a drawer has enough of them, so an edit seldom writes a drawer. Each drawer has
// a label, which is its words without their boxes: a part of a word can be in any drawer, and labels are less to read.

const DRAWERS = range(0, 31).map(String);
const labelOf = (drawer: string) => `${drawer}:label`;
const MOST_WAITING = 4000;
/** A word in more boxes than this keeps a few, for a quick first result, and is marked as being `ANYWHERE`. */
const MOST_BOXES = 16;
const ANYWHERE = '*';

const indexSchema = v.object({
  covered: v.array(v.string()),
  waiting: v.record(v.string(), v.string()),
  /** The drawers and labels that have been written. */
  filled: v.array(v.string()),
});
type Index = v.InferOutput<typeof indexSchema>;

const WHAT = { what: 'The notebook’s index' };
const blank = (): Index => ({ covered: [], waiting: {}, filled: [] });

function indexSlot(campaign: string) {
  const key = `${campaignPrefix(campaign)}card-words`;
  return { key, kind: 'card-words', ...WHAT, schema: indexSchema, initial: blank };
}

function drawerSlot(campaign: string, drawer: string) {
  const key = `${campaignPrefix(campaign)}card-words:${drawer}`;
  return { key, kind: 'card-drawer', ...WHAT, schema: v.string(), initial: () => '' };
}

export const indexSlots = (campaign: string) => [
  indexSlot(campaign),
  ...[...DRAWERS, ...DRAWERS.map(labelOf)].map((one) => drawerSlot(campaign, one)),
];

/** A run of digits or of letters from a script that has spaces. Any other character outside ASCII is a word by itself. */
const WORD = /[a-z\d\u00c0-\u0dff\u1100-\u11ff]+|[^\p{ASCII}\p{Cs}\s]/gu;

/** Of text that has been folded. */
export const wordsIn = (text: string) => new Set(text.match(WORD));

const drawerOf = (word: string) => String((word.charCodeAt(0) * 7 + (word.charCodeAt(1) || 0)) % DRAWERS.length);

async function readIndex(reader: Reader, campaign: string): Promise<Index> {
  const index = await reader.attempt(indexSlot(campaign));
  return index.ok ? index.value : blank();
}

/** The text of each, unless one that has been written is gone or damaged. */
async function readDrawers(reader: Reader, campaign: string, { filled }: Index, drawers: readonly string[]) {
  await reader.preload(drawers.map((drawer) => drawerSlot(campaign, drawer)));
  const texts: string[] = [];
  for (const drawer of drawers) {
    const read = filled.includes(drawer) ? await reader.attempt(drawerSlot(campaign, drawer)) : undefined;
    if (read && !(read.ok && read.value)) return undefined;
    texts.push(read?.value ?? '');
  }
  return texts;
}

export async function coveredBoxes(reader: Reader, campaign: string): Promise<string[]> {
  return (await readIndex(reader, campaign)).covered;
}

/** Empties an index that has lost a drawer, so that it is made again. */
export async function discardIfDamaged(transaction: Transaction, campaign: string): Promise<void> {
  const index = await readIndex(transaction, campaign);
  if (await readDrawers(transaction, campaign, index, index.filled)) return;
  transaction.carry(indexSlot(campaign).key, encode(blank()));
}

export interface NewWords {
  box: string;
  words: Iterable<string>;
  /** These are all of the box's words, so any others that it had can be forgotten. */
  areAll: boolean;
}

function withWords(lines: string, added: readonly NewWords[], forgotten: ReadonlySet<string>): string {
  const boxesOf = new Map<string, string[]>();
  const add = (word: string, box: string) => {
    const boxes = boxesOf.get(word) ?? [];
    if (boxes.includes(ANYWHERE) || boxes.includes(box)) return;
    boxesOf.set(word, boxes.length < MOST_BOXES ? [...boxes, box] : [...boxes.slice(0, 3), ANYWHERE]);
  };
  for (const line of lines.split('\n')) {
    const [word = '', ...boxes] = line.split(' ');
    for (const box of boxes) if (!forgotten.has(box)) add(word, box);
  }
  for (const { box, words } of added) for (const word of words) add(word, box);
  return [...boxesOf].map(([word, boxes]) => `${word} ${boxes.join(' ')}\n`).join('');
}

export async function addToIndex(transaction: Transaction, campaign: string, news: readonly NewWords[]): Promise<void> {
  const index = await readIndex(transaction, campaign);
  const renewed = new Set(news.filter(({ areAll }) => areAll).map(({ box }) => box));
  const dealt = news.flatMap((one) =>
    [...groupedBy([...one.words], drawerOf)].map(([drawer, words]) => ({ ...one, drawer, words })),
  );
  if (dealt.length === 0 && renewed.size === 0) return;
  index.covered = [...new Set([...index.covered, ...renewed])];
  for (const [drawer, added] of groupedBy(dealt, ({ drawer }) => drawer)) {
    const waiting = index.waiting[drawer] ?? '';
    index.waiting[drawer] = withWords(waiting, added, renewed);
    if (index.waiting[drawer].length <= MOST_WAITING) continue;
    const [filed] = (await readDrawers(transaction, campaign, index, [drawer])) ?? [];
    if (filed === undefined) return transaction.carry(indexSlot(campaign).key, encode(blank()));
    const lines = withWords(filed + waiting, added, renewed);
    transaction.carry(drawerSlot(campaign, drawer).key, encode(lines));
    transaction.carry(drawerSlot(campaign, labelOf(drawer)).key, encode(lines.replace(/ .*\n/g, ' ')));
    delete index.waiting[drawer];
    index.filled = [...new Set([...index.filled, drawer, labelOf(drawer)])];
  }
  transaction.carry(indexSlot(campaign).key, encode(index));
}

/** The boxes of every word that has this within it. */
function boxesWith(part: string, lines: string): Set<string> {
  const boxes = new Set<string>();
  for (let at = lines.indexOf(part); at >= 0 && !boxes.has(ANYWHERE); ) {
    const start = lines.lastIndexOf('\n', at) + 1;
    const end = lines.indexOf('\n', at) + 1 || lines.length;
    const [word = '', ...own] = lines.slice(start, end).trimEnd().split(' ');
    if (word.includes(part)) for (const box of own) boxes.add(box);
    at = lines.indexOf(part, end);
  }
  return boxes;
}

/**
 * Which boxes may hold all of some folded text, and which the index cannot speak for. A `glance` opens only the drawers
 * of the words as they were typed, so it is quick, and misses the boxes where they lie inside longer ones.
 */
export async function lookUp(reader: Reader, campaign: string, text: string, { glance }: { glance: boolean }) {
  const parts = [...wordsIn(text)];
  const own = [...new Set(parts.map(drawerOf))];
  const labels = glance ? [] : DRAWERS.map(labelOf);
  // In one call, or lines that were filed meanwhile could be in neither place.
  await reader.preload([indexSlot(campaign), ...(glance ? own : labels).map((one) => drawerSlot(campaign, one))]);
  const index = await readIndex(reader, campaign);
  const words = await readDrawers(reader, campaign, index, labels);
  const drawers = glance ? own : DRAWERS.filter((_, place) => parts.some((part) => words?.[place]?.includes(part)));
  const filed = words && (await readDrawers(reader, campaign, index, drawers));
  const lines = [...(filed ?? []), ...Object.values(index.waiting)].join('');
  const found = parts.map((part) => boxesWith(part, lines));
  const covered = new Set(filed ? index.covered : []);
  return {
    mayHold: (box: string) =>
      found.every((boxes) => boxes.has(box) || boxes.has(ANYWHERE)) &&
      (!glance || found.some((boxes) => boxes.has(box))),
    covers: (box: string) => covered.has(box),
  };
}
