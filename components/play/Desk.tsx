import { isPublic } from '../../engine/model/audience';
import { sceneOf } from '../../engine/model/campaign';
import { TellSceneButton } from '../journal/TellSceneButton';
import { lazyComponent } from '../kit/lazy';
import { SheetButton } from '../kit/Sheet';
import { mayShow } from '../kit/Veil';
import { PinnedCards } from '../notebook/lazy';
import { Pins } from '../rolls/Pins';
import { board } from '../store/board';
import { isWide } from '../store/wide';
import { AddButton, SceneEditor } from './AddButton';

const FightPanel = lazyComponent(async () => (await import('../fights/FightPanel')).FightPanel);
const Trackers = lazyComponent(async () => (await import('../trackers/Trackers')).Trackers);
const Party = lazyComponent(async () => (await import('./Party')).Party);
const MovesButton = lazyComponent(async () => (await import('./MovesButton')).MovesButton);
const OpenThreads = lazyComponent(async () => (await import('./OpenThreads')).OpenThreads);

/** What is true now. Beside a game in a narrow window, it leaves the room to the game. */
export function Desk({ besideGame }: { besideGame: boolean }) {
  const { trackers = [], people = [], fight, ruleset } = board.value ?? {};
  return (
    <div class={`desk scroller stack ${besideGame && !fight ? 'desk-brief' : ''}`}>
      <div class="desk-chips row wrap">
        <Scene />
        {trackers.length > 0 && <Trackers trackers={trackers} />}
        <PinnedCards />
        <AddButton />
      </div>
      {fight && <FightPanel key={fight.began} fight={fight} />}
      {people.some(({ sheet, party }) => sheet || party) && <Party />}
      {(isWide.value || !besideGame) && <Pins>{ruleset && <MovesButton />}</Pins>}
      {isWide.value && <OpenThreads />}
    </div>
  );
}

function Scene() {
  const own = board.value && sceneOf(board.value);
  const isSecret = own && !isPublic(own) && mayShow(own);
  const name = isSecret ? own.name : board.value?.scene;
  if (!name) return null;
  return (
    <section class="desk-scene row" aria-label="Scene">
      <SheetButton
        look="quiet"
        label={`Change the scene: ${name}`}
        title="Change the scene"
        face={<span class="truncate">{name}</span>}
      >
        {(close) => <SceneEditor close={close} />}
      </SheetButton>
      {isSecret && (
        <>
          <span class="hint">Only you</span>
          <TellSceneButton name={name} />
        </>
      )}
    </section>
  );
}
