import type { ComponentChildren } from 'preact';
import { forPlayers } from '../../engine/desk/cards/text/card-text';
import { GM_ONLY, isPublic } from '../../engine/model/audience';
import { type Card, type CardCopy, picturesToShow } from '../../engine/model/card';
import { isUpToDate } from '../../engine/model/showing';
import { Button } from '../kit/Button';
import { SheetButton } from '../kit/Sheet';
import { mayShow } from '../kit/Veil';
import { PublicCards } from '../players/PublicCards';
import { sendToCampaign } from '../store/send';
import { namesOf, useSeats } from './use-seats';

/** On a shared screen, nothing tells that a card which all know of has been shown to some. */
export const mayTellReaders = (card: Card) => mayShow(GM_ONLY) || !isPublic(card);

/** Who has seen a card, what they keep of it under What we know, and the ways to change that. */
export function Holders({ card }: { card: Card }) {
  const seats = useSeats();
  const { id, to, shown } = card;
  const copies = (card.copies ?? []).filter((copy) => (isPublic(copy) ? seats.length > 0 : mayTellReaders(card)));
  const isWithheld = seats.length > 0 && isPublic(card) && !shown && !copies.some(isPublic);
  const watching = mayTellReaders(card) && to;
  if (copies.length === 0 && !isWithheld && !watching) return null;
  const takeBack = (from?: string[]) => (
    <Button
      look="quiet"
      aria-label={`Take back from ${from ? namesOf(from, seats) : 'everyone'}`}
      onClick={() =>
        from
          ? sendToCampaign('takeCardBack', { id, from })
          : sendToCampaign('editCard', { id, change: { audience: 'gm' } })
      }
    >
      Take back
    </Button>
  );
  return (
    <ul class="card-holders" aria-label="Who has seen it">
      {watching && <Holder words={`Being shown to ${namesOf(watching, seats)}`}>{takeBack(watching)}</Holder>}
      {isWithheld && (
        <Holder words="Not in the players’ What we know">
          <Button look="quiet" onClick={() => sendToCampaign('giveCards', { ids: [id] })}>
            Add it
          </Button>
        </Holder>
      )}
      {copies.map((copy) => {
        const who = copy.to ? namesOf(copy.to, seats) : 'everyone';
        const isOld = !isUpToDate(copy, card);
        const seated = copy.to?.filter((seat) => seats.some(({ id }) => id === seat));
        return (
          <Holder key={copy.to?.join()} words={`Seen by ${who}${isOld ? ', since changed' : ''}`}>
            {isOld && (
              <SheetButton
                look="quiet"
                label={`Compare with the copy of ${who}`}
                face="Compare"
                title={`Seen by ${who}`}
              >
                {(close) => (
                  <>
                    <Version heading="They have" copy={copy} />
                    <Version heading="The card now says" copy={card} />
                    {seated?.length !== 0 && (
                      <Button
                        look="main"
                        onClick={async () =>
                          (await sendToCampaign('giveCards', { ids: [id], to: seated })).ok && close()
                        }
                      >
                        Give them the new version
                      </Button>
                    )}
                  </>
                )}
              </SheetButton>
            )}
            {takeBack(copy.to)}
          </Holder>
        );
      })}
    </ul>
  );
}

function Holder({ words, children }: { words: string; children: ComponentChildren }) {
  return (
    <li class="row">
      <span class="hint grow">{words}</span>
      {children}
    </li>
  );
}

function Version({ heading, copy }: { heading: string; copy: CardCopy }) {
  const { kind, name, known } = copy;
  return (
    <section class="stack" aria-label={heading}>
      <p class="caption">{heading}</p>
      <PublicCards cards={[{ kind, name, text: forPlayers(known), pictures: picturesToShow(copy) }]} />
    </section>
  );
}
