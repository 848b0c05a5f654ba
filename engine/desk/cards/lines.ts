import type { Audience } from '../../model/audience';
import { isPublic } from '../../model/audience';
import type { Card, CardKind, CardListing } from '../../model/card';
import { faultInText, isOpenThread, newCardSchema } from '../../model/card';
import { isOnScreens } from '../../model/showing';
import { EXACT, matcher } from '../../prompt/names';
import type { Found, LineContext, Lines, Reading, SlashCommand, Suggestion } from '../../prompt/suggestion';
import { askSuggestion, MOST_SUGGESTIONS } from '../../prompt/suggestion';
import { readRecipients } from '../../save/seating';
import { check } from '../../schemas';
import { capitalised, plural, shortened } from '../../words';
import { cardListSlot, readCardList } from './boxes';
import { cardsNamed, distinctName, searchCards, searchCardsByAnyName } from './search';
import { findShowings } from './showing-lines';

const keeping = (kind: CardKind, example: string, does: string): SlashCommand => ({
  example,
  does,
  read: (rest, context) => readNewCard(kind, rest, context),
});

export const lines: Lines = {
  heading: 'Notebook',
  commands: [
    keeping('person', '/person Gellan: a smuggler', 'Keep a person'),
    keeping('place', '/place The mill', 'Keep a place'),
    keeping('thread', '/thread Who has the key?', 'Open a thread'),
    keeping('note', '/card House rules', 'Keep any card'),
  ],
  async find(text, context) {
    const list = await cardsOf(context);
    const [, showing] = /^\/?show\s+(.+\sto(?:\s.*)?)$/i.exec(text) ?? [];
    const toAll = showing ? text.replace(TO_ALL, '') : text;
    const toSome =
      showing && toAll === text ? findShowings(showing, list, await readRecipients(context.reader, context.head)) : [];
    const named = [...new Set([text, toAll])].flatMap((each) => findCards(each, list));
    return [...toSome, ...named, ...findThreads(text, list, context)];
  },
  examples: [
    { example: 'show gellan', does: 'Show a card' },
    { example: 'show letter to Ada', does: 'Show one player a card' },
  ],
};

const TO_ALL = /\s+to\s+(?:all|everyone|everybody|the (?:players|party|table))$/i;

async function cardsOf({ reader, head }: LineContext): Promise<readonly CardListing[]> {
  const list = await reader.consult(cardListSlot(head.id));
  return list?.length ? list : readCardList(reader, head.id);
}

const PARTS_HINT = 'For both parts: Name: what the players may know // what only you know';

/** Not the colon of "10:30" or of an address. */
const COLON = /[:：](?!\/\/)(?:(?<!\d:)|(?!\d))(.*)/s;

/** `Name: what only the GM knows`, or `Name: what the players may know // what only the GM knows`. */
async function readNewCard(kind: CardKind, rest: string, context: LineContext): Promise<Reading> {
  const [front = '', secretPart] = rest.split(/(?:^|\s)\/\/(.*)/s);
  const [name = '', told = ''] = front.split(COLON).map((part) => part.trim());
  const parts = secretPart === undefined ? { known: '', secret: told } : { known: told, secret: secretPart.trim() };
  const checked = check(newCardSchema, { kind, name });
  const problem = checked.ok
    ? faultInText(parts)
    : `${checked.error.message} Type it as /${kind.replace('note', 'card')} Name: what you know.`;
  const adding: Suggestion = {
    key: 'new card',
    label: `New ${kind}: ${shortened(name, 100)}`,
    veiledLabel: `New ${kind}`,
    sort: 'Card',
    audience: 'gm',
    problem,
    ...(!problem && {
      details: { kind: 'card text', ...parts },
      hint: secretPart === undefined ? PARTS_HINT : undefined,
    }),
    command: 'addCards',
    input: { cards: [{ kind, name, ...parts }] },
  };
  const list = await cardsOf(context);
  const namesakes = cardsNamed(list, name);
  if (namesakes.length === 0) return { suggestions: [adding] };
  if (!parts.known && !parts.secret) return { suggestions: [adding], warning: 'Another card has that name.' };
  const extending = (namesake: CardListing): Suggestion => ({
    ...adding,
    key: `add to card ${namesake.id}`,
    label: `Add to ${distinctName(list, namesake)}`,
    veiledLabel: 'Add to a card',
    audience: namesake.shown && parts.known ? 'everyone' : 'gm',
    tellsSecret: true,
    ...(namesake.to && parts.known && { hint: 'Those who are being shown it will read the public part.' }),
    command: 'addToCard',
    input: { id: namesake.id, ...parts },
  });
  const isMeant = (namesake: CardListing) => namesake.kind === kind || kind === 'note';
  const meant = namesakes.filter(isMeant).slice(0, MOST_SUGGESTIONS - 1);
  const others = namesakes.filter((namesake) => !isMeant(namesake)).slice(0, MOST_SUGGESTIONS - 1 - meant.length);
  return { suggestions: [...meant.map(extending), adding, ...others.map(extending)] };
}

interface Verb {
  label: string;
  change: Partial<Card>;
  fits(card: CardListing): boolean | undefined;
  /** Who is told of it. Left out, only the GM is. */
  audience?(card: CardListing): Audience;
}

const putAway: Verb = { label: 'Put away', change: { shown: false }, fits: isOnScreens };
const VERBS: Record<string, Verb> = {
  show: { label: 'Show the players', change: { shown: true }, fits: ({ shown }) => !shown, audience: () => 'everyone' },
  hide: putAway,
  'put away': putAway,
  pin: { label: 'Pin', change: { pinned: true }, fits: ({ pinned }) => !pinned },
  unpin: { label: 'Unpin', change: { pinned: false }, fits: ({ pinned }) => pinned },
  close: { label: 'Close', change: { closed: true }, fits: isOpenThread, audience: ({ audience }) => audience },
  reopen: {
    label: 'Reopen',
    change: { closed: false },
    fits: ({ kind, closed }) => kind === 'thread' && closed,
    audience: ({ audience }) => audience,
  },
};
const WITH_VERB = new RegExp(`^/?(${Object.keys(VERBS).join('|')})\\s+(.+)`, 'i');

/** `gellan` opens a card, and `show gellan`, `pin gellan` or `close heist` acts on it. */
function findCards(text: string, list: readonly CardListing[]): Found[] {
  const found = searchCardsByAnyName(list, text, MOST_SUGGESTIONS).map(({ listing, score }) => ({
    ...opening(listing, list),
    score,
  }));
  const [, word = '', name = ''] = WITH_VERB.exec(text) ?? [];
  const verb = VERBS[word.toLowerCase()];
  if (!verb) return found;
  // By its own name alone, or `show masked man` would give away who he has turned out to be.
  const acts = searchCards(list, name, 30).filter(({ listing }) => verb.fits(listing));
  // A card called "Close the gate" is opened by its name, and no thread called "The gate" is closed.
  return [...found, ...acts.map(({ listing, score }) => ({ ...acting(verb, listing, list), score: score - 0.5 }))];
}

function opening(card: CardListing, list: readonly CardListing[]): Suggestion {
  const { id, kind, closed } = card;
  return {
    key: `card ${id}`,
    label: distinctName(list, card),
    veiledLabel: 'A card',
    sort: kind === 'thread' && closed ? 'Closed thread' : kind === 'note' ? 'Card' : capitalised(kind),
    tellsSecret: true,
    details: { kind: 'card', id },
    opens: { kind: 'card', id },
  };
}

function acting({ label, change, audience }: Verb, card: CardListing, list: readonly CardListing[]): Suggestion {
  const name = distinctName(list, card);
  return {
    key: `${label} ${card.id}`,
    label: `${label}: ${name}`,
    veiledLabel: `${label}: a card`,
    sort: capitalised(card.kind),
    audience: audience?.(card) ?? 'gm',
    // A folder's name is the GM's, even if the players know of the card.
    tellsSecret: !isPublic(card) || name !== card.name,
    command: 'editCard',
    input: { id: card.id, change },
  };
}

/** `thread` draws one of the open threads. */
function findThreads(text: string, list: readonly CardListing[], context: LineContext): Found[] {
  const score = matcher(text)('Thread');
  const open = score > 0 ? list.filter(isOpenThread) : [];
  if (open.length === 0 && score < EXACT) return [];
  // With a secret thread among them, the draw is secret whatever tables usually are.
  const audience = open.every(isPublic) ? undefined : 'gm';
  return [
    {
      ...askSuggestion({ kind: 'thread' }, { label: 'Thread', sort: 'Notebook' }, context, audience),
      label: 'Draw an open thread',
      odds: plural(open.length, 'thread'),
      problem: open.length === 0 ? 'No thread is open. Start one with /thread and its name.' : undefined,
      score,
    },
  ];
}
