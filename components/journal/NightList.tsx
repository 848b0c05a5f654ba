import { useEffect, useMemo, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Head } from '../../engine/model/campaign';
import { causeOf } from '../../engine/result';
import { type Night, storyNights } from '../../engine/views/recap';
import { longDate } from '../../platform/dates';
import { Button } from '../kit/Button';
import { complain } from '../kit/Notices';
import { screenViewer } from '../kit/Veil';

const AT_ONCE = 8;

/** The nights with story in them, newest first. The journal is read only as far back as is asked. */
export function NightList({ head, onChoose }: { head: Head; onChoose(night: Night): void }) {
  const reading = useMemo(() => storyNights(browser.storage.local, head, screenViewer()), []);
  const [nights, setNights] = useState<Night[]>([]);
  const [state, setState] = useState<'reading' | 'more' | 'all'>('reading');
  const readOn = async () => {
    setState('reading');
    try {
      for (let count = 0; count < AT_ONCE; count++) {
        const next = await reading.next();
        if (next.done) return setState('all');
        setNights((newer) => [...newer, next.value]);
      }
      setState('more');
    } catch (thrown) {
      complain(`The journal could not be read. ${causeOf(thrown)}`);
    }
  };
  useEffect(() => void readOn(), []);
  return (
    <div class="stack">
      {nights.map((night) => (
        <Button key={night.first} look="item" onClick={() => onChoose(night)}>
          Night {night.number} <span class="hint">{longDate(night.at)}</span>
        </Button>
      ))}
      {state === 'more' && <Button onClick={readOn}>Earlier nights</Button>}
      {state === 'all' && nights.length === 0 && <p class="hint">No night has story in it yet.</p>}
    </div>
  );
}
