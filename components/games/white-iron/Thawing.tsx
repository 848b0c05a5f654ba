import * as v from 'valibot';
import { ofYear, shareTopic } from '../../../engine/games/white-iron/drafts';
import { rumours } from '../../../engine/games/white-iron/guidance';
import { PARAGRAPH_LIMIT, SHARES } from '../../../engine/games/white-iron/state';
import type { PublicView } from '../../../engine/games/white-iron/views';
import { topicOf } from '../../../engine/model/draft';
import { listed } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { useDraftReader } from '../../game-kit/drafts';
import { Button } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { Form } from '../../kit/Form';
import { Rows } from '../../kit/Rows';
import { TextField } from '../../kit/TextField';
import { Chart } from './Chart';
import { Toll } from './Homecoming';
import type { BoardProps, ControlProps, OwnProps } from './props';
import { useYearDraft } from './year-drafts';

const suggestionTopic = (id: number) => topicOf('suggestion', id);

const rumouredPlaces = (view: PublicView) => rumours(view).map((rumour) => rumour.replace(/,.*/, ''));

function useSuggestions(view: PublicView) {
  const read = ofYear(view, useDraftReader());
  return view.characters.flatMap(({ id, name }) => {
    const text = read(suggestionTopic(id), v.string())?.trim();
    return text ? { label: name, text } : [];
  });
}

/** A place to type, or to pick from the players' suggestions and the year's rumours. */
function Destination({ view, label, topic }: BoardProps & { label: string; topic: string }) {
  const [place, setPlace] = useYearDraft(view, topic, '', v.string());
  const suggested = useSuggestions(view);
  const places = new Set([...suggested.map(({ text }) => text), ...rumouredPlaces(view)]);
  const backers = (value: string) => suggested.flatMap(({ label, text }) => (text === value ? label : [])).join(', ');
  return (
    <>
      <TextField
        label={label}
        placeholder="Wherever the road leads"
        limit={PARAGRAPH_LIMIT}
        value={place}
        onInput={setPlace}
      />
      <Chips
        label="Rumours of iron"
        options={[...places].map((value) => ({ value, label: value, detail: backers(value) }))}
        value={place.trim()}
        onChange={setPlace}
      />
    </>
  );
}

export function Thawing({ view, play }: ControlProps) {
  const [destination] = useYearDraft(view, 'destination', '', v.string());
  // The split's amounts are kept until now, so that undoing it leads back to them.
  const spends = ['destination', ...SHARES.map(shareTopic), ...view.characters.map(({ id }) => suggestionTopic(id))];
  const thaw = () => play('thaw', { destination }, { spends });
  return (
    <>
      {view.downtime === undefined && <Toll view={view} />}
      <Form class="stack" onSubmit={thaw}>
        <Destination view={view} label="The snow melts. Where to this year?" topic="destination" />
      </Form>
      <Chart view={view} />
      <Actions>
        <Button look="main" onClick={thaw}>
          Start year {view.thisYear.year + 1}
        </Button>
      </Actions>
    </>
  );
}

export function OwnThawing({ view, character }: OwnProps) {
  const [destination] = useYearDraft(view, 'destination', '', v.string());
  return (
    <>
      {view.downtime === undefined && <Toll view={view} />}
      <Destination view={view} label="Where would you go this year?" topic={suggestionTopic(character.id)} />
      <p class="hint">{destination ? `The GM has written down ${destination}.` : 'The table sees this as you type.'}</p>
      <Chart view={view} />
    </>
  );
}

export function ThawingBoard({ view }: BoardProps) {
  const [destination] = useYearDraft(view, 'destination', '', v.string());
  const suggested = useSuggestions(view);
  return (
    <>
      <Chart view={view} />
      {destination ? (
        <p class="display accent">To {destination}</p>
      ) : (
        <Rows
          rows={suggested.length > 0 ? suggested : [{ label: 'Rumours', text: listed(rumouredPlaces(view), 'or') }]}
        />
      )}
    </>
  );
}
