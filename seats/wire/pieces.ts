import { range } from '../../engine/values';
import { newToken } from './keys';

/** In characters of ASCII. With its tags and signature, an event stays under strfry's 65,536 bytes. */
const PIECE = 60_000;
const MOST_UNDER_WAY = 8;

export function cut(text: string): { label?: string[]; content: string }[] {
  if (text.length <= PIECE) return [{ content: text }];
  const [id, total] = [newToken(), Math.ceil(text.length / PIECE)];
  return range(0, total - 1).map((place) => ({
    label: [id, String(place), String(total)],
    content: text.slice(place * PIECE, (place + 1) * PIECE),
  }));
}

export class Assembly {
  private readonly underWay = new Map<string, Map<number, string>>();

  /** Collects one piece of a message that was too long for one event. Returns the whole text once all have come. */
  add([id = '', place, total]: string[], content: string, isGenuine: () => boolean): string | undefined {
    const pieces = this.underWay.get(id) ?? new Map<number, string>();
    if (pieces.has(Number(place)) || !isGenuine()) return undefined;
    this.underWay.set(id, pieces.set(Number(place), content));
    for (const old of [...this.underWay.keys()].slice(0, -MOST_UNDER_WAY)) this.underWay.delete(old);
    if (pieces.size !== Number(total)) return undefined;
    return range(0, pieces.size - 1)
      .map((each) => pieces.get(each))
      .join('');
  }
}
