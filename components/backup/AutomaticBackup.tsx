import browser from 'webextension-polyfill';
import { MEGABYTE } from '../../engine/save/backup/write';
import type { BackupStatus } from '../../engine/save/backup-status';
import { numeral } from '../../engine/words';
import { complain } from '../kit/Notices';
import { Switch } from '../kit/Switch';
import { send } from '../store/send';

const WORTH_TELLING = 10 * MEGABYTE;

async function turn(automatic: boolean): Promise<unknown> {
  if (!automatic) return send('setAutomaticBackup', { automatic });
  if (!browser.permissions) return complain('Firefox lets only the sidebar ask for that. Turn it on from there.');
  // Asked before any `await`, or the click's gesture is spent.
  if (await browser.permissions.request({ permissions: ['downloads'] }))
    return send('setAutomaticBackup', { automatic });
  return complain('Without leave to save to your downloads, Sidetable cannot back up by itself.');
}

export function AutomaticBackup({ status: { automatic, failure, damage, bytes = 0 } }: { status: BackupStatus }) {
  return (
    <>
      <Switch
        label="After each game night"
        hint="Saves a backup to Sidetable in your downloads folder, an hour after the last roll. A browser that asks where to save each file will ask then too."
        checked={automatic}
        onChange={turn}
      />
      {automatic && bytes > WORTH_TELLING && (
        <p class="hint">
          The last one took {numeral(Math.round(bytes / MEGABYTE))} MB. Each holds everything, and Sidetable removes
          none, so delete old ones now and then.
        </p>
      )}
      {failure && <p class="bad">The last automatic backup failed. {failure}</p>}
      {damage && <p class="mixed">The last automatic backup was saved. {damage}</p>}
    </>
  );
}
