import { useEffect, useRef } from 'preact/hooks';
import { lazyComponent } from '../kit/lazy';
import { Sheet } from '../kit/Sheet';
import { latestEntries } from '../store/mirror';
import { OpenCard } from './OpenCard';
import { inSheet } from './surface';

const OpenCreature = lazyComponent(async () => (await import('./OpenCreature')).OpenCreature);

export function CardSheet({ kind, id }: { kind: 'card' | 'creature'; id: string }) {
  const close = () => (inSheet.value = undefined);
  const last = latestEntries.value.at(-1);
  const openedAfter = useRef(last?.number);
  // The sheet covers the results, so it makes way for what is rolled from it.
  useEffect(() => {
    if (last?.number !== openedAfter.current && (last?.again || last?.kind === 'check')) close();
  }, [last?.number]);
  return (
    <Sheet title="Notebook" onClose={close}>
      {kind === 'card' ? <OpenCard key={id} id={id} /> : <OpenCreature id={id} />}
    </Sheet>
  );
}
