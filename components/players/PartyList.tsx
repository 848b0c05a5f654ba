import type { Glance } from '../../engine/sheets/cast';
import type { PartyMember } from '../../engine/views/projected-sheets';
import { Meter } from '../kit/Meter';
import './party.css';

/** A longer meter is a bar with its numbers. */
const MOST_PIPS = 10;
const HUES = [30, 160, 295, 240, 75, 345, 200, 120];

interface PartyListProps {
  members: readonly (PartyMember & { kind?: string })[];
  onOpen?(person: string): void;
}

const mainOf = ({ fields }: PartyMember) => fields.find(({ main }) => main);

/** One line a person, with the meter that matters most. The usual one is named once, over the list. */
export function PartyList({ members, onOpen }: PartyListProps) {
  const usual = members.map(mainOf).find(Boolean)?.name;
  const Line = onOpen ? 'button' : 'div';
  return (
    <section class="party card" aria-label="Party" data-reads>
      <div class="party-head row spread">
        <h2>Party</h2>
        <span class="hint" aria-hidden>
          {usual}
        </span>
      </div>
      <ul>
        {members.map((member, place) => {
          const { id, name, kind, shared, fields } = member;
          const main = mainOf(member);
          const conditions = fields.filter((field) => field.conditions).map(({ reading }) => reading);
          return (
            <li key={id}>
              <Line class="party-line row" {...(onOpen && { type: 'button', onClick: () => onOpen(id) })}>
                <span
                  class={`party-disc ${shared ? 'party-shared' : ''}`}
                  style={{ '--hue': HUES[place % HUES.length] }}
                  data-initial={[...name][0]}
                  aria-hidden
                />
                <b class="truncate">{name}</b>{' '}
                <span class="party-about hint grow truncate">{[kind ?? [], conditions].flat().join(' · ')}</span>{' '}
                {main && <MainMeter glance={main} isNamed={main.name !== usual} />}
              </Line>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function MainMeter({ glance: { name, reading, value = 0, max }, isNamed }: { glance: Glance; isNamed: boolean }) {
  const hasPips = max !== undefined && max > 0 && max <= MOST_PIPS && value >= 0;
  return (
    <span class={`party-meter row ${hasPips ? 'party-pips' : ''}`}>
      <span class={isNamed ? 'hint truncate' : 'unseen'}>{name}</span>{' '}
      <span class="party-gauge" aria-hidden>
        {hasPips ? (
          <Meter label={name} value={value} max={max} />
        ) : (
          Boolean(max) && <span class="points-bar" style={{ '--left': `${(100 * value) / (max ?? 1)}%` }} />
        )}
      </span>
      <b>{reading}</b>
    </span>
  );
}
