import type { Board } from '../../model/campaign';
import { comesInHidden } from '../../model/card';
import type { Creature } from '../../model/creature';
import type { LineContext } from '../../prompt/suggestion';
import { asFailure } from '../../result';
import { stampOfCreature } from '../../save/creatures';
import { readCast } from '../../save/sheets';
import { type Cast, characterIn } from '../../sheets/cast';
import { present } from '../../values';
import { shortened } from '../../words';
import { Bestiary, keyOf, type Listed, placeOf } from './bestiary';
import { entrantFrom, withNumbersOf } from './rules/creature-entrant';
import { type Entrant, lackOfRoom } from './rules/joining';
import { rowOf } from './rules/party';
import { pieceFor, piecesOf, ROSTER_EXAMPLE, readRoster } from './rules/roster';
import { initiativeOn, pointsOn } from './rules/sheet-rows';
import { isFoe, isPartyUnknown, memberMeant, withParty } from './rules/with-party';

/** An entrant, with where its creature was found. */
export type Mustered = Entrant & { from?: string };

/** Another thing that a name may mean, as the whole line that says so. */
export interface Choice {
  key: string;
  label: string;
  /** Where it lies, and what tells it from its namesakes. */
  detail: string;
  line: string;
}

export interface Muster {
  named: Mustered[];
  absent: Entrant[];
  /** With `choices`, one of them must be taken. */
  problem?: string;
  warning?: string;
  choices: Choice[];
}

export type MusterContext = Pick<LineContext, 'head' | 'settings' | 'reader'>;

const MOST_CHOICES = 3;
/** These cannot be narrowed down by typing on. */
const MOST_NAMESAKES = 12;

/** A character brings the numbers on their sheet, and not those of their last fight. */
function withSheetsNumbers(board: Board, cast: Cast): Board {
  const people = board.people.map((person) => {
    const character = characterIn(cast, person.id);
    if (!character) return person;
    return { ...person, rolls: initiativeOn(character) ?? person.rolls, max: pointsOn(character)?.max ?? person.max };
  });
  return { ...board, people };
}

/** With a number, as in `Party 15, Goblins 12`, it is a side that has one row. */
const meansParty = ({ name, initiative, hp }: Entrant) => /^(?:the )?party$/i.test(name) && !initiative && !hp;

/** What one name of a roster was taken for. */
interface Meaning {
  entrant: Mustered;
  /** It will not do as it stands. */
  problem?: string;
  warning?: string;
  /** What else it may mean: creatures, or a player who has a creature's name. */
  others?: Listed[];
  mayBePlayer?: boolean;
}

/**
 * Until a party is known, a player called Wolf cannot be told from a wolf by name. Players call their initiative as a
 * number, and a GM who types a foe's hit points is not counting on a stat block. This counts those signs.
 */
function signsOfPlayer(entrant: Entrant, roster: readonly Entrant[], board: Board): number {
  if (isFoe(entrant) || entrant.armour !== undefined || roster.length < 2 || !isPartyUnknown(roster, board)) return 0;
  return Number(/^\d+$/.test(entrant.initiative ?? '')) + Number(roster.some(({ hp }) => hp !== undefined));
}

async function madeFrom(listed: Listed, typed: Entrant, bestiary: Bestiary): Promise<Mustered> {
  const from = placeOf(listed);
  if (listed.source !== undefined)
    return { ...withNumbersOf(listed, typed), name: listed.name, shelved: listed.id, from };
  const creature = await bestiary.creatureOn(listed);
  return { ...entrantFrom(creature, typed), name: creature.name, from };
}

async function meaningOf(
  entrant: Entrant,
  roster: readonly Entrant[],
  { board, cast, bestiary, given }: Among,
): Promise<Meaning> {
  const { name, copies, hp, party } = entrant;
  const { found, saysWhere } = bestiary.named(name, copies > 1);
  const namesake = copies === 1 && !saysWhere ? memberMeant(entrant, roster, board) : undefined;
  const person = namesake && !rowOf(board, namesake.id) ? namesake : undefined;
  // Someone who is no player and has no sheet may have a stat block.
  const isPerson = person && !person.party && !person.sheet;
  if (given && keyOf(name) === keyOf(given.name)) return { entrant: entrantFrom(given, { isPerson, ...entrant }) };
  if (person) {
    const card = isPerson && found.find(({ id, source }) => !source && id === (person.card ?? id));
    return { entrant: card ? { ...(await madeFrom(card, entrant, bestiary)), isPerson } : entrant };
  }
  if (party && !saysWhere) return { entrant };

  const signs = saysWhere ? 0 : signsOfPlayer(entrant, roster, board);
  if (found.length === 0) {
    const others = hp === undefined ? bestiary.like(name, MOST_CHOICES) : [];
    const isOfKind = signs === 0 && others.some((other) => ` ${keyOf(other.name)} `.includes(` ${keyOf(name)} `));
    const warning =
      others.length > 0 && signs === 0 ? `No creature is called just “${name}”, so it has no stats.` : undefined;
    return { entrant: isOfKind ? { ...entrant, party: false } : entrant, others, warning };
  }

  // Latecomers are of the kind that is in the fight already.
  const fighting = found.length > 1 ? [...cast.foes.values()].map(stampOfCreature) : [];
  const inFight = found.filter((one) => one.source !== undefined && fighting.includes(one.edited ?? one.id));
  const [listed, second] = inFight.length === 1 ? inFight : found;
  const others = found.slice(0, MOST_NAMESAKES);
  const mayBePlayer = signs > 0 && listed?.source !== undefined && !name.includes(' ');
  if (mayBePlayer && signs > 1) return { entrant, others };
  if (mayBePlayer && roster.some(isFoe))
    return { entrant, others, mayBePlayer, problem: `Is “${name}” a creature or one of the party? Choose one.` };
  if (!second) return { entrant: await madeFrom(present(listed), entrant, bestiary), mayBePlayer };
  const several = `${found.length} creatures are called “${second.name}”.`;
  // With its hit points typed, the line needs none of them.
  return hp === undefined
    ? { entrant, others, problem: `${several} Choose one.` }
    : { entrant, others, warning: `${several} Choose one for its stats.` };
}

interface Among {
  board: Board;
  cast: Cast;
  bestiary: Bestiary;
  given?: Creature;
}

/** A roster's piece that means this creature and no other. Someone whom the players do not know of comes in hidden. */
export function pieceNaming(listed: Listed, bestiary: Bestiary, typed?: Entrant, saysWhere?: boolean): string {
  const isUnknown = listed.source === undefined && comesInHidden(listed);
  const { copies = 1, hidden = isUnknown, ...rest } = typed ?? {};
  return pieceFor({ ...rest, name: bestiary.fullName(listed, saysWhere), copies, hidden });
}

export function detailOf(listed: Listed): string {
  const place = shortened(placeOf(listed), 24);
  return listed.source !== undefined && listed.hp ? `${listed.hp} hp · ${place}` : place;
}

function choicesFor(
  entrant: Entrant,
  { others = [], mayBePlayer }: Meaning,
  { bestiary }: Among,
  lineWith: (piece: string) => string,
) {
  const choices = others.map((listed): Choice => {
    // The name alone would be doubted again.
    const saysWhere = !isFoe(entrant) && !listed.name.includes(' ');
    const line = lineWith(pieceNaming(listed, bestiary, entrant, saysWhere));
    return { key: listed.id, label: listed.name, detail: detailOf(listed), line };
  });
  const asPlayer = { key: 'player', label: entrant.name, detail: 'One of the party' };
  return mayBePlayer ? [...choices, { ...asPlayer, line: lineWith(pieceFor({ ...entrant, party: true })) }] : choices;
}

/**
 * Who a line names, and who of the party it leaves out. A name is a person's first, then a card's creature's, and then
 * one of the library's. The name of a creature that is `given` means that one.
 */
export async function muster(
  line: string,
  { head, settings, reader }: MusterContext,
  given?: Creature,
): Promise<Muster> {
  const [cast, bestiary] = await Promise.all([readCast(reader, head), Bestiary.of(reader, head.id)]);
  const board = withSheetsNumbers(head.board, cast);
  const among = { board, cast, bestiary, given };
  try {
    const pieces = piecesOf(line, (text) => bestiary.withNamesQuoted(text));
    const roster = readRoster(pieces, settings.dialect);
    const hasParty = board.people.some(({ party }) => party);
    const typed = roster.filter((each) => !(hasParty && meansParty(each)));
    const meanings = await Promise.all(typed.map((entrant) => meaningOf(entrant, typed, among)));
    // The last name is the one that is being typed.
    const doubted = [
      meanings.findIndex(({ problem }) => problem),
      meanings.findLastIndex(({ warning }) => warning),
      meanings.findLastIndex(({ others, mayBePlayer }) => others?.length || mayBePlayer),
    ].find((place) => place >= 0);
    const entrant = typed[doubted ?? -1];
    const doubt = meanings[doubted ?? -1];
    const lineWith = (piece: string) =>
      pieces.map((old, place) => (roster[place] === entrant ? piece : old)).join(', ');
    const choices = entrant && doubt ? choicesFor(entrant, doubt, among, lineWith) : [];
    const { named, absent } = withParty(
      meanings.map(({ entrant }) => entrant),
      board,
    );
    const all = typed.length < roster.length ? { named: [...absent, ...named], absent: [] } : { named, absent };
    return { ...all, choices, problem: doubt?.problem, warning: doubt?.warning };
  } catch (thrown) {
    return { named: [], absent: withParty([], board).absent, choices: [], problem: asFailure(thrown).error.message };
  }
}

/** Why these cannot come in, if they cannot. */
export function obstacle(entrants: readonly Entrant[], { fight }: Board): string | undefined {
  if (entrants.length === 0) return `Name who ${fight ? 'joins' : 'fights'}, as in ${ROSTER_EXAMPLE}.`;
  return lackOfRoom(entrants, fight);
}

/** How a roster was understood. */
export function describeEntrants(entrants: readonly Mustered[]) {
  const rows = entrants.map(({ name, copies, initiative, hp, armour, hidden, party, from }) => ({
    label: copies > 1 ? `${name} ×${copies}` : name,
    hint: from,
    text: [
      party && 'party',
      hidden && 'hidden',
      initiative && `initiative ${initiative}`,
      hp && `${hp} hp`,
      armour && `AC ${armour}`,
    ]
      .filter(Boolean)
      .join(' · '),
  }));
  const hasSecrets = entrants.some(({ hp, initiative, hidden }) => hp || initiative || hidden);
  return {
    details: { kind: 'rows', rows } as const,
    hint: hasSecrets ? 'Numbers and hidden foes stay yours.' : undefined,
  };
}
