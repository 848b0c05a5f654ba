import { batchesOf, type Planned } from '../../engine/desk/cards/import-plan';
import { withoutIds } from '../../engine/desk/cards/text/vault';
import { GM_ONLY } from '../../engine/model/audience';
import { failureOf } from '../../engine/result';
import { groupedBy } from '../../engine/values';
import { listedFew, numeral, plural } from '../../engine/words';
import { whileAddingPictures } from '../../platform/picture-store';
import { complain, notify } from '../kit/Notices';
import { mayShow } from '../kit/Veil';
import { sendToCampaign } from '../store/send';
import { Storing } from './vault-pictures';

/** About how many cards are kept in the time that one picture takes. */
const CARDS_A_PICTURE = 50;

/**
 * Carries out an import, and answers whether it got to the end. Each batch's pictures are stored before its cards are
 * sent, so wherever it is cut off, no card names a picture that is not there.
 */
export async function keepPlan(
  plan: readonly Planned[],
  campaign: string,
  { signal, progress }: { signal: AbortSignal; progress(done: number): void },
): Promise<boolean> {
  const batches = batchesOf(plan);
  const chosen = plan.filter(({ taken }) => taken).length;
  const pictures = new Set(batches.flatMap(({ wanted }) => [...wanted.keys()])).size;
  const storing = new Storing();
  let kept = 0;
  const report = () => progress((kept + storing.count * CARDS_A_PICTURE) / (chosen + pictures * CARDS_A_PICTURE || 1));
  const beforeEach = () => {
    signal.throwIfAborted();
    report();
  };
  for (const batch of batches) {
    report();
    const send = async () => sendToCampaign('addCards', { cards: await storing.cardsOf(batch, beforeEach) }, campaign);
    const result = await (batch.wanted.size > 0 ? whileAddingPictures(send).catch(failureOf) : send());
    if (!result.ok) {
      const stopped = `Kept ${numeral(kept)} of ${plural(chosen, 'card')}, and then stopped.`;
      if (signal.aborted) notify(`${stopped} The same import goes on from there.`);
      else if (kept > 0 || batch.wanted.size > 0) complain(`${stopped} ${result.error.message}`);
      return false;
    }
    kept += batch.count;
  }
  const { faults } = storing;
  const causes = [...groupedBy(faults, ({ cause }) => cause)].map(([cause, files]) =>
    mayShow(GM_ONLY) ? `${listedFew(files.map(({ path }) => withoutIds(path)))}: ${cause}` : cause,
  );
  if (faults.length > 0)
    complain(`The cards were kept without ${plural(faults.length, 'picture')}. ${causes.join(' ')}`);
  return true;
}
