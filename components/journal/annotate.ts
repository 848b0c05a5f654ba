import type { Annotating } from '../../engine/model/annotating';
import { annotationBefore, wordsOf } from '../../engine/model/annotating';
import type { Entry } from '../../engine/model/entry';
import { notify } from '../kit/Notices';
import { campaign } from '../store/mirror';
import { sendToCampaign } from '../store/send';

let last: { moment: string; undo(): unknown } | undefined;

const momentOf = (id = campaign.peek()?.id) => `${id} ${campaign.peek()?.journal.count}`;

/** Stars, captions or edits an entry. That is no step of the game, so it brings its own way back. */
export async function annotate(entry: Entry, marks: Annotating['marks'], to: string | undefined): Promise<boolean> {
  const { ok } = await sendToCampaign('annotate', { entry: entry.number, marks, was: wordsOf(entry) }, to);
  if (ok) offerUndo(annotationBefore(entry, marks), to);
  return ok;
}

export function offerUndo(back: Annotating, to: string | undefined): void {
  const undo = () => {
    last = undefined;
    return sendToCampaign('annotate', back, to);
  };
  last = { moment: momentOf(to), undo };
  // A first caption is seen on its entry, and replaces nothing.
  const { starred: _, ...words } = back.marks;
  if (Object.values(words).some(Boolean)) notify('Changed.', { label: 'Undo', run: undo });
}

/** The way back from this surface's last annotation, if nothing has been written since. */
export function undoOfAnnotation(): (() => unknown) | undefined {
  return last?.moment === momentOf() ? last.undo : undefined;
}
