import browser from 'webextension-polyfill';
import { unwrap } from '../../engine/result';
import { planRestore, type RestorePlan } from '../../engine/save/backup/plan';
import { type Backup, readBackup } from '../../engine/save/backup/read';
import type { Progress } from '../../engine/save/backup/write';
import { pictureStore } from '../../platform/picture-store';

export interface Offered {
  backup: Backup;
  plan: RestorePlan;
}

/** What these files hold, and what importing them would do. Throws a Refusal if they cannot be imported. */
export async function offerOf(files: readonly File[], progress: Progress): Promise<Offered> {
  const backup = unwrap(await readBackup(files));
  return { backup, plan: await planRestore(backup, browser.storage.local, pictureStore, progress) };
}
