import { cardRecords } from '../../desk/cards/records';
import type { Card } from '../../model/card';
import { hashOfPicture, type PictureStore } from '../../model/picture';

/** The pictures on the cards among a campaign's records, which go by their names in a backup. */
export function picturesOnCards(records: Record<string, unknown>) {
  const cards = [...(cardRecords.spread?.contents(records).held.values() ?? [])] as Card[];
  return cards.flatMap(({ name: card, pictures = [] }) => pictures.map(({ hash, name }) => ({ hash, name, card })));
}

/**
 * All in a record's JSON that may be a picture's hash. An undo step holds one in a patch, and a damaged record anywhere,
 * so this goes by the look of it. Whatever else looks the same matches no picture.
 */
export function hashesIn(json: string): string[] {
  // Copied, since a match keeps the whole of its text in memory.
  return (json.match(/\b[0-9a-f]{64}\b/g) ?? []).map((hash) => [...hash].join(''));
}

/** Undefined unless the browser still has all of it. */
export async function soundPicture(pictures: PictureStore, hash: string): Promise<Blob | undefined> {
  try {
    const picture = await pictures.get(hash);
    return picture && (await hashOfPicture(picture)) === hash ? picture : undefined;
  } catch {
    return undefined;
  }
}
