import { useEffect, useState } from 'preact/hooks';
import type { Chart } from '../../engine/dice/odds/chart';
import type { Roll } from '../../engine/model/ask';
import { type Result, refuse } from '../../engine/result';

// The odds are worked out on a thread of their own, so typing never waits for them.
const worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
const broken = new Promise<Result<Chart>>((resolve) =>
  worker.addEventListener('error', () => resolve(refuse('no-odds', 'The odds cannot be shown here. It still rolls.'))),
);
let queue: Promise<unknown> = Promise.resolve();

function ask(roll: Roll): Promise<Result<Chart>> {
  const reply = new Promise<Result<Chart>>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.postMessage(roll);
  });
  return Promise.race([broken, reply]);
}

/** The latest answer, which is `stale` until the one for this roll arrives. Rolls that are typed past are skipped. */
export function useChart({ formula, dialect }: Roll): { chart?: Result<Chart>; stale: boolean } {
  const key = `${dialect} ${formula}`;
  const [answer, setAnswer] = useState<{ key: string; chart: Result<Chart> }>();
  useEffect(() => {
    let wanted = true;
    queue = queue.then(async () => {
      const chart = wanted && (await ask({ formula, dialect }));
      if (chart && wanted) setAnswer({ key, chart });
    });
    return () => {
      wanted = false;
    };
  }, [key]);
  return { chart: answer?.chart, stale: answer?.key !== key };
}
