import { folded } from '../words';

const bare = (name: string) => folded(name).replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

/** A player who types their name again, on another keyboard, seldom keeps its case, accents and spaces. */
export function isSameName(one: string, other: string): boolean {
  return bare(one) === bare(other);
}

/** A namesake gets a number. */
export function unusedPlayerName(name: string, seats: readonly { name: string }[]): string {
  let candidate = name;
  for (let copy = 2; seats.some((seat) => isSameName(seat.name, candidate)); copy++) candidate = `${name} ${copy}`;
  return candidate;
}
