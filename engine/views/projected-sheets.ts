import { whatFollows } from '../desk/fights/rules/following';
import { rowOf } from '../desk/fights/rules/party';
import type { Due } from '../desk/fights/rules/row-rolls';
import { dueAtTurn } from '../desk/fights/rules/row-rolls';
import { lastChangeOf } from '../desk/sheets/taking-back';
import type { Seat } from '../model/actor';
import { isPublic } from '../model/audience';
import type { Entry } from '../model/entry';
import type { EntryView } from '../model/entry-view';
import { knownAmong } from '../model/people';
import type { OpenSheet, Sheet, UsualRules } from '../model/sheet';
import { partsOf, RULESET_PARTS, type RulesetPart } from '../rulesets/parts';
import {
  type Cast,
  characterIn,
  checkIdOf,
  fightingFor,
  type Glance,
  isOnShow,
  mayUse,
  ownersOf,
  publicGlances,
} from '../sheets/cast';
import type { Offer } from '../sheets/offers';
import { oncePer } from '../values';
import { latestCheckOf, viewOfResult } from './public-results';
import { viewOfWhisper } from './whispers';

/** One of the party, or a sheet that it shares, as everyone sees it. */
export interface PartyMember {
  id: string;
  name: string;
  shared?: true;
  fields: Glance[];
}

export interface OwnSheet {
  /** Of its person. */
  id: string;
  name: string;
  sheet: OpenSheet;
  /** For a shared one, those of the seat's people who share it. */
  sharedBy?: string[];
  /** In words, the change that this seat can take back. */
  takeBack?: string;
  /** For its `Roller`, while it is in a fight. */
  fighting?: UsualRules;
  /** What it is offered at its turn. */
  due?: Due[];
  /** Its latest check, while that is among the results. `follow` takes its id. */
  check?: { id: string; result: EntryView; offers: Offer[] };
}

export function projectParty(cast: Cast): PartyMember[] {
  return cast.board.people.filter(isOnShow).flatMap(({ id, name, shared }) => {
    const character = characterIn(cast, id);
    return character ? { id, name, ...(shared && { shared: true as const }), fields: publicGlances(character) } : [];
  });
}

/** The stamps of the parts that a seat can ask for. */
export function projectRuleset({ board, ruleset }: Cast) {
  if (!board.ruleset) return undefined;
  const stamps = RULESET_PARTS.map((part) => [part, partsOf(ruleset)[part].stamp]);
  return { name: board.ruleset.name, parts: Object.fromEntries(stamps) as Record<RulesetPart, string> };
}

const openPartOf = oncePer(({ kind, plain, fields }: Sheet): OpenSheet => ({ kind, plain, fields }));

/** A seat's own come first, and then those that it shares. */
export function projectOwnSheets(cast: Cast, results: readonly Entry[], seat: Seat): OwnSheet[] {
  const { board, sheets } = cast;
  return board.people
    .filter((person) => mayUse(board, seat, person))
    .toSorted((one, other) => Number(Boolean(one.shared)) - Number(Boolean(other.shared)))
    .flatMap((person) => {
      const { id, name, shared } = person;
      const sheet = sheets.get(id);
      if (!sheet) return [];
      const entry = latestCheckOf(results, id);
      const offers = entry ? whatFollows(cast, entry, seat).map(({ offer }) => offer) : [];

      const row = rowOf(board, id);
      const due = row ? dueAtTurn(cast, row) : [];
      return {
        ...{ id, name, sheet: openPartOf(sheet), fighting: fightingFor(cast, id, seat) },
        due: due.length > 0 ? due : undefined,
        sharedBy:
          shared && knownAmong(board, seat.people).filter((own) => own !== id && ownersOf(board, person).includes(own)),
        takeBack: lastChangeOf(sheet, seat)?.label,
        check: entry && {
          id: checkIdOf(entry),
          result: (isPublic(entry) ? viewOfResult : viewOfWhisper)(entry),
          offers,
        },
      };
    });
}
