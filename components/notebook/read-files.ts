import { cardOfFile } from '../../engine/desk/cards/text/note-file';
import { isHidden, isNote, unzipped } from '../../engine/desk/cards/text/vault';
import { CARD_LIMITS, type NewCard } from '../../engine/model/card';
import { asFailure, ok, Refusal, type Result, unwrap } from '../../engine/result';
import { numeral } from '../../engine/words';
import { fileSources } from '../tables/file-sources';

export interface ReadFiles {
  cards: NewCard[];
  /** The names of the files that are not notes, or could not be opened. */
  others: string[];
}

/** Markdown files, a folder of them, or a zip. */
export async function readFiles(chosen: readonly File[]): Promise<Result<ReadFiles>> {
  try {
    const [notes, others]: [{ path: string; file: File }[], string[]] = [[], []];
    for (const file of chosen) {
      // A chosen folder is the vault itself, so its name is no part of a path.
      const path = file.webkitRelativePath?.replace(/^[^/]*\//, '') || file.name;
      if (isNote(path)) notes.push({ path, file });
      else if (!/\.zip$/i.test(path) || file.webkitRelativePath) others.push(path);
      else {
        const inside = unzipped(path, new Uint8Array(await file.arrayBuffer()));
        for (const [path, bytes] of inside.notes) notes.push({ path, file: new File([new Uint8Array(bytes)], path) });
        for (const other of inside.others) others.push(other);
      }
    }
    if (notes.length === 0)
      throw new Refusal('no-notes', 'None of that is Markdown. Choose .md files, or a folder or zip of them.');
    if (notes.length > CARD_LIMITS.cards) {
      throw new Refusal(
        'too-many-cards',
        `That is ${numeral(notes.length)} notes, and a campaign holds ${numeral(CARD_LIMITS.cards)} cards at most.`,
      );
    }
    const sources = unwrap(await fileSources(notes.map(({ file }) => file)));
    const cards = notes.flatMap(({ path }, place) => {
      const text = sources[place]?.text;
      if (text === undefined) others.push(path);
      return text === undefined ? [] : cardOfFile({ path, text });
    });
    return ok({ cards, others: others.filter((path) => !isHidden(path)) });
  } catch (thrown) {
    return asFailure(thrown);
  }
}
