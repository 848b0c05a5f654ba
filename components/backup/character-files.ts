import { NOTE_ENDING } from '../../engine/desk/cards/text/vault';
import { holdsSheet } from '../../engine/sheets/sheet-file';
import { readText } from '../kit/read-text';

const LARGEST = 5_000_000;

/** One that cannot be read is not. */
export async function isCharacterFile(file: File): Promise<boolean> {
  return NOTE_ENDING.test(file.name) && file.size <= LARGEST && holdsSheet(await readText(file).catch(() => ''));
}
