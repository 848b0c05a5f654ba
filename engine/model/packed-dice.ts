import { present } from '../values';
import type { Details, Die } from './entry';

/** A list of dice takes some 21 characters a die, and a packed one two. */
const MOST_LISTED = 100;

export function hasManyDice({ dice = [] }: Details = {}): boolean {
  return dice.length > MOST_LISTED;
}

/** Many dice are packed, so that whatever stores, reads or sends their entry does not pay for each. */
export function withDicePacked<Own extends Details>(details: Own): Own {
  if (!hasManyDice(details)) return details;
  const places = new Map<string, number>();
  const faces = present(details.dice).map(({ face, ...kind }) => {
    const key = JSON.stringify(kind);
    const place = places.get(key) ?? places.size;
    places.set(key, place);
    return { face, place };
  });
  const text = faces.map(({ face, place }, at) => (place === (faces[at - 1]?.place ?? 0) ? face : `${face}:${place}`));
  const kinds = [...places.keys()].map((key) => JSON.parse(key));
  return { ...details, dice: undefined, packedDice: { kinds, faces: text.join(' ') } };
}

export function allDice({ dice = [], packedDice }: Details): Die[] {
  if (!packedDice) return dice;
  let kind = packedDice.kinds[0];
  return packedDice.faces.split(' ').flatMap((text) => {
    const [face, place] = text.split(':');
    if (place) kind = packedDice.kinds[Number(place)];
    return kind ? { ...kind, face: Number(face) } : [];
  });
}
