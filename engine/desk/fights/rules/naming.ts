import { type Combatant, type Fight, isDown, labelOf } from '../../../model/fight';
import { EXACT, matcher } from '../../../prompt/names';
import { folded, listed, listedFew, shortened, singularsOf } from '../../../words';

// Whom a typed line is about: one row, or several, as `goblins`, `eel 1,3`, `eels 1-3 and ogre`, `foes` or `party`.

export type Order = Pick<Fight, 'order'>;

/** The rows that one name could mean, best first. */
export function rowsNamed({ order }: Order, name: string): { one: Combatant; score: number }[] {
  const scores = [matcher(name), matcher(name.replace(/(?<=\p{L})(?=\d+$)/u, ' '))];
  const copy = /\d+$/.exec(name)?.[0];
  const found = order
    .filter((one) => !copy || !one.copy || one.copy === Number(copy) || one.name.includes(copy))
    .map((one) => ({ one, score: Math.max(...scores.map((score) => score(labelOf(one)))) }))
    .filter(({ score }) => score > 0);
  // Of several that fit as well, those who are standing are meant first. `bandit` is Bandit 1 before it is the captain.
  const rank = ({ one, score }: (typeof found)[number]) =>
    (folded(one.name) === folded(name) ? 3 : Math.floor(score)) - (isDown(one) ? 0.5 : 0);
  return found
    .map((each) => ({ ...each, score: each.score < EXACT ? rank(each) : EXACT }))
    .sort((a, b) => b.score - a.score);
}

/** Bandits are several, and a cyclops, a boss and an octopus are not. */
const LOOKS_PLURAL = /[^ipsu]s$|men$/;

const wordsOf = (text: string): string[] => folded(text).match(/\p{L}[\p{L}']*/gu) ?? [];

const isPluralOf = (typed: string, word: string) =>
  typed === word ? LOOKS_PLURAL.test(word) : singularsOf(typed).includes(word);

/** Those of the kind that a plural names, or with `isAll` any name. `rats` are giant rats too, but no rat catcher beside them. */
function kindNamed({ order }: Order, name: string, isAll: boolean): { rows: Combatant[]; near: Combatant[] } {
  const typed = wordsOf(name);
  const fits = (each: string, word: string) => word.startsWith(each) || isPluralOf(each, word);
  const all = order.filter((one) => {
    const words = wordsOf(one.name);
    const isSeveral = isAll || typed.some((each) => words.some((word) => isPluralOf(each, word)));
    return isSeveral && typed.length > 0 && typed.every((each) => words.some((word) => fits(each, word)));
  });
  const foes = all.some(({ party }) => !party) ? all.filter(({ party }) => !party) : all;
  const closest = foes.filter((one) => fits(typed.at(-1) ?? '', wordsOf(one.name).at(-1) ?? ''));
  const rows = closest.length > 0 ? closest : foes;
  return { rows, near: foes.filter((one) => !rows.includes(one)) };
}

const SIDES: [word: RegExp, isOnIt: (one: Combatant) => boolean, nobody: string][] = [
  [/^(?:foes|enemies|monsters|npcs)$/i, ({ party }) => !party, 'There are no foes in the fight.'],
  [
    /^(?:party|pcs|players|heroes)$/i,
    ({ party }) => party === true,
    'None of the party is in the fight. Mark them, as in aria pc.',
  ],
  [/^(?:all|everyone|everybody)$/i, () => true, 'Nobody is in the fight.'],
];

/** Several rows, as a line names them. */
export interface Several {
  /** Each by its own name or number. */
  picked: Combatant[];
  /** By their kind or their side, and so without a thought for which of them are down or hidden. */
  swept: Combatant[];
  /** Their names are like a kind's, and they are not taken for it. */
  near: Combatant[];
  /** Why some of the line's names cannot be followed. */
  problem?: string;
}

export const WHAT_HAPPENS = 'Add what happens: -17, +5, -2d6, prone, prone 2, temp 8, down, init 15 or remove.';
export const nobodyCalled = (name: string) => `No “${shortened(name, 40)}” is in the fight.`;

const numberOf = (one: Combatant) => Number(/ (\d+)$/.exec(labelOf(one))?.[1] ?? 1);

const which = (name: string, rows: readonly Combatant[]) =>
  `“${name}” could be ${rows.length > 3 ? listedFew(rows.map(labelOf)) : listed(rows.map(labelOf), 'or')}. Say which.`;

/** Of the rows that fit a name best, whether or not they are standing. */
function bestNamed(fight: Order, name: string): Combatant[] {
  const found = rowsNamed(fight, name);
  return found.filter(({ score }) => Math.ceil(score) === Math.ceil(found[0]?.score ?? 0)).map(({ one }) => one);
}

function numbered(fight: Order, name: string, numbers: string): Partial<Several> {
  const kind = kindNamed(fight, name, true).rows;
  const exact = kind.filter((one) => folded(one.name) === folded(name));
  const rows = exact.length > 0 ? exact : kind;
  const [from = 0, to = from] = numbers.split('-').map(Number);
  for (const end of [from, to]) {
    const fitting = rows.filter((one) => numberOf(one) === end);
    if (fitting.length === 0) return { near: rows, problem: nobodyCalled(`${name} ${end}`) };
    if (fitting.length > 1) return { near: rows, problem: which(`${name} ${end}`, fitting) };
  }
  return { picked: rows.filter((one) => numberOf(one) >= Math.min(from, to) && numberOf(one) <= Math.max(from, to)) };
}

/** One name of a list, with no number after it. `isAlone` if it is the whole of the list. */
function unnumbered(fight: Order, typed: string, isAlone: boolean): Partial<Several> | undefined {
  const [, all, name = ''] = /^(?:(all|both|every|each)(?: of)? )?(?:the )?(?:whole )?(.*)$/is.exec(typed) ?? [];
  const best = bestNamed(fight, name);
  const own = all ? undefined : best.find((one) => folded(labelOf(one)) === folded(name));
  if (own) return isAlone ? undefined : { picked: [own] };
  const [, isOnIt, nobody] = SIDES.find(([word]) => word.test(name)) ?? [];
  if (isOnIt)
    return fight.order.some(isOnIt) ? { swept: fight.order.filter(isOnIt) } : { near: fight.order, problem: nobody };
  const { rows, near } = kindNamed(fight, name, all !== undefined);
  if (rows.length > 0) return { swept: rows, near };
  if (isAlone) return undefined;
  const standing = best.some((one) => !isDown(one)) ? best.filter((one) => !isDown(one)) : best;
  if (standing.length === 1) return { picked: standing };
  return { near: standing, problem: standing.length > 0 ? which(name, standing) : nobodyCalled(name) };
}

const NUMBERED = /^(.*?) ?((?:(?<![\d-])\d+(?:-\d+)? ?)+)$/s;

/** Undefined if the words name one row at most, or nobody at all. */
export function severalNamed(fight: Order, words: string): Several | undefined {
  const isWhole = (name: string) => rowsNamed(fight, name).some(({ score }) => score === EXACT);
  if (isWhole(words)) return undefined;
  const pieces = words
    .replace(/(?<=\d) (?:to|through) (?=\d)/gi, '-')
    .split(/ ?[,;&] ?(?:and )?| and |(?<=\d) ?\/ ?(?=\d)/i)
    .filter(Boolean);
  // A number by itself is of the kind before it.
  let kind = '';
  const parts = pieces.flatMap((piece): Partial<Several> | Partial<Several>[] => {
    const [, name = '', numbers] = NUMBERED.exec(piece) ?? [];
    kind = name.replace(/^the /i, '') || kind;
    if (numbers === undefined || isWhole(piece)) return unnumbered(fight, piece, pieces.length === 1) ?? [];
    if (pieces.length > 1 || !/^\d+$/.test(numbers))
      return numbers.split(' ').map((each) => numbered(fight, kind, each));
    // `eels 1-3` is the start of a line, and is not 3 damage to the first eel.
    const { rows } = kindNamed(fight, kind, false);
    return rows.length > 0 && rowsNamed(fight, piece).length === 0 ? { near: rows, problem: WHAT_HAPPENS } : [];
  });
  const gathered = (key: 'picked' | 'swept' | 'near') =>
    fight.order.filter((one) => parts.some((part) => part[key]?.includes(one)));
  const several = { picked: gathered('picked'), swept: gathered('swept'), near: gathered('near') };
  if (Object.values(several).every(({ length }) => length === 0)) return undefined;
  const problem = parts.find((part) => part.problem)?.problem;
  // "Gellan, the Bold" is one name.
  return problem && pieces.length > 1 && rowsNamed(fight, words).some(({ score }) => score >= 1.5)
    ? undefined
    : { ...several, problem };
}
