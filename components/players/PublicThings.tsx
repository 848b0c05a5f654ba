import type { Projection } from '../../engine/views/projection';
import { PartyList } from './PartyList';
import { PublicCards } from './PublicCards';
import { PublicFight } from './PublicFight';
import { PublicTrackers } from './PublicTrackers';
import './players.css';

/** Those on this screen: a seat's own, and then everyone's. */
export const cardsOn = ({ cards, seat }: Projection) => (seat?.cards ? [...seat.cards, ...cards] : cards);

export function hasThings(projection: Projection): boolean {
  const { fight, trackers, party } = projection;
  return fight !== undefined || trackers.length > 0 || party.length > 0 || cardsOn(projection).length > 0;
}

interface PublicThingsProps {
  projection: Projection;
  /** Opens one of the party. */
  onOpen?(person: string): void;
}

/** What lies on the table beside the game. The players' view and every seat draw it alike. */
export function PublicThings({ projection, onOpen }: PublicThingsProps) {
  const { fight, trackers, party } = projection;
  const cards = cardsOn(projection);
  return (
    <>
      {fight && <PublicFight fight={fight} />}
      {trackers.length > 0 && <PublicTrackers trackers={trackers} />}
      {party.length > 0 && <PartyList members={party} onOpen={onOpen} />}
      {cards.length > 0 && <PublicCards cards={cards} />}
    </>
  );
}
