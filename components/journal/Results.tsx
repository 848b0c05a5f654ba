import { computed } from '@preact/signals';
import type { Entry } from '../../engine/model/entry';
import { isLoose } from '../../engine/model/entry';
import { eventOf } from '../../engine/model/event';
import { findCall } from '../../engine/model/roll-call';
import { ResultList } from '../game-kit/Results';
import { campaign, campaignId, listedEntries } from '../store/mirror';
import { EntryCard, isChange } from './EntryCard';

/** Only an entry written after this can have just been rolled. */
const OPENED_AT = Date.now();

const isFighting = computed(() => campaign.value?.board.fight !== undefined);

/** A result shows what its damage did, as that stands now. */
function isShownOn(change: Entry, card: Entry): boolean {
  const board = campaign.peek()?.board;
  const number = findCall(board ?? {}, eventOf(card, 'roll call')?.key)?.forced?.of ?? card.number;
  const blow = eventOf(change, 'fight')?.blow;
  const blows = board?.fight?.blows ?? [];
  return blows.some(({ id, of }) => id === blow && (id === number || of === number));
}

/** The end of one fight is no news in the next, whose order needs the room. */
const isOutdated = (entry: Entry) => eventOf(entry, 'fight')?.part === 'end' && isFighting.value;

/** The open campaign's latest entries. */
export function Results({ class: className }: { class: string }) {
  const entries = listedEntries.value;
  const id = campaignId.value;
  return (
    <ResultList
      class={className}
      entries={entries}
      // What Undo has struck gives the card back to the result that stands.
      isChange={(entry) => isChange(entry) || (entry.marks.struck && !isLoose(entry))}
      isShownOn={isShownOn}
      draw={(entry, look) => (
        <EntryCard
          key={`${id} ${entry.number}`}
          entry={entry}
          look={look === 'card' && isOutdated(entry) ? 'line' : look}
          fresh={entry.at > OPENED_AT}
        />
      )}
    >
      {id && (
        <p class="hint">
          Results appear here. Type <kbd>2d6+3</kbd> or <kbd>Is the gate guarded?</kbd> above, and press Enter.{' '}
          <kbd>/</kbd> lists all that you can type.
        </p>
      )}
    </ResultList>
  );
}
