import { computed } from '@preact/signals';
import { cardNamed } from '../../engine/desk/cards/search';
import { linkIn } from '../../engine/desk/cards/text/markdown';
import type { Ask } from '../../engine/model/ask';
import { finderAmong } from '../../engine/tables/keep';
import { beforePunctuation, formulaIn, LOOSE_DICE } from '../../engine/tables/row-dice';
import { Button } from '../kit/Button';
import { Prose } from '../kit/Prose';
import { cardList } from '../store/cards';
import { rollAsk } from '../store/mask';
import { drafts, settings } from '../store/mirror';
import { listings } from '../tables/listings';
import { cardDraftSchema, editTopic, NEW_CARD, openCard } from './open-card';

const DICE = new RegExp(`(\\b\\d{0,3}d\\d{1,4}(?:k[hl]|d[hl])\\d{0,2}(?: ?[-+] ?\\d{1,4})?\\b|${LOOSE_DICE})`, 'i');
const tableNamed = computed(() => finderAmong(listings.value));

/** A card's text, in which dice roll and `[[names]]` lead on. What is rolled from a `secret` text is secret. */
export function LiveText({ text, secret }: { text: string; secret: boolean }) {
  const { dialect } = settings.value;
  const [cards = [], findTable] = [cardList.value, tableNamed.value];
  const roll = (ask: Ask, words: string) => (
    <Button
      look="quiet"
      class="card-link card-roll"
      aria-label={`Roll ${words}`}
      onClick={() => rollAsk(ask, secret ? 'gm' : undefined)}
    >
      {words}
    </Button>
  );
  const dice = (written: string) =>
    formulaIn(written, dialect) &&
    roll({ kind: 'dice', formula: written.replace(/(?<=\d) ?x ?(?=\d)/i, ' × '), dialect }, written);
  const words = (run: string) =>
    run.split(DICE).map((part, place) => {
      const written = place % 2 === 1 ? beforePunctuation(part) : '';
      const button = written && dice(written);
      return button ? [button, part.slice(written.length)] : part;
    });
  const brackets = (inside: string) => {
    const { target, words } = linkIn(inside);
    const name = target.split('/').at(-1) ?? '';
    const card = cardNamed(cards, inside) ?? cardNamed(cards, target) ?? cardNamed(cards, name);
    if (card)
      return (
        <Button look="quiet" class="card-link" onClick={() => openCard(card.id)}>
          {words}
        </Button>
      );
    const table = findTable(target);
    if (table) return roll({ kind: 'table', id: table }, words);
    if (!name) return words;
    return (
      dice(inside.trim()) || (
        <Button
          look="quiet"
          class="card-link card-missing"
          title="No card has this name yet"
          onClick={() => begin(name)}
        >
          {words}
        </Button>
      )
    );
  };
  return <Prose text={text} words={words} brackets={brackets} />;
}

/** A new card that has been begun already is not written over. */
function begin(name: string): void {
  const [book, topic] = [drafts.peek(), editTopic(NEW_CARD)];
  book.write(topic, { name, ...book.read(topic, cardDraftSchema) });
  openCard(NEW_CARD);
}
