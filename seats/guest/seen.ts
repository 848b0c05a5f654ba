import { patched } from '../../engine/patch';
import type { Body, Changes, Letter } from '../wire/messages';
import type { GuestView } from './view';

/** What a page shows, and the edition that it was put together from. */
export interface Seen extends Pick<GuestView, 'lobby' | 'table'> {
  run?: number;
  edition?: number;
  body?: Body;
}

/** The edition that the page shows, if it is of this run. The host numbers them afresh each time that it connects. */
export function editionIn(seen: Seen, run: number | undefined): number | undefined {
  return seen.run === run ? seen.edition : undefined;
}

/** Undefined if the changes do not reach back as far as the page has `missed`. */
function caughtUp<Value>(value: Value | undefined, missed: number, changes: Changes): Value | undefined {
  if ('whole' in changes) return changes.whole as Value;
  if (missed > changes.steps.length) return undefined;
  return changes.steps.slice(-missed).reduce((before, step) => patched<Value>(before, step), value);
}

/** A letter that cannot bring this page up to date changes nothing. */
export function seenAfter(seen: Seen, letter: Letter, shared: Changes | undefined): Seen {
  const { standing = 'seated', run, edition, id: me = seen.table?.me, own = { steps: [null] }, lobby } = letter;
  if (standing !== 'seated') return { lobby };
  if (!shared || !me) return seen;
  const missed = edition - (editionIn(seen, run) ?? Number.NEGATIVE_INFINITY);
  if (missed <= 0) return seen;
  const body = caughtUp(seen.body, missed, shared);
  const seat = caughtUp(seen.table?.projection.seat, missed, own);
  if (!body || !seat) return seen;
  const table = { ...body, projection: { ...body.projection, seat }, me };
  return { run, edition, body, table, lobby: body.lobby };
}
