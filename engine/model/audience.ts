import * as v from 'valibot';

export const audienceSchema = v.picklist(['everyone', 'gm']);
export type Audience = v.InferOutput<typeof audienceSchema>;

/** Who is looking: the GM, anyone at all, or a seat, with its id and those of the people whom it plays. */
export type Viewer = Audience | { id?: string; people: readonly string[] };

/** Anything that has an audience: an entry, a tracker, a card, a scene, a pin. */
export interface Addressed {
  audience: Audience;
  /** The ids of the seats that may see it too. Its audience stays `gm`, so code that ignores this list hides it. */
  to?: readonly string[];
  marks?: { revealed?: boolean };
}

/** The one place that decides who may see a thing. */
export function maySee(viewer: Viewer, { audience, to = [], marks }: Addressed): boolean {
  if (viewer === 'gm' || audience === 'everyone' || marks?.revealed) return true;
  return viewer !== 'everyone' && to.some((seat) => seat === viewer.id);
}

export function isPublic(thing: Addressed): boolean {
  return maySee('everyone', thing);
}

/** For an audience by itself, such as the one that a command was sent with. One that is not given is not secret. */
export function isSecret(audience: Audience | undefined): boolean {
  return audience !== undefined && !isPublic({ audience });
}

/** What has no audience of its own and is the GM's whatever it belongs to: a card's secret part, a private caption. */
export const GM_ONLY: Addressed = { audience: 'gm' };
