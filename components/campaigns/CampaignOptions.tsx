import { isSecret } from '../../engine/model/audience';
import type { Audiences } from '../../engine/model/campaign';
import { liveCampaigns } from '../../engine/save/campaign-list';
import { OwnDice } from '../invite/OwnDice';
import { Switch } from '../kit/Switch';
import { Rename } from '../rolls/Rename';
import { campaign, campaignList } from '../store/mirror';
import { shownPeople } from '../store/people';
import { sendToCampaign } from '../store/send';

const KINDS: [keyof Audiences, string][] = [
  ['move', 'Game moves'],
  ['dice', 'Dice'],
  ['question', 'Questions'],
  ['oracle', 'Oracles'],
  ['table', 'Table rolls'],
  ['note', 'Notes'],
];

export function CampaignOptions() {
  const head = campaign.value;
  if (!head) return <p>This campaign cannot be read, so it has no options.</p>;
  const people = shownPeople.value;
  const { audiences } = head;
  const others = liveCampaigns(campaignList.value).filter(({ id }) => id !== head.id);
  return (
    <>
      <Rename
        topic="new name"
        label="Campaign name"
        name={head.name}
        problemWith={(name) =>
          others.some((other) => other.name === name) ? 'Another campaign has that name.' : undefined
        }
        rename={async (names) => (await sendToCampaign('renameCampaign', names)).ok}
      />
      <section>
        <h3>Players see</h3>
        {KINDS.map(([kind, label]) => (
          <Switch
            key={kind}
            label={label}
            checked={!isSecret(audiences[kind])}
            onChange={(shown) => sendToCampaign('setAudience', { kind, audience: shown ? 'everyone' : 'gm' })}
          />
        ))}
      </section>
      {people.length > 0 && (
        <section>
          <h3>Always rolls their own dice</h3>
          {people.map(({ id, name }) => (
            <OwnDice key={id} label={name} people={[id]} />
          ))}
        </section>
      )}
    </>
  );
}
