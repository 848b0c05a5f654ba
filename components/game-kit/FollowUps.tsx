import { Check, Crosshair, Dices, ListPlus, type LucideIcon, TableProperties } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Offer } from '../../engine/sheets/offers';
import { Button } from '../kit/Button';
import { Private } from '../kit/Veil';
import './follow-ups.css';

/** An offer that only opens something: the roll of a move, the adding of a row, or the choice of targets. */
export type Opener = Extract<Offer, { kind: 'move' | 'row' | 'aim' }>;

interface FollowUpsProps {
  offers: readonly Offer[];
  label?: string;
  /** They are veiled on a shared screen. */
  isPrivate?: boolean;
  follow(key: string): unknown;
  draw(opened: Opener, close: () => void): ComponentChildren;
}

const ICONS: Partial<Record<Offer['kind'], LucideIcon>> = {
  table: TableProperties,
  move: Dices,
  row: ListPlus,
  aim: Crosshair,
};

/** What follows a check, each one press away. What one of them has opened stays open when the offers go. */
export function FollowUps({ offers, label = 'What follows', isPrivate = false, follow, draw }: FollowUpsProps) {
  const [opened, setOpened] = useState<Opener>();
  const button = (offer: Offer) => {
    const isTaken = 'taken' in offer && offer.taken;
    const opens = offer.kind === 'move' || offer.kind === 'row' || offer.kind === 'aim';
    // Beside the damage there is no room for its words.
    const isBare = offer.kind === 'aim' && offers.some(({ kind }) => kind === 'damage');
    return (
      <Button
        key={offer.key}
        class={`follow-up follow-up-${offer.kind}`}
        icon={isTaken && offer.kind === 'change' ? Check : ICONS[offer.kind]}
        aria-pressed={offer.kind === 'damage' ? isTaken : undefined}
        aria-label={isBare ? offer.label : undefined}
        title={isBare ? offer.label : undefined}
        aria-disabled={(isTaken && offer.kind === 'change') || undefined}
        aria-haspopup={opens ? 'dialog' : undefined}
        onClick={() => (opens ? setOpened(offer) : isTaken || follow(offer.key))}
      >
        {!isBare && offer.label} {offer.kind === 'spend' && offer.hint && <small>{offer.hint}</small>}
      </Button>
    );
  };
  return (
    <>
      {offers.length > 0 && (
        <Private when={isPrivate} what="what follows" instead={null}>
          <fieldset class="follow-ups row wrap" aria-label={label}>
            {offers.map(button)}
          </fieldset>
        </Private>
      )}
      {opened && draw(opened, () => setOpened(undefined))}
    </>
  );
}
