import * as v from 'valibot';
import { CARD_LIMITS, type Card, cardIdSchema } from '../../model/card';
import { given, isShownTo, shownTo, takenFrom } from '../../model/showing';
import { Refusal } from '../../result';
import { readRecipients } from '../../save/seating';
import { idSchema } from '../../schemas';
import { canonicalJson } from '../../values';
import { listed, listedFew, numeral } from '../../words';
import { type Desk, toolCommand } from '../contract';
import { putCards, requireCard } from './commands';
import { cardRecords } from './records';

const id = cardIdSchema;
const seats = v.pipe(v.array(idSchema), v.nonEmpty('Choose at least one player.'));

export const ON_EVERY_SCREEN = 'That card is on everyone’s screen. Put it away first.';

/** Their entries are the GM's bookkeeping, and hold none of a card's words. */
export const showingCommands = {
  showCardTo: toolCommand(v.object({ id, to: seats }), async ({ id, to }, desk) => {
    const card = await requireCard(desk, id);
    const names = await requireNames(desk, to);
    if (card.shown) throw new Refusal('shown-to-all', ON_EVERY_SCREEN);
    if (to.every((seat) => isShownTo(seat, card))) return;
    await putCards(desk, { [id]: shownTo(card, to) }, { title: `Shown to ${names}: ${card.name}`, to: [] });
  }),

  /** Puts cards into What we know as they now are, for everyone or for these seats. */
  giveCards: toolCommand(
    v.object({ ids: v.pipe(v.array(id), v.maxLength(CARD_LIMITS.cards)), to: v.optional(seats) }),
    async ({ ids, to }, desk) => {
      const whom = to ? await requireNames(desk, to) : 'the players';
      const cards = Object.values(await cardRecords.read(desk.transaction, desk.head.id, ids));
      const changed = cards.flatMap((card) => (card ? changeOf(card, given(card, to)) : []));
      const long = changed.find(({ known }) => known.length > CARD_LIMITS.shownText);
      if (long) {
        const most = numeral(CARD_LIMITS.shownText);
        throw new Refusal(
          'too-long-to-show',
          `The public part of ${long.name} is over ${most} characters. Shorten it.`,
        );
      }
      if (changed.length === 0) return;
      const title = `Given to ${whom}: ${listedFew(changed.map(({ name }) => name))}`;
      await putCards(desk, Object.fromEntries(changed.map((card) => [card.id, card])), { title, to: to && [] });
    },
  ),

  /** A card is taken back from everyone by making it secret. */
  takeCardBack: toolCommand(v.object({ id, from: seats }), async ({ id, from }, desk) => {
    const card = await requireCard(desk, id);
    for (const taken of changeOf(card, takenFrom(card, from)))
      await putCards(desk, { [id]: taken }, { title: `Taken back: ${card.name}`, to: [] });
  }),
};

const changeOf = (before: Card, after: Card) => (canonicalJson(before) === canonicalJson(after) ? [] : [after]);

async function requireNames({ transaction, head }: Desk, ids: readonly string[]): Promise<string> {
  const found = (await readRecipients(transaction, head)).filter(({ id }) => ids.includes(id));
  if (found.length < new Set(ids).size) throw new Refusal('no-seat', 'That player no longer has a seat here.');
  return listed(found.map(({ name }) => name));
}
