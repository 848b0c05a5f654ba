import { useState } from 'preact/hooks';
import { causeOf, Refusal } from '../../engine/result';
import './gauges.css';
import { complain } from './Notices';

/** Runs one long job at a time, and gives the bar that shows how far it is. Any failure is shown as a notice. */
export function useLongWork() {
  const [work, setWork] = useState<{ label: string; done: number }>();
  const run = async (label: string, job: (progress: (done: number) => void) => Promise<unknown>) => {
    if (work) return;
    setWork({ label, done: 0 });
    try {
      await job((done) => setWork({ label, done }));
    } catch (thrown) {
      complain(thrown instanceof Refusal ? thrown.message : `${label} failed: ${causeOf(thrown)}`);
    } finally {
      setWork(undefined);
    }
  };
  return { run, busy: work !== undefined, bar: work && <ProgressBar {...work} /> };
}

export function ProgressBar({ label, done }: { label: string; done: number }) {
  return (
    <label class="progress row hint">
      {label}
      <progress class="grow" value={done} />
    </label>
  );
}
