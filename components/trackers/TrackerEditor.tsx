import * as v from 'valibot';
import { audienceSchema, isSecret } from '../../engine/model/audience';
import { blankTracker, COUNTER_LIMIT, limitsOf, MOST_SEGMENTS, type Tracker } from '../../engine/model/tracker';
import { NAME_LIMIT, type Schema, whole } from '../../engine/schemas';
import { clamp, plainOptions } from '../../engine/values';
import { useDraft } from '../game-kit/drafts';
import { Chips } from '../kit/Chips';
import { Clock } from '../kit/Clock';
import { Form } from '../kit/Form';
import { Stepper } from '../kit/Stepper';
import { Switch } from '../kit/Switch';
import { TextField } from '../kit/TextField';
import { EditorButtons } from '../rolls/EditorButtons';
import { campaign } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import './trackers.css';

const USUAL_SIZES = plainOptions([4, 6, 8, 10, 12]);
const AUDIENCES = [
  { value: 'gm', label: 'Only you' },
  { value: 'everyone', label: 'Everyone' },
] as const;

const changeSchema = (max: Schema<number | null>) =>
  v.partial(v.object({ name: v.string(), audience: audienceSchema, value: whole(-COUNTER_LIMIT, COUNTER_LIMIT), max }));

/** A `max` of null takes a counter's maximum away. */
const CHANGES = {
  clock: changeSchema(whole(2, MOST_SEGMENTS)),
  counter: changeSchema(v.nullable(whole(1, COUNTER_LIMIT))),
};

interface TrackerEditorProps {
  kind: Tracker['kind'];
  tracker?: Tracker;
  close(): void;
}

export function TrackerEditor({ kind, tracker, close }: TrackerEditorProps) {
  // Only what was touched is sent, so a tick from another surface is not taken back.
  const [draft, setDraft] = useDraft(`tracker ${tracker?.id ?? kind}`, undefined, CHANGES[kind]);
  const change = draft ?? {};
  const set = (more: typeof change) => setDraft({ ...change, ...more });
  const before = tracker ?? { ...blankTracker(kind), audience: campaign.value?.audiences.note ?? 'gm' };
  const max = change.max === null ? undefined : (change.max ?? before.max);
  const limits = limitsOf({ max });
  const value = clamp(change.value ?? before.value, limits.min, limits.max);
  const name = change.name?.trim() || before.name;
  const audience = change.audience ?? before.audience;

  const save = async () => {
    const touched = { ...change, name, value: change.value === undefined ? undefined : value };
    const saved = await (tracker
      ? sendToCampaign('editTracker', { id: tracker.id, change: touched })
      : sendToCampaign('addTracker', { kind, name, audience, value, max }));
    if (!saved.ok) return;
    setDraft(undefined);
    close();
  };

  return (
    <Form onSubmit={save}>
      <div class="row tracker-preview">
        <TextField
          class="grow"
          label="Name"
          first={tracker?.kind !== 'counter'}
          placeholder={before.name}
          limit={NAME_LIMIT}
          secret={!tracker && isSecret(audience)}
          value={change.name ?? tracker?.name ?? ''}
          onInput={(name) => set({ name })}
        />
        {kind === 'clock' && (
          <Clock label="Preview" value={value} max={limits.max} onPick={(value) => set({ value })} />
        )}
      </div>
      <div class="row spread">
        {kind === 'clock' ? 'Filled' : 'Value'}
        <Stepper
          label={kind === 'clock' ? 'Filled' : 'Value'}
          first={tracker?.kind === 'counter'}
          {...limits}
          value={value}
          onChange={(value) => set({ value })}
        />
      </div>
      {kind === 'clock' ? (
        <div class="stack">
          <div class="row spread">
            Segments
            <Stepper label="Segments" min={2} max={MOST_SEGMENTS} value={limits.max} onChange={(max) => set({ max })} />
          </div>
          <Chips label="Usual sizes" tiles options={USUAL_SIZES} value={max} onChange={(max) => set({ max })} />
        </div>
      ) : (
        <div class="stack">
          <Switch
            label="Has a maximum"
            hint="It then stays between 0 and that."
            checked={max !== undefined}
            onChange={(has) => set({ max: has ? Math.max(value, 1) : null })}
          />
          {max !== undefined && (
            <div class="row spread">
              Maximum
              <Stepper label="Maximum" min={1} max={COUNTER_LIMIT} value={max} onChange={(max) => set({ max })} />
            </div>
          )}
        </div>
      )}
      <Chips
        label="Seen by"
        showLabel
        options={AUDIENCES}
        value={audience}
        onChange={(audience) => set({ audience })}
      />
      <EditorButtons
        save={tracker ? 'Save' : `Add ${kind}`}
        draft={draft}
        onDiscard={() => setDraft(undefined)}
        onDelete={tracker && (() => sendToCampaign('removeTracker', { id: tracker.id }))}
      />
    </Form>
  );
}
