import * as v from 'valibot';
import { plainText } from '../../markdown/tree';
import type { Audience } from '../../model/audience';
import { isPublic } from '../../model/audience';
import type { CardListing } from '../../model/card';
import {
  CARD_LIMITS,
  CARD_TEXTS,
  type Card,
  cardId,
  cardIdSchema,
  cardSchema,
  faultInText,
  isOpenThread,
  listingOfCard,
  newCardSchema,
  picturesToShow,
  renamed,
} from '../../model/card';
import { merged } from '../../model/edit';
import type { Told } from '../../model/entry';
import { UPKEEP } from '../../model/event';
import {
  arrivingPictureSchema,
  editedPictures,
  hashesOn,
  PICTURE_LIMITS,
  TOO_MANY_PICTURES,
} from '../../model/picture';
import { isOnScreens, isShownTo, putAway, shownToAll, withoutWhatIsSecret } from '../../model/showing';
import { Refusal } from '../../result';
import type { RecordsById } from '../../save/record-kind';
import { canonicalJson, groupedBy, sum } from '../../values';
import { listedFew, numeral, plural, shortened } from '../../words';
import type { Desk } from '../contract';
import { toolCommand } from '../contract';
import { followCard } from '../people/names';
import { readCardList, readCardsOnTable } from './boxes';
import { deletedNotes } from './deleted';
import { cardRecords } from './records';

const id = cardIdSchema;
const arrivingSchema = v.object({
  ...newCardSchema.entries,
  /** The card that it is merged with. */
  updates: v.optional(id),
  replaces: v.optional(id),
  /** The version of that card that the preview read. One that has changed since is merged, and not replaced. */
  seen: v.optional(v.string()),
  /** The kind that the preview was told, which is no part of what its file says. */
  chosenKind: v.optional(cardSchema.entries.kind),
  filesPictures: v.optional(v.array(arrivingPictureSchema)),
  /** The card that it `updates` has its words already. */
  onlyPictures: v.optional(v.boolean()),
});
export type Arriving = v.InferOutput<typeof arrivingSchema>;
const batchSchema = v.pipe(
  v.array(arrivingSchema),
  v.nonEmpty('Choose at least one card.'),
  v.maxLength(CARD_LIMITS.cards, `A campaign holds ${numeral(CARD_LIMITS.cards)} cards at most.`),
);
const changeSchema = v.partial(
  v.pick(cardSchema, ['kind', 'name', 'audience', 'closed', 'pinned', 'shown', 'stats', 'pictures', ...CARD_TEXTS]),
);

/** What an entry says of a change. It is the GM's, unless it names its audience. */
type News = Told & { audience?: Audience; to?: [] };

export const cardCommands = {
  addCards: toolCommand(v.object({ cards: batchSchema }), async (input, desk) => {
    const { transaction, head } = desk;
    const { cardOfNote, differs, isFileOf, mergedWith, replacedBy, versionOf } = await import('./versions');
    const byFile = groupedBy(await readCardList(transaction, head.id), ({ file }) => file);
    const targets = await cardRecords.read(
      transaction,
      head.id,
      input.cards.flatMap(({ updates, replaces }) => updates ?? replaces ?? []),
    );
    const changes: RecordsById<Card> = {};
    const kept: Card[] = [];
    for (const [place, arriving] of input.cards.entries()) {
      const { updates, replaces, seen, chosenKind, filesPictures, onlyPictures, ...note } = arriving;
      const target = updates ?? replaces;
      const before = target === undefined ? undefined : (changes[target] ?? targets[target]);
      if (before === null) throw new Refusal('unknown-card', `The card for ${note.name} has been deleted meanwhile.`);
      const hasIt = (card: CardListing) => isFileOf(card, note) && card.imported?.at(-1) === versionOf(note);
      if (!before && note.file !== undefined && byFile.get(note.file)?.some(hasIt)) continue;
      const mayReplace = before && replaces && (seen === undefined || seen === versionOf(before));
      const merge = onlyPictures ? (card: Card) => ({ ...card }) : mayReplace ? replacedBy : mergedWith;
      const worded = before ? merge(before, note) : cardOfNote(note, cardId(head.journal.count, place));
      const card = filesPictures ? (await import('./picture-versions')).withPictures(worded, filesPictures) : worded;
      card.kind = chosenKind ?? card.kind;
      if (before) followCard(head.board, before, card);
      if (!before || differs(before, card)) kept.push(card);
      if (canonicalJson(card) !== canonicalJson(before)) changes[card.id] = card;
    }
    if (Object.keys(changes).length > 0) await putCards(desk, changes, { title: titleOfKept(kept, targets) });
  }),

  editCard: toolCommand(
    v.object({ id, change: changeSchema, was: v.optional(changeSchema) }),
    async ({ id, change, was }, desk) => {
      const before = await requireCard(desk, id);
      const { value, clashes } = merged<Card>(
        withEditedPictures(before, change, was),
        { change: { ...change, pictures: undefined }, was },
        CARD_TEXTS,
      );
      if (clashes.length > 0) {
        throw new Refusal(
          'clash',
          'That card was changed in the same place meanwhile. Choose what to keep, and save again.',
        );
      }
      const { shown, to, copies } = change.shown === false ? putAway(before) : before;
      const written = value.pictures
        ? (await import('./text/hidden-pictures')).withHiddenPicturesSecret(before, value)
        : value;
      const edited = renamed({ ...written, name: before.name, shown, to, copies }, value.name);
      const after = change.shown ? shownToAll(edited) : withoutWhatIsSecret(edited);
      followCard(desk.head.board, before, after);
      const told = await changesBetween(before, after);
      if (told.length > 0) await putCards(desk, { [id]: after }, ...told);
    },
  ),

  removeStats: toolCommand(v.object({ id }), async ({ id }, desk) => {
    const { stats, ...card } = await requireCard(desk, id);
    if (stats) await putCards(desk, { [id]: card }, { title: `Removed the stats of ${card.name}` });
  }),

  /** Adds to the ends of its two parts, whatever they hold by now. */
  addToCard: toolCommand(v.object({ id, known: v.string(), secret: v.string() }), async (input, desk) => {
    const card = await requireCard(desk, input.id);
    const joined = (part: 'known' | 'secret', gap = '\n') =>
      input[part] ? [card[part].trimEnd(), input[part]].filter(Boolean).join(gap) : card[part];
    // On the very next line, it would belong to a callout or a footnote that ends the part, and be left out with that.
    const { forPlayers } = await import('./text/card-text');
    const wordsOf = (known: string) => plainText(forPlayers(known));
    const gap = input.known && wordsOf(joined('known')) === wordsOf(card.known) ? '\n\n' : '\n';
    const after = { ...card, known: joined('known', gap), secret: joined('secret') };
    await putCards(desk, { [card.id]: after }, { title: `Added to ${card.name}` });
  }),

  deleteCard: toolCommand(v.object({ id }), async ({ id }, desk) => {
    const card = await requireCard(desk, id);
    if (card.folder !== undefined) await desk.write(deletedNotes, { [id]: listingOfCard(card) });
    await putCards(desk, { [id]: null }, { title: `Deleted ${card.kind}: ${card.name}` });
  }),

  restoreCard: toolCommand(v.object({ card: cardSchema }), async ({ card }, desk) => {
    if ((await readCardList(desk.transaction, desk.head.id)).some(({ id }) => id === card.id)) {
      throw new Refusal('card-exists', 'That card is back already.');
    }
    await putCards(desk, { [card.id]: card }, { title: `Brought back: ${card.name}` });
  }),
};

function withEditedPictures(card: Card, change: Partial<Card>, was: Partial<Card> = card): Card {
  if (!change.pictures) return card;
  const edit = { change: change.pictures, was: was.pictures ?? [] };
  const pictures = editedPictures(card.pictures ?? [], edit, isOnScreens(card));
  if (canonicalJson(pictures) === canonicalJson(card.pictures ?? [])) return card;
  return { ...card, pictures: pictures.length > 0 ? pictures : undefined };
}

function titleOfKept(cards: readonly Card[], before: RecordsById<Card>): string {
  const [first] = cards;
  if (!first) return 'Noted the files that cards came from';
  if (cards.length > 1) return `Kept ${plural(cards.length, 'card')}: ${listedFew(cards.map(({ name }) => name))}`;
  if (before[first.id]) return `Changed: ${first.name}`;
  return `New ${first.kind === 'note' && first.stats ? 'creature' : first.kind}: ${first.name}`;
}

/** An entry that the players see says only what they are now shown. Any other change is the GM's bookkeeping. */
async function changesBetween(before: Card, after: Card): Promise<News[]> {
  const { name, audience, kind } = after;
  const turned = (flag: 'shown' | 'pinned' | 'closed') => !before[flag] !== !after[flag];
  const edited = (['name', 'kind', 'known', 'secret', 'stats', 'pictures'] as const).some(
    (field) => before[field] !== after[field],
  );
  // The Markdown reader is large, and a page that previews a line never needs it.
  const { forPlayers } = await import('./text/card-text');
  const narration = after.shown ? shortened(plainText(forPlayers(after.known)), 1000) || undefined : undefined;
  return [
    edited && { title: before.name === name ? `Changed: ${name}` : `Renamed: ${before.name} → ${name}` },
    turned('pinned') && { title: `${after.pinned ? 'Pinned' : 'Unpinned'}: ${name}` },
    after.shown && !before.shown
      ? { title: `Shown: ${name}`, narration, audience, event: { type: 'show' } as const }
      : isOnScreens(before) && !isOnScreens(after) && { title: `Put away: ${name}` },
    !turned('shown') &&
      before.audience !== audience && {
        title: `${isPublic(after) ? 'Known to the players' : 'Secret again'}: ${name}`,
      },
    turned('closed') && { title: `${isOpenThread(after) ? 'Reopened' : 'Closed'} ${kind}: ${name}`, audience },
  ].filter((told) => told !== false);
}

export async function requireCard({ transaction, head }: Desk, id: string): Promise<Card> {
  const { [id]: card } = await cardRecords.read(transaction, head.id, [id]);
  if (!card) throw new Refusal('unknown-card', 'That card has been deleted.');
  return card;
}

/** Changes cards, with an entry for each piece of news. */
export async function putCards(desk: Desk, changes: RecordsById<Card>, ...news: News[]): Promise<void> {
  for (const card of Object.values(changes)) {
    const fault = card && faultInText(card);
    if (fault) throw new Refusal('card-too-long', fault);
  }
  await requireRoomForPictures(desk, changes);
  const kept = Object.entries(changes).map(([id, card]) => [id, card && withoutWhatIsSecret(card)]);
  await desk.write(cardRecords, Object.fromEntries(kept));
  await requireRoom(desk);
  // An entry that has a list of seats goes to no chat, even as a whisper to its GM. This one's is empty.
  const isConfided = Object.values(changes).some((card) => card && !isPublic(card) && (card.to || card.copies));
  for (const told of news)
    await desk.add({ kind: 'card', audience: 'gm', event: UPKEEP, ...(isConfided && { to: [] }), ...told });
}

/** A campaign that a file brought in over a limit can still be changed, and brought back under it. */
async function requireRoomForPictures({ transaction, head }: Desk, changes: RecordsById<Card>): Promise<void> {
  const changed = Object.values(changes).filter((card) => card !== null);
  if (hashesOn(changed).size === 0) return;
  const before = await readCardList(transaction, head.id);
  const after = [...before.filter(({ id }) => !(id in changes)), ...changed];
  const passes = (most: number, count: (cards: readonly CardListing[]) => number) =>
    count(after) > Math.max(most, count(before));
  if (passes(PICTURE_LIMITS.campaign, (cards) => hashesOn(cards).size))
    throw new Refusal('too-many-pictures', TOO_MANY_PICTURES);
  const overfills = (how: 'shown' | 'to') =>
    passes(PICTURE_LIMITS.shown, (cards) => cards.filter((card) => card[how]).flatMap(picturesToShow).length);
  if (overfills('shown') || overfills('to')) {
    throw new Refusal(
      'too-many-shown',
      `The players’ screens hold ${PICTURE_LIMITS.shown} pictures at most. Put a card away, or keep some of its pictures secret.`,
    );
  }
}

async function requireRoom({ transaction, head }: Desk): Promise<void> {
  const { cards, pinned, shown, shownText } = CARD_LIMITS;
  if ((await readCardList(transaction, head.id)).length > cards) {
    throw new Refusal('too-many-cards', `A campaign holds ${numeral(cards)} cards at most. Delete some first.`);
  }
  const out = await readCardsOnTable(transaction, head.id);
  if (out.filter((card) => card.pinned).length > pinned) {
    throw new Refusal('too-many-pinned', `Play holds ${pinned} pinned cards at most. Unpin one first.`);
  }
  // Each seat's own are counted apart, or the room that is left for everyone's would tell of them.
  const seats = [...new Set(out.flatMap(({ to = [] }) => to))];
  const screens = [
    out.filter((card) => card.shown),
    ...seats.map((seat) => out.filter((card) => !card.shown && isShownTo(seat, card))),
  ];
  if (screens.some((held) => held.length > shown || sum(held.map(({ known }) => known.length)) > shownText)) {
    throw new Refusal(
      'too-many-shown',
      `The players’ screens hold ${shown} cards and ${numeral(shownText)} characters at most. Put a card away first.`,
    );
  }
}
