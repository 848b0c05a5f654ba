import { effortSchema, TOPICS } from '../../../engine/games/hard-road-ahead/drafts';
import { OWN_TRACKS, type Track } from '../../../engine/games/hard-road-ahead/state';
import { present } from '../../../engine/values';
import { plural } from '../../../engine/words';
import { useStepDraft } from '../../game-kit/step-draft';
import { Toggle } from '../../kit/Chips';
import { OddsBar } from '../../kit/OddsBar';
import type { Props } from './props';
import { QuestStep } from './QuestStep';
import { useScene } from './Scene';

interface ExtraProps<Name extends Track> {
  label: string;
  caption: string;
  tracks: readonly Name[];
  open: readonly Name[];
  value: Name | undefined;
  onChange(value: NoInfer<Name> | undefined): void;
}

/** At most one of the tracks, so a second click takes it back. */
function ExtraDice<Name extends Track>({ label, caption, tracks, open, value, onChange }: ExtraProps<Name>) {
  return (
    <fieldset class="road-extra" aria-label={label}>
      <span class="hint">{caption}</span>
      {tracks.map((track) => (
        <Toggle
          key={track}
          checked={track === value}
          disabled={!open.includes(track)}
          onChange={(on) => onChange(on ? track : undefined)}
        >
          {track}
        </Toggle>
      ))}
    </fieldset>
  );
}

export function QuestRoll(props: Props) {
  const { view, play, hands } = props;
  const [wanted, change] = useStepDraft(TOPICS.effort, view.step, {}, effortSchema);
  const { set } = useScene(props);
  const push = view.pushable.find((track) => track === wanted.push);
  const think = view.thinkable.find((track) => track === wanted.think);
  const { kind, rolls, scene } = present(view.quest);
  const { dice, odds } = present(view.efforts.find((effort) => effort.push === push && effort.think === think));
  const price = [
    push && `${push} +1 now.`,
    think && `On a 6, ${think} −1; on less, another of their tracks +1.`,
  ].filter(Boolean);
  const rolling = hands.includes('young');
  const count = plural(dice, 'die', 'dice');
  const roll = { label: `Roll ${count}`, run: () => play('roll', { push, think }, { spends: [TOPICS.effort] }) };
  const opens = hands.includes('world') && !scene && rolls.length === 0;
  const offered = [
    view.pushable.length > 0 && 'A push adds 2 dice, for +1 on a track.',
    view.thinkable.length > 0 && `Thinking of ${view.loved} adds twice one of their tracks.`,
  ].filter(Boolean);

  return (
    <QuestStep
      {...props}
      title={kind}
      cue={rolling && price.length > 0 && <p class="hint mixed">{price.join(' ')}</p>}
      main={rolling ? roll : opens && { label: 'Set this scene', run: set }}
    >
      <OddsBar shares={odds} />
      {rolling ? (
        <div class="road-choices">
          <ExtraDice
            label="Push"
            caption="Push for 2 dice"
            tracks={OWN_TRACKS}
            open={view.pushable}
            value={push}
            onChange={(push) => change({ push })}
          />
          {view.thinkable.length > 0 && (
            <ExtraDice
              label={`Think of ${view.loved}`}
              caption="Think of them"
              tracks={view.lovedTracks.map(({ name }) => name)}
              open={view.thinkable}
              value={think}
              onChange={(think) => change({ think })}
            />
          )}
        </div>
      ) : (
        <p class="hint">
          <b class="accent">
            {view.young} holds {count}.
          </b>{' '}
          {price.length > 0 ? <span class="mixed">{price.join(' ')}</span> : offered.join(' ')}
        </p>
      )}
    </QuestStep>
  );
}
