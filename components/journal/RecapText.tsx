import { CalendarDays, Send } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { situationOf } from '../../engine/games/play';
import type { Audience } from '../../engine/model/audience';
import { GM_ONLY, maySee } from '../../engine/model/audience';
import type { Head } from '../../engine/model/campaign';
import { causeOf } from '../../engine/result';
import type { Moment } from '../../engine/views/moments';
import { lastNight, type Night, type Recap, recapOf, tellRecap } from '../../engine/views/recap';
import { daysAgo, longDate } from '../../platform/dates';
import { IconButton } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { complain } from '../kit/Notices';
import { SheetButton } from '../kit/Sheet';
import { screenViewer } from '../kit/Veil';
import { RecapMoments } from '../players/RecapMoments';
import { share, shareLabel } from '../posting/share';
import { openGame } from '../store/open-game';
import { NightList } from './NightList';
import './journal.css';

const READERS = [
  { value: 'gm', label: 'With secrets' },
  { value: 'everyone', label: 'For the players' },
] as const;

/** Whichever version is on screen, it is the players' that is posted. `children` go at the end of its heading. */
export function RecapText({ head, children }: { head: Head; children?: ComponentChildren }) {
  const [recaps, setRecaps] = useState<Record<Audience, Recap>>();
  const [chosen, setChosen] = useState<Audience>();
  const viewer = screenViewer();
  // Nothing that is written while a recap is open makes a new night, so the last is looked for once.
  const last = useMemo(() => lastNight(browser.storage.local, head), [head.id]);
  const [earlier, setEarlier] = useState<Night>();
  useEffect(() => {
    let isCurrent = true;
    const read = async (reader: Audience) => recapOf(browser.storage.local, head, reader, earlier ?? (await last));
    Promise.all([read('gm'), read('everyone')]).then(
      ([gm, everyone]) => isCurrent && setRecaps({ gm, everyone }),
      (thrown) => complain(`The recap could not be read: ${causeOf(thrown)}`),
    );
    return () => {
      isCurrent = false;
    };
  }, [head, earlier]);
  useEffect(() => setChosen(undefined), [viewer]);
  if (!recaps) return null;
  const game = openGame.value;
  const situation = game?.state && situationOf(game.screens.game, game.state);
  const reader = chosen ?? viewer;
  const rows: Moment[] = [...recaps[reader].moments, ...recaps[reader].standing];
  const post = earlier
    ? { ...tellRecap(head.name, recaps.everyone), title: `${head.name}, ${longDate(earlier.at)}` }
    : tellRecap(head.name, recaps.everyone, situation);
  const heading = `${earlier ? `Night ${earlier.number}` : 'Last time'}, ${daysAgo(recaps.gm.at)}`;
  const { changes } = post;
  return (
    <>
      <div class="row">
        <h2 class="grow">{head.journal.count > 0 ? heading : 'Nothing yet'}</h2>
        {head.journal.night > 1 && (
          <SheetButton look="icon" icon={CalendarDays} label="Choose a night">
            {(close) => (
              <NightList
                head={head}
                onChoose={async (night) => {
                  close();
                  setEarlier(night.first === (await last).first ? undefined : night);
                }}
              />
            )}
          </SheetButton>
        )}
        {(post.rows?.length || post.changes) && (
          <IconButton
            label={shareLabel('the recap')}
            title={`${shareLabel('the recap')}, without secrets`}
            icon={Send}
            onClick={() => share({ ...post, kind: 'summary' }, 'the recap')}
          />
        )}
        {children}
      </div>
      {JSON.stringify(recaps.gm) !== JSON.stringify(recaps.everyone) && (
        <Chips label="Version" options={READERS} value={reader} onChange={setChosen} />
      )}
      {rows.length > 0 && <RecapMoments moments={rows} />}
      {changes && <p>{changes.join(' · ')}</p>}
      {rows.length === 0 && !changes && (
        <p class="hint">
          There is nothing to tell {maySee(reader, GM_ONLY) ? 'yet' : 'the players'}. A recap is made of scenes, notes,
          questions, fights and whatever you star.
        </p>
      )}
    </>
  );
}
