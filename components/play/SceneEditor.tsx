import * as v from 'valibot';
import { audienceSchema, isSecret } from '../../engine/model/audience';
import { sceneOf } from '../../engine/model/campaign';
import { NAME_LIMIT } from '../../engine/schemas';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { Switch } from '../kit/Switch';
import { TextField } from '../kit/TextField';
import { mask, masked, nextAudience } from '../store/mask';
import { campaign } from '../store/mirror';
import { sendToCampaign } from '../store/send';

const draftSchema = v.object({ name: v.string(), audience: v.optional(audienceSchema) });

export function SceneEditor({ close }: { close(): void }) {
  const [draft, setDraft] = useDraft('new scene', { name: '' }, draftSchema);
  const { name, audience = nextAudience('move') } = draft;
  const start = async () => {
    const scene = { name: name.trim() || 'A new scene', audience };
    if (!(await sendToCampaign('scene', { ...scene, ...(mask.peek() === audience && masked()) })).ok) return;
    setDraft(undefined);
    close();
  };
  const isRunning = campaign.value && sceneOf(campaign.value.board);
  return (
    <Form onSubmit={start}>
      <TextField
        label="Name"
        first
        placeholder="A new scene"
        limit={NAME_LIMIT}
        secret={isSecret(audience)}
        value={name}
        onInput={(name) => setDraft({ name, audience: isSecret(audience) ? 'gm' : draft.audience })}
      />
      <Switch
        label="Secret"
        hint="The players’ screens keep the scene that they have."
        checked={isSecret(audience)}
        onChange={(secret) => setDraft({ name, audience: secret ? 'gm' : 'everyone' })}
      />
      <div class="row">
        {isRunning && (
          <Button onClick={async () => (await sendToCampaign('scene', { name: '' })).ok && close()}>
            End this scene
          </Button>
        )}
        <Button look="main" type="submit" class="grow">
          Start the scene
        </Button>
      </div>
    </Form>
  );
}
