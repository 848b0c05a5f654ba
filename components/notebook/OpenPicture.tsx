import { useLayoutEffect } from 'preact/hooks';
import { Private } from '../kit/Veil';
import { ZoomablePicture } from '../kit/ZoomablePicture';
import { openOnPlay } from '../store/opened';
import { CardActions } from './CardActions';
import { picturesSeen } from './CardPictures';
import { useCard } from './use-card';

/** One of a card's pictures, as large as Play's middle column. */
export function OpenPicture({ id, hash }: { id: string; hash: string }) {
  const { card } = useCard(id);
  const isIt = (picture: { hash: string }) => picture.hash === hash;
  const isGone = card !== undefined && !card.pictures?.some(isIt);
  useLayoutEffect(() => {
    if (isGone) openOnPlay({ kind: 'card', id });
  }, [isGone]);
  if (!card) return null;
  return (
    <div class="open-picture stack" data-card={id}>
      <Private what="this picture" when={!picturesSeen(card).some(isIt)}>
        <div class="row wrap spread">
          <h2>{card.name}</h2>
          <CardActions card={card} />
        </div>
        <ZoomablePicture key={hash} hash={hash} alt={card.name} />
      </Private>
    </div>
  );
}
