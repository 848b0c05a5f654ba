import { strToU8, unzipSync, zipSync } from 'fflate';
import type { NewCard } from '../../../model/card';
import { Refusal } from '../../../result';
import { requireSize } from '../../../tables/import/guard';
import { filesOfCards } from './note-file';

/** Obsidian keeps its settings and its trash in folders that start with a dot. */
export const isHidden = (path: string) => /(?:^|\/)(?:\.|__MACOSX\/)|\/$/.test(path);
export const isNote = (path: string) => /\.(?:md|markdown|txt)$/i.test(path) && !isHidden(path);

export function zipOfCards(cards: readonly NewCard[]): Uint8Array<ArrayBuffer> {
  const files = filesOfCards(cards).map(({ path, text }) => [path, strToU8(text)]);
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}

/** Its notes, and the names of its other files. */
export function unzipped(name: string, zip: Uint8Array) {
  const others: string[] = [];
  let size = 0;
  try {
    const notes = unzipSync(zip, {
      filter({ name, originalSize }) {
        if (isNote(name)) size += originalSize;
        else others.push(name);
        requireSize(size);
        return isNote(name);
      },
    });
    return { notes: Object.entries(notes), others };
  } catch (thrown) {
    throw thrown instanceof Refusal
      ? thrown
      : new Refusal('bad-zip', `${name} cannot be unzipped. It may be cut short.`);
  }
}
