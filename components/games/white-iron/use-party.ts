import { CHARACTER } from '../../../engine/games/shared-drafts';
import type { TownDraft } from '../../../engine/games/white-iron/drafts';
import { characterDraftSchema, townSchema } from '../../../engine/games/white-iron/drafts';
import { characterOf, formParty, mergeParty } from '../../../engine/games/white-iron/forming';
import { readNames, readPeople } from '../../../engine/games/white-iron/roster';
import { MAX_CHARACTERS, MAX_NPCS } from '../../../engine/games/white-iron/state';
import { useDraft, useDraftsOf } from '../../game-kit/drafts';

export const UNNAMED_TOWN = 'Frosthollow';
export const UNNAMED_PARTY = 'Runa, Torvald, Wren';

/** The town and its people as the set-up has them so far, from the host's lists and the players' own forms. */
export function useParty() {
  const [typed, setTyped] = useDraft('town', { town: '', party: '', list: '', level: 1 }, townSchema);
  const seated = useDraftsOf(CHARACTER, characterDraftSchema).map(({ person, value }) => characterOf(value, person));
  // One too many is enough to be refused, and a pasted book is not drawn as cards.
  const names = readNames(typed.party).slice(0, MAX_CHARACTERS + 1);
  const party = mergeParty(names.length + seated.length > 0 ? names : readNames(UNNAMED_PARTY), seated);
  return {
    typed,
    type: (edit: Partial<TownDraft>) => setTyped({ ...typed, ...edit }),
    town: typed.town.trim() || UNNAMED_TOWN,
    characters: formParty(party, readPeople(typed.list).slice(0, MAX_NPCS + 1)),
  };
}
