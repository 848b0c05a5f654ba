import { useEffect, useRef } from 'preact/hooks';
import { Sheet } from '../kit/Sheet';
import { latestEntries } from '../store/mirror';
import { OpenCard } from './OpenCard';
import { cardInSheet } from './surface';

export function CardSheet({ id }: { id: string }) {
  const close = () => (cardInSheet.value = undefined);
  const last = latestEntries.value.at(-1);
  const openedAfter = useRef(last?.number);
  // The sheet covers the results, so it makes way for what is rolled from it.
  useEffect(() => {
    if (last?.number !== openedAfter.current && (last?.again || last?.kind === 'check')) close();
  }, [last?.number]);
  return (
    <Sheet title="Notebook" onClose={close}>
      <OpenCard key={id} id={id} />
    </Sheet>
  );
}
