import type { Patch } from '../../engine/patch';
import { patched } from '../../engine/patch';
import type { PrivatePart } from '../../engine/views/projection';
import { unseal } from '../wire/keys';
import type { Body, Letter } from '../wire/messages';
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

/** A patch to an edition that this page has missed changes nothing. */
export function seenAfter(seen: Seen, letter: Letter, sealedBody: string | undefined): Seen {
  const { standing, run, edition, update, lobby } = letter;
  if (!update) return standing === 'seated' || standing === 'closed' ? seen : { lobby };
  const shown = editionIn(seen, run);
  if (shown === edition || (update.since !== undefined && update.since !== shown)) return seen;
  const body = patched<Body>(seen.body, unseal(sealedBody, update.key) as Patch | null);
  const seat = patched<PrivatePart>(seen.table?.projection.seat, update.own);
  const table = { ...body, projection: { ...body.projection, seat }, me: update.id };
  return { run, edition, body, table, lobby: body.lobby };
}
