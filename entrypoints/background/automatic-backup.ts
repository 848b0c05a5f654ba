import browser from 'webextension-polyfill';
import { COMMAND_PORT } from '../../engine/protocol/command';
import { causeOf } from '../../engine/result';
import { playToBackUp } from '../../engine/save/backup/due';
import { assess, writeBackup } from '../../engine/save/backup/write';
import { campaignOfKey } from '../../engine/save/head';
import { Reader } from '../../engine/save/transaction';
import { fileDate } from '../../platform/dates';
import { downloadAndWatch, mayWatchDownloads } from '../../platform/downloads';
import { pictureStore } from '../../platform/picture-store';
import { withAddress } from './file-address';
import { run } from './queue';

const ALARM = 'backup';
const QUIET = 60 * 60 * 1000;
const ARM_AT_MOST_EVERY = 60 * 1000;
const STAY_AWAKE_EVERY = 20 * 1000;

const ASKED =
  'If your browser asked where to save a file, that was this backup. Choose a place next time, or turn that question off in the browser’s settings for downloads.';

/** Throws if there is no file that could be imported. Answers with its size, and anything else that is amiss. */
async function backUp(at: number): Promise<{ bytes: number; damage?: string }> {
  if (!(await mayWatchDownloads()))
    throw new Error('Sidetable may no longer save to your downloads. Turn this off and on again.');
  const backup = await writeBackup(browser.storage.local, { now: at, pictures: pictureStore });
  // The name must explain itself, since a browser that asks where to save shows nothing else.
  const { name, isImportable, fault } = assess(backup, `Sidetable/Sidetable automatic backup ${fileDate(at)}`);
  const saved = await withAddress(backup.file, (url) => downloadAndWatch(url, name, false));
  if (!saved.ok) throw new Error(saved.error.message + (saved.error.code === 'cancelled' ? ` ${ASKED}` : ''));
  if (!isImportable) throw new Error(fault);
  return { bytes: backup.file.size, damage: fault };
}

let underWay = false;

/** Runs at the alarm, and also as the browser starts, in case it was closed before the alarm rang. */
export async function backUpIfDue(): Promise<void> {
  if (underWay) return;
  // Keeps the worker awake while the browser asks where to save, since an idle worker is stopped.
  const awake = setInterval(() => browser.runtime.getPlatformInfo(), STAY_AWAKE_EVERY);
  underWay = true;
  try {
    const [at, covered] = [Date.now(), await playToBackUp(new Reader(browser.storage.local))];
    if (!covered) return;
    await run('beginAutomaticBackup', {});
    const outcome = await backUp(at).catch((thrown) => ({ failure: causeOf(thrown) }));
    await run('noteAutomaticBackup', { at, covered, ...outcome });
  } finally {
    clearInterval(awake);
    underWay = false;
  }
}

let armedAt = 0;

/** Each sign of play postpones the one alarm, so it rings only after an hour without any. */
function pushAlarmBack(): undefined {
  if (Math.abs(Date.now() - armedAt) < ARM_AT_MOST_EVERY) return;
  armedAt = Date.now();
  void browser.alarms.create(ALARM, { when: armedAt + QUIET });
}

export function listenForBackups(): void {
  browser.runtime.onMessage.addListener(pushAlarmBack);
  browser.runtime.onConnect.addListener(({ name }) => name === COMMAND_PORT && pushAlarmBack());
  // A seat's move, or a roll from a shortcut or the page's menu, sends no message and shows only as a write.
  browser.storage.local.onChanged.addListener((changes) => Object.keys(changes).some(campaignOfKey) && pushAlarmBack());
  browser.alarms.onAlarm.addListener(({ name }) => name === ALARM && backUpIfDue());
}
