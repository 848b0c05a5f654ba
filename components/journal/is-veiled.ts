import { isPublic } from '../../engine/model/audience';
import type { Entry } from '../../engine/model/entry';
import { settings } from '../store/mirror';

/** What a game keeps from the players stays veiled even on a screen that is not meant to be shared. */
function isStandingSecret({ kind }: Entry): boolean {
  return kind === 'move' || kind === 'correction';
}

export function isVeiled(entry: Entry): boolean {
  return !isPublic(entry) && (settings.value.screenShared || isStandingSecret(entry));
}
