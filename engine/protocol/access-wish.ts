import * as v from 'valibot';
import type { WorkerRequest } from './request';
import { siteOf } from './site';

export const accessWishSchema = v.object({
  site: v.optional(
    v.pipe(
      v.string(),
      v.check((site) => siteOf(site) === site, 'Sidetable can be allowed only on a web site.'),
    ),
  ),
  /** Names what the worker does once the browser has granted all that this needs. */
  purpose: v.string(),
  detail: v.optional(v.unknown()),
});
export type AccessWish = v.InferOutput<typeof accessWishSchema>;

/** Null withdraws the wish. */
export const wishForAccess: WorkerRequest<AccessWish | null, null> = {
  name: 'wishForAccess',
  schema: v.nullable(accessWishSchema),
};
