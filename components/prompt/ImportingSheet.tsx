import { useMemo } from 'preact/hooks';
import { isProse } from '../../engine/desk/cards/text/is-prose';
import { lazyComponent } from '../kit/lazy';
import type { Importing } from '../tables/importing';

const ImportSheet = lazyComponent<Importing>(async () => (await import('../tables/ImportSheet')).ImportSheet);
const CardsSheet = lazyComponent<Importing>(async () => (await import('../notebook/CardsSheet')).CardsSheet);

export function ImportingSheet(given: Importing) {
  const { as, text = '' } = given;
  const isCards = useMemo(() => as === 'cards' || (as === 'either' && isProse(text)), [as, text]);
  return isCards ? <CardsSheet {...given} /> : <ImportSheet {...given} />;
}
