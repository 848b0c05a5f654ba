import { Download, HardDriveDownload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { backupStatusSlot } from '../../engine/save/backup-status';
import { MENDABLE } from '../../engine/save/mendable';
import type { Slot } from '../../engine/save/record';
import { daysAgo } from '../../platform/dates';
import { Button } from '../kit/Button';
import { useLongWork } from '../kit/LongWork';
import { Switch } from '../kit/Switch';
import { campaignList, campaignName } from '../store/mirror';
import { useStored } from '../store/storage';
import { AutomaticBackup } from './AutomaticBackup';
import { ImportBackup } from './ImportBackup';
import { saveBackup } from './save-backup';
import { UnreadableRecord } from './UnreadableRecord';
import { WasItSaved } from './WasItSaved';

export function Backups() {
  const stored = useStored(backupStatusSlot);
  const status = stored?.ok ? stored.value : undefined;
  const { run, busy, bar } = useLongWork();
  const [wholeLibrary, setWholeLibrary] = useState(false);
  const open = { id: campaignList.value.open, name: campaignName.value ?? 'Campaign' };
  return (
    <>
      {MENDABLE.map((slot) => (
        <IfUnreadable key={slot.key} slot={slot} />
      ))}
      <p>
        Your campaigns live in this browser alone, and <b>removing the extension erases them</b>. A backup is one file
        with everything in it.
      </p>
      <div class="card stack">
        <p>
          Last backup: <b>{status?.lastAt === undefined ? 'never' : daysAgo(status.lastAt)}</b>
        </p>
        <Button look="main" icon={HardDriveDownload} disabled={busy} onClick={() => run('Backing up', saveBackup)}>
          Back up everything
        </Button>
        {status?.unconfirmedAt !== undefined && <WasItSaved at={status.unconfirmedAt} />}
        {status && <AutomaticBackup status={status} />}
      </div>
      <section class="stack">
        <h3>Another GM or computer</h3>
        <div class="row wrap">
          <Button
            class="grow"
            icon={Download}
            disabled={busy}
            onClick={() => run('Exporting', (progress) => saveBackup(progress, { ...open, wholeLibrary }))}
          >
            Export this campaign
          </Button>
          <ImportBackup />
        </div>
        <Switch
          label="Export all my tables, oracles and rolls"
          hint="Your library of creatures goes too. Otherwise it takes only those that are pinned, or that this campaign has rolled."
          checked={wholeLibrary}
          onChange={setWholeLibrary}
        />
        <p class="hint">The files hold your secrets, but no webhook and no chat connection.</p>
      </section>
      {bar}
    </>
  );
}

function IfUnreadable({ slot }: { slot: Slot<unknown> }) {
  const record = useStored(slot);
  return record?.ok === false ? <UnreadableRecord record={slot.key} problem={record.error} /> : null;
}
