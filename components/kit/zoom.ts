import { clamp } from '../../engine/values';

export interface Point {
  x: number;
  y: number;
}

/** How many times its fitted size a picture is drawn, and how far its middle lies from its frame's, in pixels. */
export interface Zoom extends Point {
  scale: number;
}

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };

export interface Sizes {
  frame: Point;
  picture: Point;
}

/**
 * The spot that lay at `from` goes to `to`, enlarged `by` so much. Both are measured from the frame's middle. No edge
 * of the picture comes further in than it must.
 */
export function zoomed(now: Zoom, { frame, picture }: Sizes, by: number, from: Point = WHOLE, to = from): Zoom {
  const fit = Math.min(frame.x / picture.x, frame.y / picture.y) || 1;
  // However small the frame, one of the picture's pixels can be brought to two of the screen's.
  const scale = clamp(now.scale * by, 1, Math.max(8, 2 / fit));
  const along = (axis: keyof Point) => {
    const slack = Math.max(0, (picture[axis] * fit * scale - frame[axis]) / 2);
    return slack && clamp(to[axis] - ((from[axis] - now[axis]) * scale) / now.scale, -slack, slack);
  };
  return { scale, x: along('x'), y: along('y') };
}
