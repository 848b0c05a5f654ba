import { isPublic } from '../../engine/model/audience';
import type { Entry } from '../../engine/model/entry';
import { mayShow } from '../kit/Veil';

/** What a game keeps from the players stays veiled even on a screen that is not meant to be shared. */
function isStandingSecret({ kind }: Entry): boolean {
  return kind === 'move' || kind === 'correction';
}

export function isVeiled(entry: Entry): boolean {
  return isStandingSecret(entry) ? !isPublic(entry) : !mayShow(entry);
}
