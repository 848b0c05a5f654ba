import * as v from 'valibot';
import { numeral } from '../words';
import { audienceSchema, isPublic, isSecret } from './audience';
import { CREATURE_LIMITS, type Creature, statsOf, statsSchema } from './creature';
import { FIGHT_LIMITS } from './fight';
import { cardPictureSchema } from './picture';

export const CARD_LIMITS = {
  cards: 5000,
  /** Characters in one card's two parts, its properties and its stats. */
  text: 500_000,
  /** The same, in all of a campaign's cards. */
  notebookText: 100_000_000,
  name: 200,
  /** Of a card's aliases, and of its former names, how many a link can use. */
  otherNames: 20,
  pinned: 24,
  shown: 6,
  /** Characters in the public parts of all the cards that are shown at once. */
  shownText: 20_000,
};

export const CARD_KINDS = ['person', 'place', 'thread', 'note'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

/** The number of the entry that made it, and its place among that entry's cards. So no id is ever used again. */
export const cardIdSchema = v.pipe(v.string(), v.regex(/^\d{1,15}-\d{1,4}$/));
export const cardId = (entry: number, place = 0) => `${entry}-${place}`;

const flag = v.optional(v.boolean());
const names = v.optional(v.array(v.string()));

/** All of a card but its text. */
export const cardListingSchema = v.object({
  id: cardIdSchema,
  kind: v.picklist(CARD_KINDS),
  name: v.pipe(
    v.string(),
    v.transform((name) => name.replace(/\s+/g, ' ').trim()),
    v.nonEmpty('A card needs a name.'),
    v.maxLength(CARD_LIMITS.name, `A card’s name can be ${CARD_LIMITS.name} characters at most.`),
  ),
  /** Whether the players know of it. Its secret part is the GM's either way. */
  audience: audienceSchema,
  closed: flag,
  pinned: flag,
  /** It is on every player's screen. */
  shown: flag,
  /** The ids of the seats that it is being shown to, while the others do not see it. */
  to: names,
  /** The number of the result that was kept as this card. */
  from: v.optional(v.number()),
  /** The folder of the Markdown file that it came from. */
  folder: v.optional(v.pipe(v.string(), v.maxLength(1000, 'A folder’s name can be 1,000 characters at most.'))),
  /** That file's name without its extension. Links name the file, so this outlasts a rename. */
  file: v.optional(v.pipe(v.string(), v.maxLength(1000, 'A file’s name can be 1,000 characters at most.'))),
  /** Fingerprints of the last few versions of that file that were imported, latest last. */
  imported: v.optional(v.array(v.string())),
  /** The other names that its properties give it. */
  aliases: names,
  /** What it was called before, latest last. */
  formerly: names,
  pictures: v.optional(v.array(cardPictureSchema)),
  /** Its card has `stats`. */
  isCreature: flag,
  /** Its card has `copies`. */
  hasCopies: flag,
});
export type CardListing = v.InferOutput<typeof cardListingSchema>;

/** What a card's file said when it last changed the card. Its two texts are kept only as a short mark for each line. */
const originalSchema = v.object({
  ...v.pick(cardListingSchema, ['kind', 'name', 'audience', 'closed']).entries,
  known: v.string(),
  secret: v.string(),
});
export type Original = v.InferOutput<typeof originalSchema>;

/** A card as it was when it left some players' screens. They keep that, whatever is written on the card afterwards. */
export const cardCopySchema = v.object({
  ...v.pick(cardListingSchema, ['kind', 'name', 'audience', 'to', 'pictures']).entries,
  known: v.string(),
});
export type CardCopy = v.InferOutput<typeof cardCopySchema>;

/** A picture as its card's file had it when it was last imported. Only the starts of the two hashes are kept. */
const embeddedSchema = v.object({
  /** How the text names it. */
  links: v.array(v.string()),
  /** Of the picture's own file, and of what was stored. */
  source: v.string(),
  hash: v.string(),
  audience: audienceSchema,
  /** The card had it before the file did, so the file cannot take it away. */
  own: flag,
});
export type Embedded = v.InferOutput<typeof embeddedSchema>;

export const cardSchema = v.object({
  ...v.omit(cardListingSchema, ['isCreature', 'hasCopies']).entries,
  /** What the players may know. */
  known: v.string(),
  secret: v.string(),
  /** The properties at the top of its file, as they were written. */
  properties: v.optional(v.string()),
  original: v.optional(originalSchema),
  embedded: v.optional(v.array(embeddedSchema)),
  /** A creature's numbers. They are the GM's, whoever knows of the card. */
  stats: v.optional(statsSchema),
  copies: v.optional(v.array(cardCopySchema)),
});
export type Card = v.InferOutput<typeof cardSchema>;

export const newCardSchema = v.object({
  ...v.omit(cardSchema, ['id', 'pinned', 'shown', 'to', 'copies', 'from', 'imported', 'original', 'embedded']).entries,
  audience: v.optional(audienceSchema, 'gm'),
  known: v.optional(v.string(), ''),
  secret: v.optional(v.string(), ''),
});
export type NewCard = v.InferOutput<typeof newCardSchema>;

/** The fields that are prose, which two edits can both change so long as they keep to different lines. */
export const CARD_TEXTS = ['known', 'secret'] as const;

export function listingOfCard(card: Card): CardListing {
  const { id, kind, name, audience, closed, pinned, shown, from, folder, file, imported, aliases, formerly } = card;
  const listing = { id, kind, name, audience, closed, pinned, shown, from, folder, file, imported, aliases, formerly };
  return {
    ...listing,
    to: card.to,
    pictures: card.pictures,
    isCreature: card.stats && true,
    hasCopies: card.copies && true,
  };
}

/** The creature that a card holds, if it has stats. A card has more room than a creature for a name and a text. */
export function creatureOfCard({ name, secret, stats }: Pick<Card, 'name' | 'secret' | 'stats'>): Creature | undefined {
  if (!stats) return undefined;
  return { name: cut(name, FIGHT_LIMITS.name), text: cut(secret, CREATURE_LIMITS.text), ...stats };
}

const cut = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…` : text;

/** A monster's card is secret only for its numbers. A person whom the players do not know of is a secret in themselves. */
export const comesInHidden = (card: Pick<Card, 'kind' | 'audience'>) =>
  card.kind === 'person' && isSecret(card.audience);

/** All of it is secret. */
export function cardOfCreature(creature: Creature): NewCard {
  return {
    kind: 'note',
    name: creature.name,
    audience: 'gm',
    known: '',
    secret: creature.text,
    stats: statsOf(creature),
  };
}

const FOLDERS: Record<CardKind, string> = { person: 'People', place: 'Places', thread: 'Threads', note: '' };

/** Where it lies in a vault. One that was made here lies with the others of its kind. */
export const folderOf = ({ folder, kind }: Pick<CardListing, 'folder' | 'kind'>) => folder ?? FOLDERS[kind];

/** With a new name. No text is rewritten, since that could put a secret name before the players. */
export function renamed<Named extends Pick<CardListing, 'name' | 'formerly'>>(card: Named, name: string): Named {
  if (name === card.name) return card;
  const formerly = [...(card.formerly ?? []), card.name].filter((former) => former !== name);
  return { ...card, name, formerly: formerly.slice(-CARD_LIMITS.otherNames) };
}

/** The hashes of those that go with it when it is shown. */
export function picturesToShow({ pictures = [] }: Pick<CardListing, 'pictures'>): string[] {
  return pictures.filter(isPublic).map(({ hash }) => hash);
}

export function isOpenThread({ kind, closed }: CardListing): boolean {
  return kind === 'thread' && !closed;
}

type CardText = Pick<Card, 'known' | 'secret' | 'properties' | 'stats'>;

/** What counts against its limit, and the notebook's. */
export function lengthOfCard({ known, secret, properties = '', stats }: CardText): number {
  return known.length + secret.length + properties.length + (stats ? JSON.stringify(stats).length : 0);
}

/** Why a card cannot hold this text, if it cannot. */
export function faultInText(card: CardText) {
  const over = lengthOfCard(card) - CARD_LIMITS.text;
  if (over <= 0) return undefined;
  return `A card holds ${numeral(CARD_LIMITS.text)} characters at most: that is ${numeral(over)} too many. Split it in two.`;
}
