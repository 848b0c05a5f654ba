import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { Head } from '../../engine/model/campaign';
import { BackupReminder } from '../backup/BackupReminder';
import { IconButton } from '../kit/Button';
import { RecapText } from './RecapText';

const dismissed = signal<string[]>([]);

export function Recap({ head }: { head: Head }) {
  if (dismissed.value.includes(head.id)) return null;
  return (
    <div class={`recap-place scroller ${head.journal.preparing ? 'recap-preparing' : ''}`}>
      <section class="recap card stack" aria-label="Recap">
        <RecapText head={head}>
          <IconButton
            label="Close the recap"
            icon={X}
            onClick={() => (dismissed.value = [...dismissed.value, head.id])}
          />
        </RecapText>
        <BackupReminder />
      </section>
    </div>
  );
}
