import type { ProjectedCard } from '../../engine/views/projected-cards';
import { Prose } from '../kit/Prose';
import { PictureButton } from '../kit/ZoomablePicture';
import './public-cards.css';

export function PublicCards({ cards }: { cards: readonly ProjectedCard[] }) {
  return (
    <ul class="stack" aria-label="Cards" data-reads>
      {cards.map((card, place) => (
        <li key={place} class="players-card card">
          {card.kind !== 'note' && <p class="caption">{card.kind}</p>}
          {card.isPrivate && <p class="caption players-card-private">Not shown to everyone</p>}
          <h2>{card.name}</h2>
          <CardBody card={card} />
        </li>
      ))}
    </ul>
  );
}

export function CardBody({ card: { name, text, pictures } }: { card: ProjectedCard }) {
  return (
    <>
      {pictures?.map((hash) => (
        <PictureButton key={hash} hash={hash} alt={name} />
      ))}
      {text.length > 0 && <Prose nodes={text} />}
    </>
  );
}
