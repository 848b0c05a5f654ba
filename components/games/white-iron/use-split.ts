import { agreedOnTable, shareTopic, splitOnTable } from '../../../engine/games/white-iron/drafts';
import { checkProposal, weigh } from '../../../engine/games/white-iron/purse';
import type { Share, Split } from '../../../engine/games/white-iron/state';
import type { PublicView } from '../../../engine/games/white-iron/views';
import { present } from '../../../engine/values';
import { numeral } from '../../../engine/words';
import { useDraftBook, useDraftReader } from '../../game-kit/drafts';

/** The amounts as they stand on the table's sliders, and what they would do. */
export function useSplit(view: PublicView) {
  const { purse } = present(view.winter);
  const book = useDraftBook();
  const read = useDraftReader();
  const split = splitOnTable(view, read);
  const weighed = weigh(purse, split);
  const problem = checkProposal(purse, split)?.error.message;
  const put = (amounts: Partial<Split>) => {
    for (const [share, value] of Object.entries(amounts))
      book.write(shareTopic(share as Share), { round: view.round, value });
  };
  const stashWords =
    purse.stash > 0
      ? `Old Stash: ${numeral(weighed.drawn)} drawn, ${numeral(purse.stash - weighed.drawn)} to Prosperity`
      : undefined;
  const agreed = view.characters.filter(({ id }) => agreedOnTable(view, read).includes(id));
  return { purse, split, put, problem, note: problem ?? stashWords, agreed, ...weighed };
}
