import browser from 'webextension-polyfill';
import { type Progress, tooLargeToImport, writeBackup } from '../../engine/save/backup/write';
import { plural } from '../../engine/words';
import { fileDate } from '../../platform/dates';
import { complain, notify } from '../kit/Notices';
import { inTurn } from '../store/queue';
import { saveFile } from './save-file';

/** Everything, or one campaign, into the downloads folder. */
export async function saveBackup(
  progress: Progress,
  only?: { id: string; name: string; wholeLibrary: boolean },
): Promise<void> {
  const now = Date.now();
  const options = { now, only: only?.id, wholeLibrary: only?.wholeLibrary, progress };
  const { file, unreadable } = await writeBackup(browser.storage.local, options);
  const { saved, words } = await saveFile(`${only?.name ?? 'Sidetable backup'} ${fileDate(now)}.json`, file);
  const tooLarge = tooLargeToImport(file);
  if (!only && !tooLarge) await inTurn('noteBackup', () => ({ saved }));
  const damage =
    unreadable > 0 && `It holds ${plural(unreadable, 'record')} that Sidetable cannot read, exactly as stored.`;
  if (tooLarge || damage) complain(`${words} ${tooLarge ?? damage}`);
  else notify(words);
}
