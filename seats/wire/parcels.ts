// A parcel is a large value of JSON that a seat asks for, and keeps on its device: a part of the ruleset, a picture, or a
// volume of What we know. Bulletins carry only its stamp. To add a kind:
//
// 1. Put its stamp in what the seat is sent, and list it in `listParcels` below. Its name stays when its value changes.
// 2. Say how the host loads it, in `parcelsOf` in seats/host/snapshot.ts. A device can ask for nothing else.
// 3. At the seat, read `view.parcels[name]`. One that is `eager` comes by itself, and any other after
//    `guest.parcels.want(name)`. That also finds what the device has kept, with no host and before any table is seen.
//
// A picture is a parcel whose name and stamp are its hash, and whose value is its bytes in base64. A seat may have the
// pictures of the cards that it is sent, so a new place for cards goes into `listPictures`, which both sides ask.
//
// While a new value is on its way the last one stays. A name that is no longer listed is erased from the device, and
// all are when it leaves or is removed.

import { RULESET_PARTS } from '../../engine/rulesets/parts';
import type { ProjectedCard } from '../../engine/views/projected-cards';
import type { Projection } from '../../engine/views/projection';

export interface Label {
  name: string;
  /** Changes when the value does. */
  stamp: string;
}

export interface Listed extends Label {
  /** A seat fetches it without waiting for a screen to show it. */
  eager?: boolean;
}

export interface Parcel extends Label {
  /** Its JSON, or nothing if the host has lost it. It is called only when a seat asks, and outside the worker's queue. */
  load(): string | undefined | Promise<string | undefined>;
}

/** The parcels that a seat's projection names, and the pictures in those of its volumes that it holds. */
export function listParcels(projection: Projection, held: (name: string) => unknown): Listed[] {
  const { ruleset } = projection;
  // No sheet can be drawn without the core.
  const rules = ruleset
    ? RULESET_PARTS.map((name) => ({ name, stamp: ruleset.parts[name], eager: name === 'core' }))
    : [];
  const volumes = listVolumes(projection);
  const known = volumes.flatMap(({ name }) => (held(name) ?? []) as ProjectedCard[]);
  return [...rules, ...volumes, ...listPictures(projection, known)];
}

/** What we know is read between games, when nothing can be fetched. Everyone's volumes come before the seat's own. */
export function listVolumes({ known, seat }: Projection): Listed[] {
  const listed = (series: string, stamps: string[] = []) =>
    stamps.map((stamp, place) => ({ name: `${series}-${place}`, stamp, eager: true }));
  return [...listed('known', known), ...listed('known-alone', seat?.known)];
}

/** So many of the pictures on show are fetched by every seat at once, so that one sending serves them all. */
const MOST_EAGER = 8;

/** The pictures of every card that a seat is sent. */
export function listPictures({ cards, seat }: Projection, known: readonly ProjectedCard[]): Listed[] {
  const hashesIn = (some: readonly ProjectedCard[]) => some.flatMap(({ pictures = [] }) => pictures);
  const shown = new Set(hashesIn([...(seat?.cards ?? []), ...cards]));
  const eager = Math.min(shown.size, MOST_EAGER);
  const all = new Set([...shown, ...hashesIn(known)]);
  return [...all].map((hash, place) => ({ name: hash, stamp: hash, eager: place < eager }));
}
