import { Check, Pencil, RefreshCw } from 'lucide-preact';
import { sceneDraftSchema, TOPICS } from '../../../engine/games/hard-road-ahead/drafts';
import { sceneIdea } from '../../../engine/games/hard-road-ahead/scenes';
import { SCENE_LIMIT, type Scene } from '../../../engine/games/hard-road-ahead/state';
import { present } from '../../../engine/values';
import { useStepDraft } from '../../game-kit/step-draft';
import { Button, IconButton } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { SheetButton } from '../../kit/Sheet';
import { TextField } from '../../kit/TextField';
import type { Props } from './props';

/** The scene that the World is about to set: what they have typed, or else our idea. */
export function useScene({ view, play }: Props) {
  const { kind, number, scene: standing, sceneIsSecret } = present(view.quest);
  // The players read this draft, so it never starts from words that were kept from them.
  const blank = { text: '', timer: '', ...(!sceneIsSecret && standing), passed: 0 };
  const [typed, change] = useStepDraft(TOPICS.scene, `quest ${number}`, blank, sceneDraftSchema);
  const idea = sceneIdea(kind, view.cut + number + 7 * typed.passed);
  const scene = typed.text ? { text: typed.text, timer: typed.timer } : { ...idea, timer: typed.timer || idea.timer };
  return { typed, change, scene, set: () => play('setScene', scene, { spends: [TOPICS.scene] }) };
}

function Told({ lead, scene: { text, timer } }: { lead?: string; scene: Scene }) {
  return (
    <p class="road-told grow">
      {lead && <b>{lead} </b>}
      <i>{text}</i> {timer && <span class="mixed">Running out: {timer}.</span>}
    </p>
  );
}

export function QuestScene(props: Props) {
  const { view, hands } = props;
  const { typed, change, scene, set } = useScene(props);
  const { scene: standing, rolls } = present(view.quest);
  if (standing) return <Told scene={standing} />;
  if (!hands.includes('world')) return typed.text ? <Told lead={`${view.world} writes:`} scene={scene} /> : null;
  return (
    <div class="row road-idea">
      <Told lead={typed.text ? undefined : 'Perhaps:'} scene={scene} />
      {(hands.includes('young') || rolls.length > 0) && (
        <IconButton label="Set this scene" icon={Check} onClick={set} />
      )}
      <IconButton
        label="Another scene"
        icon={RefreshCw}
        repeatable
        disabled={typed.text !== ''}
        onClick={() => change({ passed: typed.passed + 1 })}
      />
    </div>
  );
}

export function WriteScene(props: Props) {
  const { typed, change, scene, set } = useScene(props);
  return (
    <SheetButton look="chip" icon={Pencil} label="Write the scene">
      {(close) => (
        <Form onSubmit={async () => (await set()) && close()}>
          <TextField
            label="The scene"
            rows={4}
            first
            placeholder={scene.text}
            limit={SCENE_LIMIT}
            value={typed.text}
            onInput={(text) => change({ text })}
          />
          <TextField
            label="What runs out in three rolls?"
            placeholder={scene.timer}
            limit={SCENE_LIMIT}
            value={typed.timer}
            onInput={(timer) => change({ timer })}
          />
          <Button look="main" type="submit">
            Set the scene
          </Button>
        </Form>
      )}
    </SheetButton>
  );
}
