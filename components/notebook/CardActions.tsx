import { Check, MonitorOff, MonitorUp, Pin, PinOff, RotateCcw } from 'lucide-preact';
import { holdsStatBlock } from '../../engine/creatures/recognise';
import { GM_ONLY, isPublic } from '../../engine/model/audience';
import { type Card, picturesToShow } from '../../engine/model/card';
import { FightButton } from '../fights/FightButton';
import { Button } from '../kit/Button';
import { mayShow } from '../kit/Veil';
import { sendToCampaign } from '../store/send';
import { AddPictureButton } from './CardPictures';
import { mayTellReaders } from './Holders';
import { ShowToSome } from './ShowToSome';

export function CardActions({ card }: { card: Card }) {
  const { id, kind, pinned, shown, closed, known } = card;
  const edit = (change: Partial<Card>) => sendToCampaign('editCard', { id, change });
  // On a shared screen, the button would tell that a card which the players know of has stats.
  const mayFight =
    (mayShow(GM_ONLY) || !isPublic(card)) && (card.stats || (kind === 'note' && holdsStatBlock(card.secret)));
  return (
    <div class="row wrap">
      <Button
        look="chip"
        icon={shown ? MonitorOff : MonitorUp}
        title={
          shown
            ? 'Take it off the players’ screens'
            : `Show the players its name${picturesToShow(card).length > 0 && mayShow(GM_ONLY) ? ', its pictures' : ''}${known.trim() ? ' and what they may know' : ''}`
        }
        onClick={() => edit({ shown: !shown })}
      >
        {shown ? 'Put away' : card.to && mayTellReaders(card) ? 'Show everyone' : 'Show'}
      </Button>
      <ShowToSome card={card} />
      {card.to && mayTellReaders(card) && (
        <Button look="chip" icon={MonitorOff} onClick={() => edit({ shown: false })}>
          Put away
        </Button>
      )}
      <Button look="chip" icon={pinned ? PinOff : Pin} onClick={() => edit({ pinned: !pinned })}>
        {pinned ? 'Unpin' : 'Pin'}
      </Button>
      <AddPictureButton card={id} />
      {(kind === 'person' || mayFight) && <FightButton card={card} />}
      {kind === 'thread' && (
        <Button look="chip" icon={closed ? RotateCcw : Check} onClick={() => edit({ closed: !closed })}>
          {closed ? 'Reopen' : 'Close thread'}
        </Button>
      )}
    </div>
  );
}
