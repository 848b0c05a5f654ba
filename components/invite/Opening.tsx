import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { DEFAULT_RELAYS, type RelayState } from '../../engine/model/relays';
import type { TableStatus } from '../../engine/protocol/seats';
import { liveCampaigns } from '../../engine/save/campaign-list';
import { groupOf, type Seating } from '../../engine/save/seating';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { complain, dismiss } from '../kit/Notices';
import { TextField } from '../kit/TextField';
import { campaignList } from '../store/mirror';
import { change, tryRelays } from './change';
import { RelayList } from './RelayList';

interface OpeningProps {
  campaign: string;
  seating: Seating;
  /** The table that is open in another campaign. */
  elsewhere?: TableStatus;
}

export function Opening({ campaign, seating, elsewhere }: OpeningProps) {
  const [bring, setBring] = useState<string>();
  const [typed, setTyped] = useDraft('relays', undefined, v.string());
  const [tested, setTested] = useState<RelayState[] | 'testing'>([]);
  const own = groupOf(seating, campaign);
  const group = groupOf(seating, bring) ?? own;
  const usual = ((group ?? seating.groups.at(-1))?.relays ?? DEFAULT_RELAYS).join('\n');
  const relays = typed ?? usual;
  const others = liveCampaigns(campaignList.value).flatMap(({ id, name }) => {
    const names = groupOf(seating, id)?.seats.map((seat) => seat.name) ?? [];
    return id !== campaign && names.length > 0 ? { value: id, label: `Those of ${name}`, names } : [];
  });

  const test = async () => {
    dismiss();
    setTested('testing');
    const reply = await tryRelays(relays);
    setTested(reply.ok ? reply.value : []);
    if (!reply.ok) complain(reply.error.message);
  };
  const open = async () => (await change({ change: 'open', campaign, relays, bring })) && setTyped(undefined);

  return (
    <>
      <p>
        While the table is open, what the players may see of this campaign leaves your computer, encrypted, through the
        relays below, and your secrets never do. A relay cannot read it, but learns everyone’s network address, and the
        size and time of each message.
      </p>
      {!own?.seats.length && others.length > 0 && (
        <Chips
          label="Players"
          showLabel
          options={[{ value: undefined, label: 'A new group' }, ...others]}
          value={bring}
          onChange={setBring}
        />
      )}
      {group && group.seats.length > 0 && (
        <p class="hint">
          {group.seats.map(({ name }) => name).join(', ')} will sit straight down
          {group !== own && ', as whoever they played here before. Their invitation moves to this campaign'}.
          {relays.trim() !== usual && ' If you replace all of their relays, send them the invitation again.'}
        </p>
      )}
      <div class="stack">
        <TextField label="Relays" rows={4} value={relays} onInput={setTyped} />
        <div class="row">
          <p class="hint grow">One address a line. One that works is enough.</p>
          <Button look="chip" disabled={tested === 'testing'} onClick={test}>
            Test
          </Button>
        </div>
        {tested === 'testing' ? (
          <p class="hint" role="status">
            Testing…
          </p>
        ) : (
          <RelayList relays={tested} />
        )}
      </div>
      {elsewhere && (
        <div class="card row">
          <p class="grow hint">The table is open in {elsewhere.name}. Opening this one closes it there.</p>
          <Button look="chip" onClick={() => change({ change: 'close' })}>
            Close it
          </Button>
        </div>
      )}
      <Button look="main" onClick={open}>
        Open the table
      </Button>
    </>
  );
}
