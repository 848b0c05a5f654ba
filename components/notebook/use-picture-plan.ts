import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Planned } from '../../engine/desk/cards/import-plan';
import { planWithPictures, type Surroundings } from '../../engine/desk/cards/picture-plan';
import type { VaultFile } from '../../engine/desk/cards/text/vault';
import type { Result } from '../../engine/result';
import { lookAt } from './vault-pictures';

/** Each may be 20 MB. */
const AT_ONCE = 4;

/** An import's plan with its pictures. It reads the files that the plan needs, and `looked` is how far that has got. */
export function usePicturePlan(rows: readonly Planned[], { list, stored }: Omit<Surroundings, 'looks'>) {
  const looks = useMemo(() => new Map<VaultFile, Result<string>>(), []);
  const [looked, setLooked] = useState(0);
  const [rounds, setRounds] = useState(0);
  const planned = useMemo(() => planWithPictures(rows, { list, stored, looks }), [rows, list, stored, rounds]);
  useEffect(() => {
    const { unread } = planned;
    let isCurrent = unread.length > 0;
    void (async () => {
      for (let from = 0; from < unread.length && isCurrent; from += AT_ONCE) {
        setLooked(from / unread.length);
        await Promise.all(unread.slice(from, from + AT_ONCE).map(async (file) => looks.set(file, await lookAt(file))));
      }
      if (isCurrent) setRounds(rounds + 1);
    })();
    return () => {
      isCurrent = false;
    };
  }, [planned]);
  return { ...planned, looked: planned.unread.length > 0 ? looked : undefined };
}
