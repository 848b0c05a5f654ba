import { MessageCircle } from 'lucide-preact';
import type { Part } from '../../engine/model/actor';
import { isPublic } from '../../engine/model/audience';
import { isDeskPerson, partsPlayedBy } from '../../engine/model/people';
import { NEWCOMER, type TableStatus } from '../../engine/protocol/seats';
import { listed } from '../../engine/words';
import { PLAYER_NAME_LIMIT } from '../../seats/wire/messages';
import { Button, IconButton } from '../kit/Button';
import { Chips, Toggle } from '../kit/Chips';
import { SheetButton } from '../kit/Sheet';
import { Rename } from '../rolls/Rename';
import { hostPerson } from '../store/mirror';
import { openGame } from '../store/open-game';
import { shownPeople } from '../store/people';
import { sendToCampaign } from '../store/send';
import { whisperTo } from '../store/whispering-to';
import { change } from './change';
import { OwnDice } from './OwnDice';

type Seat = TableStatus['seats'][number];

/** The campaign's people, and during a set-up the parts that are not among them yet. */
function peopleAt({ parts }: TableStatus): Part[] {
  return [...parts, ...shownPeople.value.filter(({ id }) => !parts.some((part) => part.id === id))];
}

function namesAt(table: TableStatus, seat: Seat): string | undefined {
  const people = peopleAt(table);
  const names = seat.people.flatMap(
    (id) =>
      people.find((person) => person.id === id)?.name ??
      (isDeskPerson(id) ? [] : (table.newcomer ?? 'No part any more')),
  );
  if (names.length > 0) return listed(names);
  return people.length > 0 || table.newcomer ? 'Watching' : undefined;
}

export function Seats({ table }: { table: TableStatus }) {
  const { seats, parts } = table;
  const free = parts.filter(({ id }) => !seats.some(({ people }) => people.includes(id)));
  return (
    <section class="stack">
      <h3>At the table</h3>
      {seats.length === 0 && <p class="hint">Nobody has a seat yet. You admit each player who asks to join.</p>}
      <ul class="stack">
        {seats.map((seat) => (
          <li key={seat.device} class="card row">
            <p class="grow">
              <strong>{seat.name}</strong> <span class="hint">{namesAt(table, seat)}</span>
            </p>
            <span class={`hint keeps-width ${seat.here ? 'good' : ''}`}>{seat.here ? 'Here' : 'Away'}</span>
            <IconButton
              label={`Whisper to ${seat.name}`}
              icon={MessageCircle}
              aria-haspopup="dialog"
              onClick={() => whisperTo([seat.id])}
            />
            <SheetButton
              look="chip"
              class="keeps-width"
              label={`Change ${seat.name}’s seat`}
              title={seat.name}
              face="Change"
            >
              {() => <SeatOptions table={table} seat={seat} />}
            </SheetButton>
          </li>
        ))}
      </ul>
      {openGame.value?.screens.game.hasGm === false && parts.length > 0 && (
        <Chips
          label="Your own part"
          showLabel
          options={[...free.map(({ id, name }) => ({ value: id, label: name })), { value: undefined, label: 'None' }]}
          value={hostPerson.value}
          onChange={(person) => sendToCampaign('setHostPerson', { person })}
        />
      )}
    </section>
  );
}

function SeatOptions({ table, seat }: { table: TableStatus; seat: Seat }) {
  const { device, name } = seat;
  const holderOf = (id: string) =>
    id === hostPerson.value ? 'you' : table.seats.find((other) => other !== seat && other.people.includes(id))?.name;
  const secret = shownPeople.value.filter((person) => !isPublic(person));
  const detailOf = (id: string) =>
    [secret.some((person) => person.id === id) && 'secret', holderOf(id) && `now ${holderOf(id)}`]
      .filter(Boolean)
      .join(', ');
  const [part] = partsPlayedBy(seat);
  const isNew = part !== undefined && !table.parts.some(({ id }) => id === part);
  const parts = [
    ...table.parts.map(({ id, name }) => ({ value: id, label: name, detail: detailOf(id) })),
    ...(table.newcomer ? [{ value: isNew ? part : NEWCOMER, label: table.newcomer }] : []),
    { value: undefined, label: 'Watching' },
  ];
  const hasParts = parts.length > 1;
  const others = peopleAt(table).filter(({ id }) => id !== part && (part !== undefined || isDeskPerson(id)));
  const played = seat.people.filter((id) => id === part || others.some((other) => other.id === id));
  return (
    <>
      <Rename
        topic={`name of seat ${seat.id}`}
        name={name}
        limit={PLAYER_NAME_LIMIT}
        rename={(names) => change({ change: 'rename', device, ...names })}
      />
      {hasParts && (
        <Chips
          label="Part"
          showLabel
          options={parts}
          value={part}
          onChange={(part) => sendToCampaign('setPart', { seat: seat.id, part })}
        />
      )}
      {others.length > 0 && (
        <fieldset class="chips">
          <legend class="caption">{hasParts ? 'Also plays' : 'Plays'}</legend>
          {others.map(({ id, name }) => (
            <Toggle
              key={id}
              checked={played.includes(id)}
              onChange={(plays) => sendToCampaign('givePerson', { person: id, seat: plays ? seat.id : undefined })}
            >
              {name} {detailOf(id) && <small>{detailOf(id)}</small>}
            </Toggle>
          ))}
        </fieldset>
      )}
      {!hasParts && others.length === 0 && (
        <p class="hint">
          To give them someone to play, or let them roll their own dice, add people under Menu → People.
        </p>
      )}
      {played.length > 0 && <OwnDice people={played} hint="Their seat asks for the faces of real dice." />}
      <Button onClick={() => change({ change: 'remove', device })}>Remove {name}</Button>
      <p class="hint">Their device learns nothing more. Replace the invitation too, and they cannot ask again.</p>
    </>
  );
}
