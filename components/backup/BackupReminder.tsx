import { backupStatusSlot, isOverdue } from '../../engine/save/backup-status';
import { daysAgo } from '../../platform/dates';
import { Button } from '../kit/Button';
import { useLongWork } from '../kit/LongWork';
import { campaign } from '../store/mirror';
import { useStored } from '../store/storage';
import { WasItSaved } from './WasItSaved';

export function BackupReminder() {
  const playedAt = campaign.value?.journal.lastAt ?? 0;
  const status = useStored(backupStatusSlot);
  const { run, bar } = useLongWork();
  if (!status || (status.ok && !isOverdue(status.value, playedAt, Date.now()))) return null;
  const lastAt = status.ok ? status.value.lastAt : undefined;
  if (!bar && status.ok && status.value.unconfirmedAt !== undefined)
    return <WasItSaved at={status.value.unconfirmedAt} />;
  const failure = status.ok && status.value.failure;
  const backUp = () => run('Backing up', async (progress) => (await import('./save-backup')).saveBackup(progress));
  return (
    bar || (
      <div class="backup-reminder row">
        <p class="hint grow">
          {lastAt === undefined ? 'No backup yet.' : `Last backup ${daysAgo(lastAt)}.`}{' '}
          {failure ? `The last automatic backup failed. ${failure}` : 'Removing Sidetable erases your campaigns.'}
        </p>
        <Button look="chip" style={{ flex: 'none' }} onClick={backUp}>
          Back up
        </Button>
      </div>
    )
  );
}
