import { EyeOff } from 'lucide-preact';
import { distinctName } from '../../engine/desk/cards/search';
import { type Audience, GM_ONLY, isPublic } from '../../engine/model/audience';
import type { Person } from '../../engine/model/people';
import { NAME_LIMIT } from '../../engine/schemas';
import { useDraft } from '../game-kit/drafts';
import { OwnDice } from '../invite/OwnDice';
import { PlayedBy } from '../invite/PlayedBy';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { SheetButton } from '../kit/Sheet';
import { Switch } from '../kit/Switch';
import { TextField } from '../kit/TextField';
import { mayShow } from '../kit/Veil';
import { Rename } from '../rolls/Rename';
import { cardList } from '../store/cards';
import { shownPeople } from '../store/people';
import { sendToCampaign } from '../store/send';

const NEW_PERSON = 'new person';

export function People() {
  const [name, setName] = useDraft(NEW_PERSON, '');
  // What is typed while it is being added is the next name.
  const add = async (audience: Audience) => {
    setName(undefined);
    if (!(await sendToCampaign('addPerson', { name, audience })).ok) setName(name);
  };
  return (
    <>
      <Form class="stack" onSubmit={() => name.trim() && void add('everyone')}>
        <TextField label="New person" first value={name} limit={NAME_LIMIT} onInput={setName} />
        <div class="row wrap">
          <Button type="submit" disabled={!name.trim()}>
            Add to the party
          </Button>
          {mayShow(GM_ONLY) && (
            <Button look="quiet" icon={EyeOff} disabled={!name.trim()} onClick={() => add('gm')}>
              Add in secret
            </Button>
          )}
        </div>
        <p class="hint">The party comes to every new fight, and a player who joins can ask to play one of them.</p>
      </Form>
      <ul class="stack" aria-label="People">
        {shownPeople.value.map((person) => (
          <li key={person.id} class="card row">
            <p class="grow">
              <strong>{person.name}</strong>{' '}
              <span class="hint">
                {[person.part && 'in the game', person.party && 'party', !isPublic(person) && 'secret']
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </p>
            <SheetButton
              look="chip"
              class="keeps-width"
              label={`Change ${person.name}`}
              title={person.name}
              face="Change"
            >
              {() => <PersonOptions person={person} />}
            </SheetButton>
          </li>
        ))}
      </ul>
      {!mayShow(GM_ONLY) && (
        <p class="hint">While your screen is shared, only those whom the players know of are listed.</p>
      )}
    </>
  );
}

function PersonOptions({ person }: { person: Person }) {
  const { id, part, party = false } = person;
  return (
    <>
      <Rename
        topic={`name of ${id}`}
        name={person.name}
        rename={async (names) => (await sendToCampaign('renamePerson', { id, ...names })).ok}
      />
      <CardChoice person={person} />
      <PlayedBy person={id} onChange={(seat) => sendToCampaign('givePerson', { person: id, seat })} />
      <section>
        <Switch label="In the party" checked={party} onChange={(party) => sendToCampaign('setParty', { id, party })} />
        {!part && (
          <Switch
            label="Known to the players"
            hint="Until then, not even their own seat is told of them."
            checked={isPublic(person)}
            onChange={(known) => sendToCampaign('setPersonAudience', { id, audience: known ? 'everyone' : 'gm' })}
          />
        )}
        <OwnDice people={[id]} />
      </section>
      {!part && <Button onClick={() => sendToCampaign('removePerson', { id })}>Remove {person.name}</Button>}
    </>
  );
}

/** A notebook can hold thousands of people, so this is a list to type into and not a row of chips. */
function CardChoice({ person: { id, card } }: { person: Person }) {
  const list = cardList.value ?? [];
  const cards = list
    .filter((listing) => (listing.kind === 'person' || listing.id === card) && mayShow(listing))
    .toSorted((one, other) => one.name.localeCompare(other.name));
  if (cards.length === 0) {
    return (
      <p class="hint">
        <kbd>/person</kbd> in the prompt makes a card, which can then be theirs.
      </p>
    );
  }
  return (
    <label class="text-field">
      <span class="caption">Card</span>
      <select
        class="input"
        value={cards.find((listing) => listing.id === card)?.id ?? ''}
        onChange={({ currentTarget }) =>
          sendToCampaign('setPersonCard', { id, card: currentTarget.value || undefined })
        }
      >
        <option value="">None</option>
        {cards.map((listing) => (
          <option key={listing.id} value={listing.id}>
            {mayShow(GM_ONLY) ? distinctName(list, listing) : listing.name}
          </option>
        ))}
      </select>
    </label>
  );
}
