import { actingFor } from '../model/actor';
import { GM_ONLY, isPublic, maySee, type Viewer } from '../model/audience';
import type { Board } from '../model/campaign';
import type { Creature } from '../model/creature';
import type { Entry } from '../model/entry';
import type { FieldType } from '../model/field';
import { findPerson, knownAmong, type Person } from '../model/people';
import type { Sheet, UsualRules } from '../model/sheet';
import { holdsNumber, publicTrackers } from '../model/tracker';
import type { Problem } from '../result';
import type { Ruleset } from '../rulesets/format';
import { usualRulesOf } from '../rulesets/usual';
import { checksum, oncePer } from '../values';
import type { Roller } from './changes';
import { BLANK_SHEET, type Character, characterOf } from './character';
import { type Field, mainMeter } from './field';
import { readingOf } from './readings';

/** A campaign's ruleset and sheets. It holds secrets, and none of it may be changed in place. */
export interface Cast {
  board: Pick<Board, 'people' | 'trackers' | 'ruleset' | 'conditions' | 'taken' | 'fight' | 'rollCalls'>;
  ruleset: Ruleset;
  /** By their people's ids. */
  sheets: ReadonlyMap<string, Sheet>;
  /** The creatures in the fight, by their stamps. */
  foes: ReadonlyMap<string, Creature>;
  /** Why a record that the board names cannot be read. */
  problems: Problem[];
}

export function characterIn({ ruleset, sheets }: Cast, person: string | undefined): Character | undefined {
  const sheet = sheets.get(person ?? '');
  return sheet && characterOf(ruleset, sheet);
}

/** A game's parts are of the party until the GM says otherwise. */
export const isOfParty = ({ party, part }: Person) => party ?? part ?? false;

/** Whether the other players see their name and public fields. An NPC's sheet is the GM's alone. */
export const isOnShow = (person: Person) => isPublic(person) && (isOfParty(person) || person.shared !== undefined);

/** Whether a rest that names nobody is theirs. One of the party who is still a secret rests too, and the dead do not. */
export const isOfRest = (person: Person) => !person.dead && (isOnShow(person) || person.party === true);

/** The people whose seats may read and change this person's sheet. */
export function ownersOf({ people }: Cast['board'], person: Person): string[] {
  const sharers = person.shared === 'party' ? people.filter(isOfParty).map(({ id }) => id) : (person.shared ?? []);
  return [person.id, ...sharers];
}

/** The one place that decides who has a sheet. What is secret, nobody but the GM has. */
export function mayUse(board: Cast['board'], viewer: Viewer, person: Person): boolean {
  if (typeof viewer === 'string') return maySee(viewer, GM_ONLY);
  const people = knownAmong(board, viewer.people);
  return isPublic(person) && actingFor({ people }, ownersOf(board, person)) !== undefined;
}

/** With no person, it is the table itself, as for a fortune roll. */
export function rollerOf(cast: Cast, id: string | undefined, viewer: Viewer): Roller {
  const { board, ruleset } = cast;
  const person = findPerson(board, id);
  const shares = (other: Person) =>
    other !== person && other.shared !== undefined && (!person || ownersOf(board, other).includes(person.id));
  const shared = board.people
    .filter((other) => shares(other) && isPublic(other) && mayUse(board, viewer, other))
    .flatMap(({ id, name }) => {
      const character = characterIn(cast, id);
      return character ? { id, name, character } : [];
    });
  const character = characterIn(cast, person?.id) ?? characterOf(ruleset, BLANK_SHEET);
  const trackers = publicTrackers(board.trackers).filter(holdsNumber);
  return {
    id: person?.id,
    name: person?.name,
    character,
    shared,
    trackers,
    fighting: person && fightingFor(cast, person.id, viewer),
  };
}

/** A character fights by the rules of most of the creatures in sight. To a seat, a fight that is wholly hidden is none. */
export function fightingFor({ board, foes }: Cast, person: string | undefined, viewer: Viewer): UsualRules | undefined {
  const order = board.fight?.order ?? [];
  const seen = order.filter(({ hidden }) => !hidden);
  if (seen.length === 0 && !(maySee(viewer, GM_ONLY) && order.some((one) => one.person === person))) return undefined;
  const creatures = [...new Set(seen.flatMap(({ foe }) => foes.get(foe ?? '') ?? []))];
  const others = creatures.filter(({ rules }) => rules);
  return usualRulesOf(others.length * 2 >= creatures.length ? others[0] : undefined);
}

/** Names a check to a seat, which is never told an entry's number. */
export const checkIdOf = ({ at, title, dice, outcome }: Entry) => checksum(JSON.stringify([at, title, dice, outcome]));

/** A field as someone sees it who does not have the sheet. */
export interface Glance {
  name: string;
  type: FieldType;
  reading: string;
  /** A meter's, or a track's ticks. */
  value?: number;
  max?: number;
  /** Of these, it is the meter that matters most. */
  main?: true;
  /** It holds conditions, which the party's list names. */
  conditions?: true;
}

/** Those that say anything. A list of tracks is shown as its tracks. */
export function glancesAt(fields: readonly Field[]): Glance[] {
  const main = mainMeter(fields);
  const isTracks = ({ type, rows }: Field) => type === 'list' && rows.every((row) => row.type === 'track');
  return fields
    .flatMap((field) => (isTracks(field) ? field.rows : field))
    .map((field): Glance => {
      const { name, type, value, max, shape } = field;
      const reading = readingOf(type === 'stat' ? { ...field, value: field.number } : field);
      return {
        ...{ name, type, reading },
        ...((type === 'meter' || type === 'track') && { value }),
        ...(type === 'meter' && max !== undefined && { max }),
        ...(field === main && { main: true }),
        ...(shape.role === 'conditions' && { conditions: true }),
      };
    })
    .filter(({ reading }) => reading !== '');
}

export const publicGlances = oncePer(({ groups }: Character) =>
  glancesAt(groups.flatMap(({ fields }) => fields.filter((field) => field.public))),
);
