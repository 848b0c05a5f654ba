import { forPlayers } from '../../engine/desk/cards/text/card-text';
import { isPublic } from '../../engine/model/audience';
import type { Card } from '../../engine/model/card';
import { Private } from '../kit/Veil';
import { LiveText } from './LiveText';
import './notebook.css';

/** On a shared screen, a card that the players know of has their words. A secret one is its caller's to veil. */
export function CardText({ card }: { card: Pick<Card, 'known' | 'secret' | 'audience'> }) {
  const { known, secret } = card;
  return (
    <Private what="the secret part" when={isPublic(card)} instead={<PlayersWords known={known} />}>
      <Known text={known} secret={!isPublic(card)} />
      {secret.trim() && (
        <div class="card-secret">
          <p class="caption">Only you</p>
          <LiveText text={secret} secret />
        </div>
      )}
    </Private>
  );
}

function PlayersWords({ known }: { known: string }) {
  return <Known text={forPlayers(known)} secret={false} />;
}

function Known({ text, secret }: { text: string; secret: boolean }) {
  if (!text.trim()) return null;
  return (
    <div>
      <p class="caption">Players may know</p>
      <LiveText text={text} secret={secret} />
    </div>
  );
}
