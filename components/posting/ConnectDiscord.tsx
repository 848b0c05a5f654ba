import { useState } from 'preact/hooks';
import { DISCORD, readWebhook } from '../../engine/posting/addresses';
import { testWebhook } from '../../engine/protocol/posting';
import { request } from '../../platform/deliver';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { complain, notify } from '../kit/Notices';
import { TextField } from '../kit/TextField';
import { sendToCampaign } from '../store/send';
import { allowPosting } from './connect';

export function ConnectDiscord() {
  const [webhook, setWebhook] = useState('');
  const connect = async () => {
    const read = readWebhook(webhook);
    if (!read.ok) return complain(read.error.message);
    if (!(await allowPosting(DISCORD))) return;
    const name = await request(testWebhook, { webhook });
    if (!name.ok) return complain(name.error.message);
    if (!(await sendToCampaign('connectDiscord', { webhook, name: name.value })).ok) return;
    setWebhook('');
    notify(`Connected to “${name.value}” in Discord.`);
  };
  return (
    <Form class="stack" onSubmit={connect}>
      <h3>Discord</h3>
      <p class="hint">
        In the channel’s settings: Integrations, Webhooks, Copy Webhook URL. A group DM has none, so use Copy there.
      </p>
      <div class="row">
        <TextField
          class="grow"
          label="Webhook address"
          hideLabel
          veiled
          placeholder="Paste it here"
          value={webhook}
          onInput={setWebhook}
        />
        <Button type="submit" aria-label="Connect Discord">
          Connect
        </Button>
      </div>
    </Form>
  );
}
