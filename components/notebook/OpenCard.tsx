import { SheetOfCard } from '../characters/lazy';
import { Private } from '../kit/Veil';
import { board } from '../store/board';
import { cardList } from '../store/cards';
import { CardEditor } from './CardEditor';
import { CardFace } from './CardFace';
import { Mentions } from './Mentions';
import { NEW_CARD } from './open-card';
import { useCard } from './use-card';

interface OpenCardProps {
  id: string;
  /** They take a search of the journal, which a card that only passes by can do without. */
  withoutMentions?: boolean;
  isUnderSheet?: boolean;
}

/** A card, with its person's sheet. */
export function OpenCard({ id, withoutMentions, isUnderSheet }: OpenCardProps) {
  const { card, problem } = useCard(id);
  if (id === NEW_CARD) {
    return (
      <section class="index-card index-card-secret card stack" aria-label="New card" data-card={NEW_CARD}>
        <Private what="this card">
          <CardEditor />
        </Private>
      </section>
    );
  }
  if (cardList.value?.every((listed) => listed.id !== id)) return <p class="hint">That card has been deleted.</p>;
  if (!card) return problem ? <p role="alert">{problem.message}</p> : null;
  return (
    <>
      <CardFace card={card} isPassing={withoutMentions} />
      {!isUnderSheet && (card.kind === 'person' || board.value?.people.some((person) => person.card === id)) && (
        <SheetOfCard card={card} />
      )}
      {!withoutMentions && <Mentions card={card} />}
    </>
  );
}
