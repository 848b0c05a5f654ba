import { computed } from '@preact/signals';
import { pauseSlot } from '../../engine/save/pause';
import { tableStatus } from '../invite/table-status';
import { Button } from '../kit/Button';
import { lazyComponent } from '../kit/lazy';
import { Paused, paused } from '../kit/Paused';
import { campaign, campaignId } from '../store/mirror';
import { send } from '../store/send';
import { watch } from '../store/storage';
import { whisperingTo } from '../store/whispering-to';

const Inbox = lazyComponent(async () => (await import('./Inbox')).Inbox);
const Elsewhere = lazyComponent(async () => (await import('./Inbox')).Elsewhere);
const WhisperSheet = lazyComponent(async () => (await import('./WhisperSheet')).WhisperSheet);

export function followPause(): void {
  watch(pauseSlot, (stored) => {
    paused.value = stored.ok && stored.value;
  });
}

const unreadHere = computed(() => campaign.value?.unread?.length ?? 0);
/** At an open table whose campaign is not the one on screen. */
const unreadElsewhere = computed(
  () => (tableStatus.value?.campaign !== campaignId.value && tableStatus.value?.unread) || 0,
);
export const unreadCount = computed(() => unreadHere.value + unreadElsewhere.value);

/** What the players need the host to see, on whichever tab: the pause, and their whispers. */
export function FromPlayers() {
  const table = tableStatus.value;
  return (
    <>
      {paused.value && (
        <Paused advice="Ask everyone what they need.">
          <Button onClick={() => send('goOn', {})}>Go on</Button>
        </Paused>
      )}
      {unreadHere.value > 0 && <Inbox key={campaignId.value} />}
      {table && unreadElsewhere.value > 0 && <Elsewhere table={table} />}
      {whisperingTo.value && <WhisperSheet to={whisperingTo.value} />}
    </>
  );
}
