import { CHARACTER } from '../../../engine/games/shared-drafts';
import { sheetDraftSchema, TABLE, tableDraftSchema, USUAL_TABLE } from '../../../engine/games/sherpa/drafts';
import { blankSheet } from '../../../engine/games/sherpa/sheet';
import { spareNames } from '../../../engine/games/sherpa/suggestions';
import { topicOf } from '../../../engine/model/draft';
import { useDraft, useDraftsOf } from '../../game-kit/drafts';

export const UNTITLED = 'Over the Ridge';

/** The set-up as it stands. `blankFor` is given a person who has no card yet, if there is to be an empty one. */
export function useSetUp(blankFor?: (made: string[]) => string | undefined) {
  const [table, setTable] = useDraft(TABLE, USUAL_TABLE, tableDraftSchema);
  const made = useDraftsOf(CHARACTER, sheetDraftSchema);
  const person = blankFor?.(made.map((one) => one.person));
  const all = person ? [...made, { topic: topicOf(CHARACTER, person), person, value: blankSheet('') }] : made;
  const names = spareNames(all.map(({ value }) => value.name));
  return { table, setTable, party: all.map((one, place) => ({ ...one, name: names[place] ?? '' })) };
}
