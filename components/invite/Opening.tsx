import { useState } from 'preact/hooks';
import { isNearby } from '../../engine/model/page-address';
import { areDefaults, DEFAULT_RELAYS } from '../../engine/model/relays';
import type { TableStatus } from '../../engine/protocol/seats';
import { FIRST_CAMPAIGN, liveCampaigns } from '../../engine/save/campaign-list';
import { groupOf, type Seating } from '../../engine/save/seating';
import { listed } from '../../engine/words';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { campaignList } from '../store/mirror';
import { change } from './change';
import { WHAT_LEAVES } from './Invitation';
import { pageFor } from './link';
import { PageFold } from './PageAddress';
import { Relays, useRelays } from './Relays';

interface OpeningProps {
  campaign: string;
  seating: Seating;
  /** The table that is open in another campaign. */
  elsewhere?: TableStatus;
}

/** A new group has no old invitation to answer, so it takes over only a list that the user chose. */
function relaysForNewGroup({ groups }: Seating): string[] {
  const latest = groups.at(-1)?.relays;
  return latest && !areDefaults(latest) ? latest : DEFAULT_RELAYS;
}

export function Opening({ campaign, seating, elsewhere }: OpeningProps) {
  const own = groupOf(seating, campaign);
  // A newcomer sends the link from the first-run page and then chooses a game, to which that link must lead.
  const wasSentAhead = !own && elsewhere?.campaign === FIRST_CAMPAIGN.id && elsewhere.seats.length === 0;
  const [bring, setBring] = useState(wasSentAhead ? FIRST_CAMPAIGN.id : undefined);
  const group = groupOf(seating, bring) ?? own;
  const relays = useRelays(group?.relays ?? relaysForNewGroup(seating));
  const others = liveCampaigns(campaignList.value)
    .filter(({ id }) => id !== campaign)
    .filter(({ id }) => groupOf(seating, id)?.seats.length || id === elsewhere?.campaign || id === bring)
    .map(({ id, name }) => ({ value: id, label: `Those of ${name}` }));
  const seated = listed(group?.seats.map(({ name }) => name) ?? []);
  const page = pageFor([], seating.page);
  const mayServePage = relays.addresses.slice(0, 1).some(isNearby);

  return (
    <>
      <div class="stack">
        <p>Each player takes a seat on their own phone, with nothing to install. You admit them one by one.</p>
        <p class="hint">{WHAT_LEAVES}</p>
        {import.meta.env.FIREFOX && (
          <p class="hint">
            {seating.closedWithoutConsent ? 'The table closed because Firefox lacks' : 'Firefox asks once for'} your
            consent to this. It calls that data collection, but Sidetable’s makers receive nothing.
          </p>
        )}
      </div>
      {!own?.seats.length && others.length > 0 && (
        <Chips
          label="Players"
          showLabel
          options={[{ value: undefined, label: 'A new group' }, ...others]}
          value={bring}
          onChange={setBring}
        />
      )}
      {group && (seated || group !== own || relays.losesInvitation) && (
        <p class="hint">
          {seated && `${seated} will sit straight down${group === own ? '' : ', as whoever they played here before'}. `}
          {group !== own && 'Their invitation moves to this campaign. '}
          {relays.losesInvitation && 'With none of its relays left, you must send the invitation again.'}
        </p>
      )}
      {elsewhere && (
        <div class="card row">
          <p class="grow hint">The table is open in {elsewhere.name}. Opening this one closes it there.</p>
          <Button look="chip" class="keeps-width" onClick={() => change({ change: 'close' })}>
            Close it
          </Button>
        </div>
      )}
      <Button look="main" onClick={() => relays.open(campaign, bring)}>
        Open the table
      </Button>
      <div class="folds">
        <Relays relays={relays} />
        <PageFold page={mayServePage ? seating.page : page} given={seating.page} needsLook={!page && !mayServePage} />
      </div>
    </>
  );
}
