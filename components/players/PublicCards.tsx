import type { ProjectedCard } from '../../engine/views/projected-cards';
import { Prose } from '../kit/Prose';
import './public-cards.css';

export function PublicCards({ cards }: { cards: readonly ProjectedCard[] }) {
  return (
    <ul class="stack" aria-label="Cards">
      {cards.map(({ kind, name, text }, place) => (
        <li key={place} class="players-card card">
          {kind !== 'note' && <p class="caption">{kind}</p>}
          <h2>{name}</h2>
          {text.length > 0 && <Prose nodes={text} />}
        </li>
      ))}
    </ul>
  );
}
