import { picturesToShow } from '../../engine/model/card';
import { Picture } from '../kit/Picture';
import { picturesSeen } from './CardPictures';
import { CardText } from './CardText';
import { useCard } from './use-card';

/** A card's text, and the first few pictures that go with it, in the prompt's preview. */
export function CardGlance({ id }: { id: string }) {
  const { card } = useCard(id);
  if (!card || !((card.known + card.secret).trim() || card.pictures?.length)) return null;
  const small = (hashes: string[]) =>
    hashes.length > 0 && (
      <div class="card-glance-pictures row">
        {hashes.slice(0, 4).map((hash) => (
          <Picture key={hash} hash={hash} alt={card.name} />
        ))}
      </div>
    );
  return (
    <div class="stack">
      <CardText
        card={card}
        pictures={{ all: small(picturesToShow(card)), seen: small(picturesSeen(card).map(({ hash }) => hash)) }}
      />
    </div>
  );
}
