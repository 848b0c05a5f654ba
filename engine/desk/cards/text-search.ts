import { decode } from '../../save/record';
import { Reader, type Store } from '../../save/transaction';
import { folded } from '../../words';
import { boxOf, boxOfKey, cardBoxSlot, type Listed, searchedText } from './boxes';
import { lookUp } from './word-index';

/** One search of the cards' text. It reads a box once at most, and keeps only the ids of what it found there. */
export class TextSearch {
  /** Some boxes had to be read for want of an index, which tidying would make. */
  lacksIndex = false;
  private readonly text: string;
  private readonly found = new Map<string, Set<string>>();
  private readonly lookUps = new Map<boolean, ReturnType<typeof lookUp>>();

  constructor(
    private readonly store: Store,
    private readonly campaign: string,
    typed: string,
  ) {
    this.text = folded(typed);
  }

  /** Whether it has been seen to hold every word that was typed, each as any part of its text. */
  matches(listing: Listed): boolean {
    return this.found.get(boxOf(listing))?.has(listing.id) ?? false;
  }

  /** Takes note of a key's new value. Answers whether that was a box. */
  heard(key: string, stored: unknown): boolean {
    const box = boxOfKey(this.campaign, key);
    if (box === undefined) return false;
    const held = decode(cardBoxSlot(this.campaign, box), stored);
    const words = this.text.split(/\s+/);
    const holdsAll = (text: string) => words.every((word) => text.includes(word));
    const cards = held.ok ? held.value.filter((card) => holdsAll(searchedText(card))) : [];
    this.found.set(box, new Set(cards.map(({ id }) => id)));
    return true;
  }

  /** Goes down the list until it has the first `wanted` that match, and pauses after each box that it reads. */
  async *through(list: readonly Listed[], wanted: number): AsyncGenerator<void> {
    for (const glance of [true, false]) {
      const lookingUp =
        this.lookUps.get(glance) ?? lookUp(new Reader(this.store), this.campaign, this.text, { glance });
      this.lookUps.set(glance, lookingUp);
      const { mayHold, covers } = await lookingUp;
      let count = 0;
      for (const listing of list) {
        const box = boxOf(listing);
        if (!this.found.has(box) && (mayHold(box) || (!glance && !covers(box)))) {
          this.lacksIndex ||= !covers(box);
          const { key } = cardBoxSlot(this.campaign, box);
          const stored = await this.store.get([key]);
          // What was heard of meanwhile is newer.
          if (!this.found.has(box)) this.heard(key, stored[key]);
          yield;
        }
        if (this.matches(listing) && ++count === wanted) break;
      }
    }
  }
}
