import { readCardsOnTable } from '../desk/cards/boxes';
import { type OwnRow, ownRow, type ProjectedFight, projectFight } from '../desk/fights/rules/projected';
import { findGame } from '../games';
import type { Game, Offer, Phased, Situation } from '../games/contract';
import { withoutSecrets } from '../games/maybe-secret';
import { offersOf } from '../games/play';
import { partsOf, sharedDrafts } from '../games/shared-drafts';
import { versionOf } from '../games/version';
import type { Part, Seat } from '../model/actor';
import { isPublic } from '../model/audience';
import type { Batch } from '../model/batch';
import type { Display, Head } from '../model/campaign';
import type { Draft } from '../model/draft';
import type { Entry } from '../model/entry';
import type { EntryView } from '../model/entry-view';
import { isForSeat, mayCancel } from '../model/held-roll';
import { knownAmong, partsPlayedBy } from '../model/people';
import { publicTrackers, type Tracker } from '../model/tracker';
import { readDrafts } from '../save/drafts';
import { readState } from '../save/game-state';
import { isPaused } from '../save/pause';
import { readCast } from '../save/sheets';
import type { Reader } from '../save/transaction';
import type { Cast } from '../sheets/cast';
import { copyOf } from '../values';
import { type OwnCall, projectCalls } from './projected-calls';
import { type AddressedCard, cardsFor, type ProjectedCard, projectCards, projectCardsForSome } from './projected-cards';
import type { OwnSheet, PartyMember } from './projected-sheets';
import { projectOwnSheets, projectParty, projectRuleset } from './projected-sheets';
import { followResults, viewOfResult } from './public-results';
import type { Recap } from './recap';
import { type OwnWhispers, projectWhispers, seenAt } from './whispers';

/** All that a campaign is projected from. It holds secrets. */
export interface Records {
  head: Head;
  drafts: Draft[];
  cards: ProjectedCard[];
  cardsForSome?: AddressedCard[];
  results: EntryView[];
  /** The entries behind the results. */
  entries: Entry[];
  /** Those of the seats' latest whispers, newest first. */
  whispered?: Entry[];
  paused?: boolean;
  cast: Cast;
}

interface ProjectedGame {
  id: string;
  version: number;
  parts: Part[];
  drafts: Draft[];
  /** Both are absent while it is being set up. */
  view?: unknown;
  situation?: Situation;
}

/** Someone whom a seat plays, as that seat sees them. */
export interface OwnPerson {
  id: string;
  /** They have a part in the game, or their player is yet to make it. */
  inGame: boolean;
  /** What the game tells them alone. */
  view?: unknown;
  row?: OwnRow;
}

/** What one seat has besides what everyone does. */
export interface PrivatePart {
  people: OwnPerson[];
  sheets: OwnSheet[];
  calls?: OwnCall[];
  /** Those that it is being shown, and the others are not. */
  cards?: ProjectedCard[];
  whispers?: OwnWhispers;
  /** The stamps of its own volumes of What we know. */
  known?: string[];
  offers: (Offer & { move: string })[];
  wantedDice?: { held: string; batch: Batch; mayCancel: boolean };
}

/** A campaign as an onlooker or a seat may see it, in plain JSON. */
export interface Projection {
  id: string;
  name: string;
  display: Display;
  /** Its game cannot be read. */
  broken?: true;
  paused?: true;
  game?: ProjectedGame;
  scene?: string;
  fight?: ProjectedFight;
  ruleset?: ReturnType<typeof projectRuleset>;
  party: PartyMember[];
  trackers: Tracker[];
  cards: ProjectedCard[];
  /** Newest first. */
  results: EntryView[];
  /** These two are for seats alone: the stamps of the volumes of What we know that everyone has, and the recap. */
  known?: string[];
  recap?: Recap;
  seat?: PrivatePart;
}

export async function readRecords(
  reader: Reader,
  head: Head,
  now: number,
  followed = followResults(),
): Promise<Records> {
  const [drafts, onTable, entries, cast] = await Promise.all([
    readDrafts(reader, head.id),
    readCardsOnTable(reader, head.id),
    followed.entries(reader, head, now),
    readCast(reader, head),
  ]);
  const cards = await projectCards(onTable);
  const cardsForSome = await projectCardsForSome(onTable);
  const [whispered, paused] = await Promise.all([followed.whispered(reader, head, now), isPaused(reader)]);
  return { head, whispered, paused, drafts, cards, cardsForSome, results: entries.map(viewOfResult), entries, cast };
}

/** An allow-list: whatever is not named here reaches no player. Without a seat, it is what an onlooker sees. */
export function project(records: Records, seat?: Seat): Projection {
  const { head, drafts, cards, results, cast } = records;
  const game = findGame(head.gameId);
  const read = game && readState(game, head);
  const state = read?.ok ? read.value : undefined;
  return copyOf({
    id: head.id,
    name: head.name,
    display: head.display,
    paused: records.paused ? true : undefined,
    broken: head.gameId !== undefined && !read?.ok ? true : undefined,
    game: game && read?.ok ? projectGame(game, state, drafts) : undefined,
    scene: head.board.scene,
    fight: projectFight(head.board.fight),
    ruleset: projectRuleset(cast),
    party: projectParty(cast),
    trackers: publicTrackers(head.board.trackers),
    cards,
    results,
    seat: seat && privatePart(records, seat, game, state),
  });
}

/** What all of these seats see alike, worked out once, and then what each has besides. */
export function projectForSeats(records: Records, seats: readonly Seat[]) {
  const game = findGame(records.head.gameId);
  const read = game && readState(game, records.head);
  const parts = seats.map((seat) => privatePart(records, seat, game, read?.ok ? read.value : undefined));
  return { projection: project(records), parts };
}

function projectGame(game: Game, state: Phased | undefined, drafts: readonly Draft[]): ProjectedGame {
  const view = state && game.playersView(state);
  const shared = sharedDrafts(game, state, drafts);
  return {
    id: game.id,
    version: versionOf(game),
    parts: partsOf(game, state, drafts),
    drafts: shared,
    view,
    situation: state && game.situation(view, shared),
  };
}

/** The people whom players may be told of, in a lobby or beside a seat's name: their ids and names, and no more. */
export function projectPeople({ board }: Head, { game }: Projection): Part[] {
  const parts = game?.parts ?? [];
  const others = board.people.filter((person) => isPublic(person) && !parts.some(({ id }) => id === person.id));
  return [...parts, ...others].map(({ id, name }) => ({ id, name }));
}

/** One that several of them could make is listed once. */
function offersTo(people: readonly string[], game: Game, state: Phased): PrivatePart['offers'] {
  const all = people.flatMap((person) => offersOf(game, withoutSecrets(state), person));
  return [...new Map(all.map((offer) => [JSON.stringify(offer), offer])).values()];
}

function privatePart(
  { head, cast, entries, cardsForSome = [], whispered = [] }: Records,
  seat: Seat,
  game?: Game,
  state?: Phased,
): PrivatePart {
  const { held, ownDice, board } = head;
  const parts = partsPlayedBy(seat);
  const people = knownAmong(board, seat.people);
  const wanted = held.find((roll) => isForSeat(roll, seat, ownDice));
  const cards = cardsFor(seat, cardsForSome);
  return {
    people: people.map((id) => ({
      id,
      inGame: parts.includes(id),
      view: state && parts.includes(id) ? game?.privateView?.(state, id) : undefined,
      row: ownRow(board.fight, id, people),
    })),
    sheets: projectOwnSheets(cast, seenAt(seat, entries, whispered), seat),
    whispers: projectWhispers(head, whispered, seat),
    calls: projectCalls(head, cast, entries, seat),
    cards: cards.length > 0 ? cards : undefined,
    offers: game && state ? offersTo(parts, game, state) : [],
    wantedDice: wanted && { held: wanted.id, batch: wanted.batch, mayCancel: mayCancel(wanted, seat) },
  };
}
