import { GM_ONLY, isPublic, maySee, type Viewer } from '../../../model/audience';
import type { Share } from '../../../model/blow';
import type { Entry } from '../../../model/entry';
import { headline } from '../../../model/entry';
import { eventOf } from '../../../model/event';
import { type Fight, labelOf } from '../../../model/fight';
import { findPerson } from '../../../model/people';
import type { Played } from '../../../model/sheet';
import { asFailure, unwrap } from '../../../result';
import { check } from '../../../schemas';
import type { Prepared } from '../../../sheets/attempt';
import { type Cast, rollerOf } from '../../../sheets/cast';
import type { Roller } from '../../../sheets/changes';
import { type Following, following } from '../../../sheets/offers';
import { preparedFor } from '../../../sheets/play';
import { present } from '../../../values';
import { listedFew, numeral } from '../../../words';
import type { BlowInput } from './blows';
import { blowInputSchema, blowOffered, wasDealtLongAgo } from './blows';
import { amountTaken, byKind, traitsMet } from './damage';
import { projectFight } from './projected';
import { rollerOfRow } from './row-rolls';
import { characterOfRow } from './sheet-rows';

// All that follows a check in a campaign: what its sheet offers, and in a fight its aim and its damage.

/** Whoever rolled it, as they are now, by the rules that it was rolled by. Undefined if they have gone. */
export function rollerOfPlayed(cast: Cast, played: Played, viewer: Viewer): Roller | undefined {
  const { board } = cast;
  const { person, row: id, stray, rules, fighting } = played;
  if (stray || rules !== (board.ruleset?.stamp ?? '') || (person && !findPerson(board, person))) return undefined;
  if (id === undefined) return { ...rollerOf(cast, person, viewer), fighting };
  const row = board.fight?.order.find((one) => one.id === id);
  return row && rollerOfRow(cast, row);
}

/** A seat aims a roll once, or it could try the same dice against every defence. */
function aiming({ sort }: Prepared, { targets }: Played, isGm: boolean): Following[] {
  if (!sort || (targets && !isGm)) return [];
  const many = sort !== 'attack';
  const label = targets ? `Change the target${many ? 's' : ''}` : many ? 'Choose targets' : 'Choose a target';
  return [{ offer: { key: 'aim', kind: 'aim', label, many } }];
}

/** What a roll does to those of its targets that are still in the fight. */
export function blowOf({ board }: Cast, entry: Entry, prepared?: Prepared): BlowInput | undefined {
  const { save, title: action = entry.title } = prepared ?? {};
  const { targets = [], damage: parts, critical } = present(eventOf(entry, 'check')).played;
  const rows = targets.filter((id) => board.fight?.order.some((one) => one.id === id));
  if (rows.length === 0 || !(parts || save)) return undefined;
  const heals = parts?.every(({ kind = '' }) => /^heal/i.test(kind)) || undefined;
  const title = headline({ who: entry.who, title: action });
  return unwrap(
    check(blowInputSchema, {
      rows,
      parts,
      heals,
      save,
      critical,
      title,
      of: entry.number,
      audience: isPublic(entry) ? 'everyone' : 'gm',
    }),
  );
}

export type FollowingInFight = Following & { blow?: BlowInput };

/** Saves are rolled once, and their own entry is where they are corrected. */
function dealing(cast: Cast, fight: Fight, blow: BlowInput | undefined): FollowingInFight[] {
  if (!blow) return [];
  const rows = fight.order.filter(({ id }) => blow.rows.includes(id));
  const shares = rows.map(({ id }) => blowOffered(fight, blow.of, id)?.hits.find(({ row }) => row === id)?.share);
  const offering = (share: Share, label: string): FollowingInFight => ({
    offer: { key: `damage ${share}`, kind: 'damage', label, taken: shares.every((each) => each === share) },
    blow: { ...blow, share },
  });
  if (fight.blows?.some(({ of, save }) => of === blow.of && save)) return [];
  if (blow.save) return [offering('whole', 'Roll the saves')];

  const parts = byKind(blow.parts ?? []);
  const [only, second] = rows;
  const traits = only && !second && !blow.heals ? traitsMet(characterOfRow(cast, only), parts, true) : [];
  const whole = `${listedFew(rows.map(labelOf), 2)} ${blow.heals ? '+' : '−'}${numeral(amountTaken(parts, 'whole', traits))}`;
  return blow.heals ? [offering('whole', whole)] : [offering('whole', whole), offering('half', 'Half')];
}

/** Once anything has been taken, the result stands: it can be neither aimed anew nor spent on. */
export function whatFollows(cast: Cast, entry: Entry, viewer: Viewer): FollowingInFight[] {
  const played = eventOf(entry, 'check')?.played;
  if (!played) return [];
  const { fight, taken: followed } = cast.board;
  const isGm = maySee(viewer, GM_ONLY);
  const taken = followed?.find((each) => each.entry === entry.number)?.offers ?? [];
  try {
    const roller = rollerOfPlayed(cast, played, viewer);
    const ofSheet = roller ? following(roller, played, taken, isGm) : [];
    const isKnown = fight && entry.number >= fight.began && (isGm || projectFight(fight) !== undefined);
    if (!played.fighting || !isKnown) return ofSheet;

    const isForgotten = wasDealtLongAgo(fight, entry.number);
    const isCalled = cast.board.rollCalls?.some(({ forced }) => forced?.of === entry.number);
    const isDealt = isForgotten || isCalled || fight.blows?.some(({ of }) => of === entry.number);
    // Its damage stays on offer though its roller has gone, or the rules have changed.
    const prepared = roller && preparedFor(roller, played);
    return [
      ...(isGm && !isForgotten && !isCalled ? dealing(cast, fight, blowOf(cast, entry, prepared)) : []),
      ...(isDealt || taken.length > 0 || !prepared ? [] : aiming(prepared, played, isGm)),
      ...ofSheet.filter(({ spend }) => !(spend && isDealt)),
    ];
  } catch (thrown) {
    asFailure(thrown);
    return [];
  }
}
