import { isSecret } from '../../engine/model/audience';
import type { Audiences, Head } from '../../engine/model/campaign';
import { liveCampaigns } from '../../engine/save/campaign-list';
import { NAME_LIMIT } from '../../engine/schemas';
import { useDraft } from '../game-kit/drafts';
import { OwnDice } from '../invite/OwnDice';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { Switch } from '../kit/Switch';
import { TextField } from '../kit/TextField';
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
  return (
    <>
      <Rename head={head} />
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

const NEW_NAME = 'new name';

function Rename({ head }: { head: Head }) {
  const [name, setName] = useDraft(NEW_NAME, head.name);
  const taken = liveCampaigns(campaignList.value).some((other) => other.id !== head.id && other.name === name.trim());
  return (
    <Form class="row" onSubmit={() => sendToCampaign('renameCampaign', { name, spends: [NEW_NAME] })}>
      <TextField
        class="grow"
        label="Campaign name"
        hideLabel
        value={name}
        limit={NAME_LIMIT}
        problem={taken ? 'Another campaign has that name.' : undefined}
        onInput={setName}
      />
      <Button type="submit" disabled={name.trim() === head.name}>
        Rename
      </Button>
    </Form>
  );
}
