import { GM_ONLY, maySee, type Viewer } from '../../../model/audience';
import type { Entry } from '../../../model/entry';
import { eventOf } from '../../../model/event';
import { findPerson } from '../../../model/people';
import type { Played } from '../../../model/sheet';
import { asFailure } from '../../../result';
import { type Cast, rollerOf } from '../../../sheets/cast';
import type { Roller } from '../../../sheets/changes';
import { type Following, following } from '../../../sheets/offers';
import { preparedFor } from '../../../sheets/play';
import { rollerOfRow } from './row-rolls';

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
function aiming(roller: Roller, played: Played, isGm: boolean): Following[] {
  const { sort } = preparedFor(roller, played);
  if (!sort || (played.targets && !isGm)) return [];
  const many = sort !== 'attack';
  const label = played.targets ? `Change the target${many ? 's' : ''}` : many ? 'Choose targets' : 'Choose a target';
  return [{ offer: { key: 'aim', kind: 'aim', label, many } }];
}

export function whatFollows(cast: Cast, entry: Entry, viewer: Viewer): Following[] {
  const played = eventOf(entry, 'check')?.played;
  if (!played) return [];
  const { board } = cast;
  const isGm = maySee(viewer, GM_ONLY);
  const isOfFight =
    played.fighting && board.fight?.order.some(({ hidden }) => isGm || !hidden) && entry.number > board.fight.began;
  const taken = board.taken?.find((each) => each.entry === entry.number)?.offers ?? [];
  try {
    const roller = rollerOfPlayed(cast, played, viewer);
    if (!roller) return [];
    return [
      ...(isOfFight && taken.length === 0 ? aiming(roller, played, isGm) : []),
      ...following(roller, played, taken, isGm),
    ];
  } catch (thrown) {
    asFailure(thrown);
    return [];
  }
}
