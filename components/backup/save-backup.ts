import browser from 'webextension-polyfill';
import { assess, type Progress, writeBackup } from '../../engine/save/backup/write';
import { fileDate } from '../../platform/dates';
import { pictureStore } from '../../platform/picture-store';
import { complain, notify } from '../kit/Notices';
import { inTurn } from '../store/queue';
import { saveFile } from './save-file';

/** Everything, or one campaign, into the downloads folder. */
export async function saveBackup(
  progress: Progress,
  only?: { id: string; name: string; wholeLibrary: boolean },
): Promise<void> {
  const now = Date.now();
  const options = { now, pictures: pictureStore, only: only?.id, wholeLibrary: only?.wholeLibrary, progress };
  const backup = await writeBackup(browser.storage.local, options);
  const { name, isImportable, fault } = assess(backup, `${only?.name ?? 'Sidetable backup'} ${fileDate(now)}`);
  const { saved, words } = await saveFile(name, backup.file);
  if (!only && isImportable) await inTurn('noteBackup', () => ({ saved }));
  if (fault) complain(`${words} ${fault}`);
  else notify(words);
}
