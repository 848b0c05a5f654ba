import { findGame } from '../../../engine/games';
import { readLine } from '../../../engine/prompt/read-line';
import { settingsSlot } from '../../../engine/save/settings';
import { Reader } from '../../../engine/save/transaction';

/** A line as a page would preview it now. */
export async function previewOf(table, text, audience) {
  const head = await table.head();
  const settings = await table.read(settingsSlot);
  const game = async () => findGame(head.gameId);
  return readLine(text, { head, settings, reader: new Reader(table.store), bundled: table.bundled, game, audience });
}
