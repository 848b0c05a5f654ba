import { EyeOff } from 'lucide-preact';
import { type Audience, GM_ONLY, isPublic } from '../../engine/model/audience';
import { NAME_LIMIT } from '../../engine/schemas';
import { PersonOptions } from '../characters/PersonOptions';
import { useDraft } from '../game-kit/drafts';
import { InviteLine } from '../invite/InviteButton';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { SheetButton } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { mayShow } from '../kit/Veil';
import { Rename } from '../rolls/Rename';
import { openOnPlay } from '../store/opened';
import { shownPeople } from '../store/people';
import { sendToCampaign } from '../store/send';

const NEW_PERSON = 'new person';

/** `onLeave` puts the menu away, when a sheet is opened behind it. */
export function People({ onLeave }: { onLeave(): void }) {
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
        <p class="hint">The party comes to every new fight.</p>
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
            <Button
              look="chip"
              class="keeps-width"
              aria-label={person.sheet ? `${person.name}’s sheet` : `Add a sheet for ${person.name}`}
              onClick={() => {
                onLeave();
                openOnPlay({ kind: 'sheet', id: person.id });
              }}
            >
              {person.sheet ? 'Sheet' : 'Add a sheet'}
            </Button>
            <SheetButton
              look="chip"
              class="keeps-width"
              label={`Change ${person.name}`}
              title={person.name}
              face="Change"
            >
              {() => (
                <>
                  <Rename
                    topic={`name of ${person.id}`}
                    name={person.name}
                    rename={async (names) => (await sendToCampaign('renamePerson', { id: person.id, ...names })).ok}
                  />
                  <PersonOptions person={person} />
                </>
              )}
            </SheetButton>
          </li>
        ))}
      </ul>
      <InviteLine>Players can ask to play one of the party.</InviteLine>
      {!mayShow(GM_ONLY) && (
        <p class="hint">While your screen is shared, only those whom the players know of are listed.</p>
      )}
    </>
  );
}
