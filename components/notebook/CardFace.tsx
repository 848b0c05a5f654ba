import { Pencil } from 'lucide-preact';
import { useId } from 'preact/hooks';
import { GM_ONLY, isPublic } from '../../engine/model/audience';
import type { Card } from '../../engine/model/card';
import { useDraft } from '../game-kit/drafts';
import { IconButton } from '../kit/Button';
import { mayShow, Private } from '../kit/Veil';
import { CardActions } from './CardActions';
import { CardEditor } from './CardEditor';
import { CardPictures, PictureOfCard, pictureInText, picturesSeen } from './CardPictures';
import { CardText } from './CardText';
import { Holders } from './Holders';
import { KINDS } from './kinds';
import { cardDraftSchema, editTopic } from './open-card';
import './notebook.css';

/** On a shared screen, nothing tells that a card which the players know of has stats. */
const showsStats = (card: Card) => card.stats !== undefined && (mayShow(GM_ONLY) || !isPublic(card));

function standing(card: Card): string {
  const { kind, closed, shown, audience } = card;
  const isCreature = kind === 'note' && showsStats(card);
  const secret = card.to || card.copies ? 'known to some' : 'secret';
  const seen = shown ? 'on the players’ screens' : isPublic({ audience }) ? 'known to the players' : secret;
  return `${kind === 'thread' ? `${closed ? 'Closed' : 'Open'} thread` : isCreature ? 'Creature' : KINDS[kind].label} · ${seen}`;
}

/** A card, edited where it stands. One that `isPassing` has come by itself, and takes only the pictures that are aimed at it. */
export function CardFace({ card, isPassing }: { card: Card; isPassing?: boolean }) {
  const [change, setChange] = useDraft(editTopic(card.id), undefined, cardDraftSchema);
  const id = useId();
  const { icon: Icon } = KINDS[card.kind];
  const isSecret = !isPublic(card);
  // Under a long stat block or a picture, Fight and Show would be out of sight.
  const isFoe = showsStats(card);
  const hasPictures = Boolean(mayShow(GM_ONLY) || isSecret ? card.pictures?.length : picturesSeen(card).length);
  const isBlank =
    !card.known.trim() && !card.secret.trim() && !card.properties?.trim() && !isFoe && !card.pictures?.length;
  return (
    <section
      id={id}
      class={`index-card card stack ${isSecret ? 'index-card-secret' : ''}`}
      aria-labelledby={`${id}-name`}
      tabIndex={-1}
      data-card={card.id}
      data-passing={isPassing || undefined}
    >
      <Private what="this card" when={isSecret || change !== undefined}>
        {change ? (
          <CardEditor card={card} onDone={() => document.getElementById(id)?.focus()} />
        ) : (
          <>
            <div class="row index-card-head">
              <Icon size={18} aria-hidden />
              <div class="grow">
                <h2 id={`${id}-name`}>{card.name}</h2>
                <p class="hint">{standing(card)}</p>
              </div>
              <IconButton label="Edit card" icon={Pencil} onClick={() => setChange({})} />
            </div>
            {(isFoe || hasPictures) && <CardActions card={card} />}
            {isBlank ? (
              <p class="hint">Nothing is written here yet. The pencil starts.</p>
            ) : (
              <CardText
                card={card}
                whole
                pictures={{
                  inText: (node) => pictureInText(card, node),
                  all: <CardPictures card={card} />,
                  seen: picturesSeen(card).map(({ hash }) => <PictureOfCard key={hash} card={card} hash={hash} />),
                }}
              />
            )}
            {!isFoe && !hasPictures && <CardActions card={card} />}
            <Holders card={card} />
          </>
        )}
      </Private>
    </section>
  );
}
