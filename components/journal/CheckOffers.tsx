import { useMemo } from 'preact/hooks';
import { whatFollows } from '../../engine/desk/fights/rules/following';
import type { Entry } from '../../engine/model/entry';
import { eventOf } from '../../engine/model/event';
import { isLasting } from '../../engine/sheets/offers';
import { latestCheckOf } from '../../engine/views/public-results';
import { HostAddRow, HostRoll } from '../characters/lazy';
import type { Opener } from '../game-kit/FollowUps';
import { FollowUps } from '../game-kit/FollowUps';
import { TargetPicker } from '../game-kit/TargetPicker';
import { Private } from '../kit/Veil';
import { listedEntries } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { cast } from '../store/sheets';
import { candidatesIn, DamageLine } from './Blows';

/** What follows a check, for the host. It is worked out only while the entry `isOpen`. */
export function CheckOffers({ entry, isOpen }: { entry: Entry; isOpen: boolean }) {
  const { person, fighting } = eventOf(entry, 'check')?.played ?? {};
  const isLatest = isOpen && latestCheckOf(listedEntries.value, person)?.number === entry.number;
  const held = isLatest || (isOpen && fighting) ? cast.value : undefined;
  const all = useMemo(() => (held ? whatFollows(held, entry, 'gm') : []), [held, entry]);
  const follow = (key: string, targets?: string[]) => sendToCampaign('follow', { entry: entry.number, key, targets });
  const draw = (opened: Opener, close: () => void) => {
    if (opened.kind === 'move') return <HostRoll person={person} attempt={{ move: opened.move }} onClose={close} />;
    if (opened.kind === 'row') return <HostAddRow person={opened.person} list={opened.list} onClose={close} />;
    return (
      <TargetPicker
        title={opened.label}
        candidates={candidatesIn(cast.value?.board.fight)}
        confirm={opened.many ? 'At these' : undefined}
        onPick={(targets) => follow(opened.key, targets)}
        onClose={close}
      />
    );
  };
  const offered = all.find(({ blow }) => blow)?.blow;
  const offers = all.map(({ offer }) => offer).filter((offer) => isLatest || isLasting(offer));
  const ofDamage = offered ? offers.filter(isLasting) : [];
  // The choice of a target goes once the damage is dealt, and must not move the buttons that stay.
  ofDamage.sort((one, other) => Number(other.kind === 'aim') - Number(one.kind === 'aim'));
  return (
    <>
      {held && offered && (
        <Private what="the damage" instead={null}>
          <DamageLine cast={held} entry={entry} offered={offered}>
            <FollowUps offers={ofDamage} label="Its damage" follow={follow} draw={draw} />
          </DamageLine>
        </Private>
      )}
      <FollowUps
        offers={offers.filter((offer) => !ofDamage.includes(offer))}
        // They tell of a sheet, and of what a spend would make of a secret target.
        isPrivate={!held?.ruleset.solo}
        follow={follow}
        draw={draw}
      />
    </>
  );
}
