import type { Head } from '../../model/campaign';
import type { Callee } from '../../model/roll-call';
import { matcher } from '../../prompt/names';
import { Refusal } from '../../result';
import { range } from '../../values';
import { folded, listedFew } from '../../words';
import { asCallee, calleesAt, type Seated } from './roster';

// Whom the words of a typed call name, and what a misspelt one may have meant.

/** In words. */
export const LONGEST_NAME = 6;
export const FILLER =
  /^(?:an?|the|for|from|by|to|in|and|&|checks?|test|rolls?|results?|please|only|make|give|get|need|can|i|me|you)$/i;

/** The number of letters that must be added, dropped, changed or swapped to make one word of the other. */
function distance(one: string, other: string): number {
  const rows = [range(0, other.length)];
  const at = (row: number, column: number) => rows[row]?.[column] ?? Infinity;
  for (const row of range(1, one.length)) {
    const costs = [row];
    rows.push(costs);
    for (const column of range(1, other.length)) {
      const isSwap = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      const changed = at(row - 1, column - 1) + Number(one[row - 1] !== other[column - 1]);
      const swapped = isSwap ? at(row - 2, column - 2) + 1 : Infinity;
      costs.push(Math.min(at(row - 1, column) + 1, at(row, column - 1) + 1, changed, swapped));
    }
  }
  return at(one.length, other.length);
}

/** The name that this word is most likely a slip for. */
export function nearTo(word: string, names: readonly string[]): string | undefined {
  const most = word.length > 20 || word.length < 4 ? 0 : word.length > 6 ? 2 : 1;
  const isNear = (part: string) => distance(folded(word), part) <= most;
  return most ? names.find((name) => folded(name).split(' ').some(isNear)) : undefined;
}

export const hasWords = (name: string, typed: string) => ` ${folded(name)} `.includes(` ${folded(typed)} `);

/** The people and the players whom a line can name. */
export class Names {
  readonly all: { name: string; callees: Callee[] }[];

  constructor({ board }: Head, seats: readonly Seated[]) {
    this.all = [
      ...board.people.map((person) => ({ name: person.name, callees: [asCallee(person)] })),
      ...seats.map((seat) => ({ name: seat.name, callees: calleesAt(board, seat) })),
    ];
  }

  /** Whom the most of these words name: in whole words, or `loosely` by their start. */
  opening(words: readonly string[], loosely = false): { callees: Callee[]; count: number } | undefined {
    for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
      const typed = words.slice(0, count).join(' ').replace(/:$/, '');
      if (!/^\p{L}/u.test(typed) || (count === 1 && FILLER.test(typed))) continue;
      const score = matcher(typed);
      const whole = this.all.find(({ name }) => score(name) >= 3);
      const fits = (name: string) => (loosely ? score(name) > 0 : hasWords(name, typed));
      const [first, ...others] = whole ? [whole] : this.all.filter(({ name }) => fits(name));
      if (!first) continue;
      if (others.length === 0) return { callees: first.callees, count };
      const could = listedFew([first, ...others].map(({ name }) => name));
      throw new Refusal('bad-call', `“${typed}” fits ${could}. Type more of the name.`);
    }
    return undefined;
  }
}
