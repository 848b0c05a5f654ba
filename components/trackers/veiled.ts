import type { Tracker } from '../../engine/model/tracker';
import { mayShow } from '../kit/Veil';

export function isVeiled(tracker: Tracker): boolean {
  return !mayShow(tracker);
}
