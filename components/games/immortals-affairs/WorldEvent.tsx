import { Lightbulb } from 'lucide-preact';
import { ideaAt } from '../../../engine/games/idea-deck';
import { eventDraftSchema, TOPICS } from '../../../engine/games/immortals-affairs/drafts';
import { EVENT_IDEAS } from '../../../engine/games/immortals-affairs/ideas';
import { situation } from '../../../engine/games/immortals-affairs/situation';
import { EVENT_KINDS, PROSE_LIMIT } from '../../../engine/games/immortals-affairs/state';
import { plainOptions } from '../../../engine/values';
import { Actions } from '../../game-kit/Actions';
import { useStepDraft } from '../../game-kit/step-draft';
import { Button, IconButton } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { TextField } from '../../kit/TextField';
import { NUMERALS } from './Candle';
import type { Props, Watching } from './props';
import { HowToTell, WhoSpeaks } from './Telling';

const useEvent = ({ view }: Watching) => useStepDraft(TOPICS.event, view.step, { text: '' }, eventDraftSchema);

export function WorldEvent(props: Props) {
  const { view, hands } = props;
  return (
    <>
      <div class="immortal-step" tabIndex={-1} data-focus-rests>
        <h2 class="bad">{situation(view).headline}</h2>
        <WhoSpeaks view={view} />
      </div>
      <HowToTell view={view} />
      {hands.includes('nature') ? <EventForm {...props} /> : <ShownEvent view={view} />}
    </>
  );
}

function EventForm({ view, play }: Props) {
  const [{ kind, affair, text }, change] = useEvent({ view });
  const suggested = kind ?? ideaAt(EVENT_KINDS, view.cut + view.events.length);
  const ideas = EVENT_IDEAS[suggested];
  const isOwn = text !== '' && !Object.values(EVENT_IDEAS).some((each) => each.includes(text));
  const suggest = () =>
    change({ kind: suggested, text: ideaAt(ideas, ideas.indexOf(text) + 1 || view.cut + view.events.length) });
  return (
    <>
      <div class="immortal-kinds">
        <Chips
          label="Its kind"
          options={plainOptions(EVENT_KINDS)}
          value={kind}
          onChange={(kind) => change({ kind })}
        />
      </div>
      <div class="row">
        <TextField
          class="grow"
          label="What happens"
          hideLabel
          placeholder="What happens? One line will do."
          rows={2}
          limit={PROSE_LIMIT}
          value={text}
          onInput={(text) => change({ text })}
        />
        <IconButton label="Suggest an event" icon={Lightbulb} repeatable disabled={isOwn} onClick={suggest} />
      </div>
      <div class="immortal-reach">
        <Chips<number | undefined>
          label="What it hits"
          options={[
            { value: undefined, label: 'The world' },
            ...view.affairs.map(({ index, title }) => ({
              value: index,
              label: (
                <>
                  <span class="immortal-numeral display">{NUMERALS[index]}</span> <span class="truncate">{title}</span>
                </>
              ),
            })),
          ]}
          value={affair}
          onChange={(affair) => change({ affair })}
        />
      </div>
      <Actions>
        <Button
          look="main"
          onClick={() => play('tellEvent', { kind, affair, text: text || undefined }, { spends: [TOPICS.event] })}
        >
          So it happens
        </Button>
      </Actions>
    </>
  );
}

export function ShownEvent({ view }: Watching) {
  const [{ kind, affair, text }] = useEvent({ view });
  return (
    <p class="immortal-omen">
      <b>{kind ?? 'An illness, a betrayal, a great change or a discovery'}</b>
      {affair !== undefined && `, for affair ${NUMERALS[affair]}`}
      {text ? `: ${text}` : '…'}
    </p>
  );
}
