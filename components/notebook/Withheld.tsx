import { BookMarked } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { cardRecords } from '../../engine/desk/cards/records';
import { forPlayers } from '../../engine/desk/cards/text/card-text';
import { plainText } from '../../engine/markdown/tree';
import { isPublic } from '../../engine/model/audience';
import type { Card, CardListing } from '../../engine/model/card';
import { numeral, plural } from '../../engine/words';
import { toggled } from '../game-kit/TargetPicker';
import { Button } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { SheetButton } from '../kit/Sheet';
import { campaignId } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { newReader } from '../store/storage';
import { useSeats } from './use-seats';

const AT_ONCE = 50;

/** The cards that the players know of, but do not have at their seats, to be read over and given together. */
export function Withheld({ list }: { list: readonly CardListing[] }) {
  const hasSeats = useSeats().length > 0;
  const withheld = list.filter((card) => isPublic(card) && !card.shown && !card.hasCopies);
  if (!hasSeats || withheld.length === 0) return null;
  const label = `Not in What we know (${numeral(withheld.length)})`;
  return (
    <SheetButton look="quiet" icon={BookMarked} label={label}>
      {() => <Review ids={withheld.map(({ id }) => id)} />}
    </SheetButton>
  );
}

function Review({ ids }: { ids: string[] }) {
  const [cards, setCards] = useState<Card[]>([]);
  const [left, setLeft] = useState<string[]>([]);
  const [passed, setPassed] = useState<string[]>([]);
  const waiting = ids.filter((id) => !passed.includes(id));
  const next = waiting.slice(0, AT_ONCE);
  useEffect(() => {
    void cardRecords
      .read(newReader(), campaignId.peek() ?? '', next)
      .then((read) => setCards(Object.values(read).filter((card) => card !== null)));
  }, [next.join()]);
  const ticked = cards.map(({ id }) => id).filter((id) => !left.includes(id));
  const give = async () => (await sendToCampaign('giveCards', { ids: ticked })).ok && setPassed([...passed, ...next]);
  if (waiting.length === 0) return <p class="hint">You have been through them all.</p>;
  return (
    <>
      <p class="hint">The players know of these, but do not have them at their seats. This is what they would read.</p>
      <ul class="stack roomy">
        {cards.map(({ id, name, known }) => (
          <li key={id}>
            <Toggle checked={ticked.includes(id)} onChange={() => setLeft(toggled(left, id))}>
              {name}
            </Toggle>
            <p class="hint">{plainText(forPlayers(known))}</p>
          </li>
        ))}
      </ul>
      <Button look="main" onClick={give}>
        Add {plural(ticked.length, 'card')}
        {waiting.length > next.length && ', and read on'}
      </Button>
    </>
  );
}
