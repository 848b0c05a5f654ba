import * as v from 'valibot';
import { ownTrack } from '../../../engine/games/hard-road-ahead/state';
import { stepDraftSchema } from '../../../engine/games/step-drafts';
import { useStepDraft } from '../../game-kit/step-draft';
import { Button } from '../../kit/Button';
import { Toggle } from '../../kit/Chips';
import { Form } from '../../kit/Form';
import type { Props } from './props';

const TOPIC = 'relief';
const tickedSchema = stepDraftSchema({ tracks: v.array(ownTrack) });
const MERCIES = { Hunger: 'A meal', Exposure: 'Shelter', Exhaustion: 'Sleep' };

export function Relief({ view, play, close }: Props & { close(): void }) {
  const blank = { tracks: view.relievable.length === 1 ? view.relievable : [] };
  const [ticked, change] = useStepDraft(TOPIC, view.step, blank, tickedSchema);
  const tracks = view.relievable.filter((track) => ticked.tracks.includes(track));
  return (
    <Form onSubmit={async () => (await play('relieve', { tracks }, { spends: [TOPIC] })) && close()}>
      <p class="hint">When the story offers it. It uses no roll.</p>
      <div class="row wrap">
        {view.relievable.map((track) => (
          <Toggle
            key={track}
            checked={tracks.includes(track)}
            onChange={(on) => change({ tracks: on ? [...tracks, track] : tracks.filter((other) => other !== track) })}
          >
            {MERCIES[track]}: {track} −1
          </Toggle>
        ))}
      </div>
      <Button look="main" type="submit" disabled={tracks.length === 0}>
        Grant relief
      </Button>
    </Form>
  );
}
