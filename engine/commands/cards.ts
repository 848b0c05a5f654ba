import * as v from 'valibot';
import type { Audience } from '../model/audience';
import { CARD_LIMITS, type Card, cardId, cardIdSchema, cardSchema, isOpenThread, newCardSchema } from '../model/card';
import type { Told } from '../model/entry';
import { forPlayers } from '../notebook/card-text';
import { Refusal } from '../result';
import { readCardList } from '../save/cards';
import { present } from '../values';
import { listedFew, numeral, plural, shortened } from '../words';
import { cardStep, requireCard } from './card-steps';
import { campaignCommand } from './runner/campaign-command';

const id = cardIdSchema;
const batchSchema = v.pipe(
  v.array(v.object({ ...newCardSchema.entries, replaces: v.optional(id) })),
  v.nonEmpty('Choose at least one card.'),
  v.maxLength(CARD_LIMITS.cards, `A campaign holds ${numeral(CARD_LIMITS.cards)} cards at most.`),
);
const changeSchema = v.partial(v.omit(cardSchema, ['id', 'from', 'folder', 'properties']));

export const cardCommands = {
  addCards: campaignCommand(v.object({ cards: batchSchema }), async (input, campaign) => {
    const { transaction, head } = campaign;
    const list = new Map((await readCardList(transaction, head.id)).map((listing) => [listing.id, listing]));
    const cards = input.cards.map(({ replaces = '', ...card }, place): Card => {
      const { id = cardId(head.journal.count, place), pinned, from } = list.get(replaces) ?? {};
      // New words are not put before the players unread.
      return { ...card, id, pinned, from };
    });
    const { id, kind, name } = present(cards[0]);
    const names = cards.map((card) => card.name);
    const one = list.has(id) ? `Changed: ${name}` : `New ${kind}: ${name}`;
    const title = cards.length === 1 ? one : `Kept ${plural(cards.length, 'card')}: ${listedFew(names)}`;
    await cardStep(campaign, Object.fromEntries(cards.map((card) => [card.id, card])), { title });
  }),

  editCard: campaignCommand(v.object({ id, change: changeSchema }), async ({ id, change }, campaign) => {
    const before = await requireCard(campaign, id);
    const after: Card = { ...before, ...change };
    if (change.shown) after.audience = 'everyone';
    if (after.audience === 'gm') after.shown = false;
    const told = changesBetween(before, after);
    if (told.length > 0) await cardStep(campaign, { [id]: after }, ...told);
  }),

  /** Adds to the ends of its two parts, whatever they hold by now. */
  addToCard: campaignCommand(v.object({ id, known: v.string(), secret: v.string() }), async (input, campaign) => {
    const card = await requireCard(campaign, input.id);
    const joined = (part: 'known' | 'secret') =>
      input[part] ? [card[part].trimEnd(), input[part]].filter(Boolean).join('\n') : card[part];
    const after = { ...card, known: joined('known'), secret: joined('secret') };
    await cardStep(campaign, { [card.id]: after }, { title: `Added to ${card.name}` });
  }),

  deleteCard: campaignCommand(v.object({ id }), async ({ id }, campaign) => {
    const { kind, name } = await requireCard(campaign, id);
    await cardStep(campaign, { [id]: null }, { title: `Deleted ${kind}: ${name}` });
  }),

  restoreCard: campaignCommand(v.object({ card: cardSchema }), async ({ card }, campaign) => {
    if ((await readCardList(campaign.transaction, campaign.head.id)).some(({ id }) => id === card.id)) {
      throw new Refusal('card-exists', 'That card is back already.');
    }
    await cardStep(campaign, { [card.id]: card }, { title: `Brought back: ${card.name}` });
  }),
};

/** An entry that the players see says only what they are now shown. Any other change is the GM's bookkeeping. */
function changesBetween(before: Card, after: Card): (Told & { audience?: Audience })[] {
  const { name, audience, kind } = after;
  const turned = (flag: 'shown' | 'pinned' | 'closed') => !before[flag] !== !after[flag];
  const edited = (['name', 'kind', 'known', 'secret'] as const).some((field) => before[field] !== after[field]);
  const narration = shortened(forPlayers(after.known), 1000) || undefined;
  return [
    edited && { title: before.name === name ? `Changed: ${name}` : `Renamed: ${before.name} → ${name}` },
    turned('pinned') && { title: `${after.pinned ? 'Pinned' : 'Unpinned'}: ${name}` },
    turned('shown') &&
      (after.shown
        ? { title: `Shown: ${name}`, narration, audience, event: { type: 'show' } as const }
        : { title: `Put away: ${name}` }),
    !turned('shown') &&
      before.audience !== audience && {
        title: `${audience === 'gm' ? 'Secret again' : 'Known to the players'}: ${name}`,
      },
    turned('closed') && { title: `${isOpenThread(after) ? 'Reopened' : 'Closed'} ${kind}: ${name}`, audience },
  ].filter((told) => told !== false);
}
