import { useMemo } from 'preact/hooks';
import { whatFollows } from '../../engine/desk/fights/rules/following';
import type { Entry } from '../../engine/model/entry';
import { eventOf } from '../../engine/model/event';
import { latestCheckOf } from '../../engine/views/public-results';
import { HostAddRow, HostRoll } from '../characters/lazy';
import { FollowUps } from '../game-kit/FollowUps';
import { listedEntries } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { cast } from '../store/sheets';

/** What follows someone's latest check, for the host. It is worked out only while the entry `isOpen`. */
export function CheckOffers({ entry, isOpen }: { entry: Entry; isOpen: boolean }) {
  const person = eventOf(entry, 'check')?.played.person;
  const isLive = isOpen && latestCheckOf(listedEntries.value, person)?.number === entry.number;
  const held = isLive ? cast.value : undefined;
  const offers = useMemo(() => (held ? whatFollows(held, entry, 'gm').map(({ offer }) => offer) : []), [held, entry]);
  return (
    <FollowUps
      offers={offers}
      // They tell of a sheet, and of what a spend would make of a secret target.
      isPrivate={!held?.ruleset.solo}
      follow={(key) => sendToCampaign('follow', { entry: entry.number, key })}
      draw={(opened, close) =>
        opened.kind === 'move' ? (
          <HostRoll person={person} attempt={{ move: opened.move }} onClose={close} />
        ) : (
          <HostAddRow person={opened.person} list={opened.list} onClose={close} />
        )
      }
    />
  );
}
