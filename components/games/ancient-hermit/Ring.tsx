import { CloudSun, Mountain } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { roleName } from '../../../engine/games/ancient-hermit/circle';
import { shortNamesIn } from '../../../engine/games/ancient-hermit/short-names';
import type { View } from '../../../engine/games/ancient-hermit/views';
import { Landscape } from './Landscape';
import { isCrowded, seatAt } from './seating';

const ROOMY_SEATS = 6;
const SHORT_NAME = 7;
const LONG_NAME = 11;

export interface RingProps {
  view: View;
  /** Whom to light up, when that is not whoever acts next. */
  speaker?: number;
  /** A button for the ring's free corner. */
  corner?: ComponentChildren;
}

/** The circle, clockwise from the hermit at the top, so that each person's right is the next seat. */
export function Ring({ view: { circle, season, hermit }, speaker, corner }: RingProps) {
  const top = Math.max(
    0,
    circle.findIndex(({ isHermit }) => isHermit),
  );
  const crowded = isCrowded(circle.length);
  const small = circle.length > ROOMY_SEATS || circle.some(({ name }) => name.length > SHORT_NAME);
  const shortName = shortNamesIn(circle, crowded ? SHORT_NAME : LONG_NAME);
  const position = (place: number) => {
    const [across, down] = seatAt(place - top, circle.length);
    return { '--across': across.toFixed(3), '--down': down.toFixed(3) };
  };
  return (
    <div
      class={`hermit-ring ${small ? 'hermit-small' : ''} ${crowded ? 'hermit-crowded' : ''}`}
      data-season={season.name}
    >
      <Landscape />
      <p class="hermit-date row spread">
        <b>{season.name}</b> <span>Year {season.year}</span>
      </p>
      <p class="hermit-name display truncate">{hermit.name}</p>
      <ol aria-label="The circle">
        {circle.map((person, place) => (
          <li
            key={person.id}
            class={`hermit-seat ${person.part?.search?.found === false ? 'hermit-lost' : ''}`}
            style={position(place)}
            aria-current={(speaker === undefined ? person.acting : person.id === speaker) || undefined}
            title={person.name}
          >
            <RoleBadge person={person} />{' '}
            <span class="truncate" aria-hidden>
              {shortName(person.id)}
            </span>
            <span class="unseen">{person.name}</span>
            {person.hasBaton && <span class="hermit-baton" role="img" aria-label="holds the baton" title="The baton" />}
          </li>
        ))}
      </ol>
      {corner}
    </div>
  );
}

function RoleBadge({ person: { isHermit, part } }: { person: View['circle'][number] }) {
  if (isHermit) return <Mountain size="1.1em" role="img" aria-label="The hermit:" />;
  if (!part) return null;
  if (part.role === 'nature') return <CloudSun size="1.1em" role="img" aria-label={`${roleName(part.role)}:`} />;
  const lost = part.search?.found === false ? ', lost' : '';
  return (
    <span class="hermit-die" role="img" aria-label={`${roleName(part.role)}${lost}:`}>
      <span>d</span>
      {part.role}
    </span>
  );
}
