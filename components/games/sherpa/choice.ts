import { SPENDING, USING } from '../../../engine/games/sherpa/drafts';
import type { Choice } from '../../../engine/games/sherpa/questions';
import { topicOf } from '../../../engine/model/draft';
import { useDraftBook, useDraftReader } from '../../game-kit/drafts';

/** The drafts of the players' attributes and tokens, which the host's screens and their own seats share. */
export function useChoices() {
  const book = useDraftBook();
  return {
    read: useDraftReader(),
    use: (who: number, using: Choice['using']) => book.write(topicOf(USING, who), using),
    spend: (who: number, { luck, hinder }: Choice) => book.write(topicOf(SPENDING, who), { luck, hinder }),
  };
}
