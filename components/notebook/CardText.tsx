import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { forPlayers } from '../../engine/desk/cards/text/card-text';
import { treeOf } from '../../engine/desk/cards/text/live-text';
import { isPublic } from '../../engine/model/audience';
import type { Card } from '../../engine/model/card';
import { creatureOfCard } from '../../engine/model/card';
import { statsOf } from '../../engine/model/creature';
import type { OnCorrect } from '../creatures/Corrections';
import { CreatureView } from '../creatures/lazy';
import { Private } from '../kit/Veil';
import { sendToCampaign } from '../store/send';
import { type DrawPicture, LiveText } from './LiveText';
import { soughtPlace } from './open-card';

/** How much of each part is read and drawn where a card is not whole, as in the prompt's preview. */
const BRIEF = { characters: 6000, elements: 200 };

/** It is cut after a line or a sentence, so that no dice are cut short. */
function startOf(text: string): string {
  if (text.length <= BRIEF.characters) return text;
  const start = text.slice(0, BRIEF.characters);
  return `${start.slice(0, Math.max(0, start.lastIndexOf('\n'), start.lastIndexOf('. ') + 1) || undefined)} …`;
}

interface CardTextProps {
  card: Pick<Card, 'known' | 'secret' | 'audience'> & Partial<Pick<Card, 'id' | 'name' | 'properties' | 'stats'>>;
  whole?: boolean;
  /** They lie under the same veil as the text: those in it, all the others, and those that the players have seen. */
  pictures?: { inText?: DrawPicture; all: ComponentChildren; seen: ComponentChildren };
}

/** On a shared screen, a card that the players know of has their words. A secret one is its caller's to veil. */
export function CardText({ card, whole, pictures }: CardTextProps) {
  const { id, name = '', secret, stats } = card;
  const creature = useMemo(() => creatureOfCard({ name, secret, stats }), [name, secret, stats]);
  const text = (
    <>
      <Part card={card} whole={whole} pictures={pictures} part="known" />
      <Part card={card} whole={whole} pictures={pictures} part="secret" />
    </>
  );
  const correct =
    (id: string): OnCorrect =>
    async (after, before) =>
      (await sendToCampaign('editCard', { id, change: { stats: statsOf(after) }, was: { stats: statsOf(before) } })).ok;
  return (
    <Private
      what="the secret part"
      when={isPublic(card)}
      instead={
        <>
          {pictures?.seen}
          <Part card={card} whole={whole} part="players" />
        </>
      }
    >
      {!creature && pictures?.all}
      {whole && id && creature ? (
        <CreatureView
          creature={creature}
          card={{ id, text, removeStats: () => sendToCampaign('removeStats', { id }) }}
          onCorrect={correct(id)}
        />
      ) : (
        text
      )}
      {creature && pictures?.all}
    </Private>
  );
}

function Part({ card, whole, pictures, part }: CardTextProps & { part: 'known' | 'secret' | 'players' }) {
  const isSecret = part === 'secret';
  const text = isSecret ? card.secret : card.known;
  const nodes = useMemo(
    // The end of a text can hide its start, so the players' words are never made from the start alone.
    () => (part === 'players' ? forPlayers(text) : treeOf(whole ? text : startOf(text), card, isSecret && whole)),
    [part, text, card.name, card.properties, whole],
  );
  const sought = soughtPlace.value;
  if (nodes.length === 0) return null;
  return (
    <div class={isSecret ? 'card-secret' : undefined}>
      <p class="caption">{isSecret ? 'Only you' : 'Players may know'}</p>
      <LiveText
        nodes={nodes}
        from={card.id}
        secret={isSecret || !isPublic(card)}
        sought={whole && sought?.id === card.id ? sought : undefined}
        picture={pictures?.inText}
        most={whole ? undefined : BRIEF.elements}
      />
    </div>
  );
}
