import { ideaAt } from '../../../engine/games/idea-deck';
import { affairsDraftSchema, approachesDraftSchema, TOPICS } from '../../../engine/games/immortals-affairs/drafts';
import { AFFAIR_IDEAS } from '../../../engine/games/immortals-affairs/ideas';
import { AFFAIR_COUNT, type Setup } from '../../../engine/games/immortals-affairs/state';
import { topicOf } from '../../../engine/model/draft';
import { range } from '../../../engine/values';
import { useDraft } from '../../game-kit/drafts';
import { spareName } from '../../game-kit/names';

const FIRST_IDEAS = range(0, AFFAIR_COUNT - 1).map((idea) => ({ typed: '', idea }));

/** The set-up as both have filled it in so far, with ours in every gap. */
export function useForming() {
  const names = {
    immortal: useDraft(topicOf('name', 'immortal'), ''),
    nature: useDraft(topicOf('name', 'nature'), ''),
  };
  const [approaches, setApproaches] = useDraft(TOPICS.approaches, [], approachesDraftSchema);
  const [affairs, setAffairs] = useDraft(TOPICS.affairs, FIRST_IDEAS, affairsDraftSchema);
  const [[immortal], [nature]] = [names.immortal, names.nature];
  const setup: Setup = {
    immortal: immortal.trim() || spareName(['The Immortal', 'Oriel'], [nature]),
    nature: nature.trim() || spareName(['Mother Nature', 'The Green Mother'], [immortal]),
    approaches,
    affairs: affairs.map(({ typed, idea }) => typed.trim() || ideaAt(AFFAIR_IDEAS, idea)),
  };
  return { setup, names, setApproaches, affairs, setAffairs };
}
