import type { ProjectedCard } from '../../engine/views/projected-cards';
import { Prose } from '../kit/Prose';
import { PictureButton } from '../kit/ZoomablePicture';
import './public-cards.css';

export function PublicCards({ cards }: { cards: readonly ProjectedCard[] }) {
  return (
    <ul class="stack" aria-label="Cards">
      {cards.map(({ kind, name, text, pictures, isPrivate }, place) => (
        <li key={place} class="players-card card">
          {kind !== 'note' && <p class="caption">{kind}</p>}
          {isPrivate && <p class="caption players-card-private">Not shown to everyone</p>}
          <h2>{name}</h2>
          {pictures?.map((hash) => (
            <PictureButton key={hash} hash={hash} alt={name} />
          ))}
          {text.length > 0 && <Prose nodes={text} />}
        </li>
      ))}
    </ul>
  );
}
