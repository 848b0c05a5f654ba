import { useMemo } from 'preact/hooks';
import { withoutInlinePictures } from '../../engine/desk/cards/text/inline-pictures';
import { isProse } from '../../engine/desk/cards/text/is-prose';
import { lazyComponent } from '../kit/lazy';
import type { Importing } from '../tables/importing';

const ImportSheet = lazyComponent<Importing>(async () => (await import('../tables/ImportSheet')).ImportSheet);
const CardsSheet = lazyComponent<Importing>(async () => (await import('../notebook/CardsSheet')).CardsSheet);

export function ImportingSheet(given: Importing) {
  const { as, text = '' } = given;
  const isCards = useMemo(
    () => as === 'cards' || (as === 'either' && isProse(withoutInlinePictures(text).text)),
    [as, text],
  );
  return isCards ? <CardsSheet {...given} /> : <ImportSheet {...given} />;
}
