import { useState } from 'preact/hooks';
import type { ProjectedCard } from '../../engine/views/projected-cards';
import { Picture } from '../kit/Picture';
import { ZoomablePicture } from '../kit/ZoomablePicture';
import { useLatestPictures } from './latest-pictures';

/** One picture is large: the latest to be shown, until another is pressed. The rest are small, under it. */
export function ShownPictures({ cards }: { cards: readonly ProjectedCard[] }) {
  const names = new Map(cards.toReversed().flatMap(({ name, pictures = [] }) => pictures.map((hash) => [hash, name])));
  const hashes = [...names.keys()];
  const [, redraw] = useState<object>();
  // Those that have been large come first, so putting one away brings back the one before it.
  const order = useLatestPictures(cards);
  const [large = ''] = order.current;
  const enlarge = (hash: string) => {
    order.current = [hash, ...order.current.filter((other) => other !== hash)];
    redraw({});
  };
  const name = names.get(large) ?? '';
  return (
    <section class="players-pictures" aria-label="Pictures">
      <ZoomablePicture key={large} hash={large} alt={name} />
      <div class="players-caption">
        <h2 class="truncate">{name}</h2>
        {hashes.length > 1 &&
          hashes.map((hash, place) => (
            <button
              key={hash}
              type="button"
              aria-label={`Enlarge picture ${place + 1}: ${names.get(hash)}`}
              aria-pressed={hash === large}
              onClick={() => enlarge(hash)}
            >
              <Picture hash={hash} alt="" />
            </button>
          ))}
      </div>
    </section>
  );
}
