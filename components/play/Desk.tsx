import { computed } from '@preact/signals';
import { ChartPie, Clapperboard, Hash, Swords } from 'lucide-preact';
import { isPublic } from '../../engine/model/audience';
import { type Board, sceneOf } from '../../engine/model/campaign';
import { JoinFight } from '../fights/lazy';
import { TellSceneButton } from '../journal/TellSceneButton';
import { lazyComponent } from '../kit/lazy';
import { SheetButton } from '../kit/Sheet';
import { mayShow } from '../kit/Veil';
import { PinnedCards } from '../notebook/lazy';
import { campaign, position } from '../store/mirror';
import './desk.css';

const FightPanel = lazyComponent(async () => (await import('../fights/FightPanel')).FightPanel);
const Trackers = lazyComponent(async () => (await import('../trackers/Trackers')).Trackers);
const TrackerEditor = lazyComponent(async () => (await import('../trackers/TrackerEditor')).TrackerEditor);
const SceneEditor = lazyComponent(async () => (await import('./SceneEditor')).SceneEditor);

/** It changes only with a step, so a loose roll redraws none of the desk. */
const board = computed((): Board | undefined => {
  position.value;
  return campaign.peek()?.board;
});

/** The scene and the fight. */
export function Happening() {
  const { scene: known, fight } = board.value ?? {};
  const own = board.value && sceneOf(board.value);
  const isSecret = own && !isPublic(own) && mayShow(own);
  const name = isSecret ? own.name : known;
  return (
    <>
      {name && (
        <section class="desk-scene row" aria-label="Scene">
          <h2 class="truncate">{name}</h2>
          <span class="hint grow">{isSecret && 'Only you'}</span>
          {isSecret && <TellSceneButton name={name} />}
          <SheetButton look="icon" icon={Clapperboard} label="Change the scene">
            {(close) => <SceneEditor close={close} />}
          </SheetButton>
        </section>
      )}
      {fight && <FightPanel key={fight.began} fight={fight} />}
    </>
  );
}

/** Trackers and pinned cards. */
export function Kept() {
  const { trackers = [] } = board.value ?? {};
  return (
    <>
      {trackers.length > 0 && <Trackers trackers={trackers} />}
      <PinnedCards />
    </>
  );
}

/** What is kept, and the buttons that put things on Play. */
export function AtHand() {
  const fight = board.value?.fight;
  return (
    <>
      <Kept />
      <div class="desk-tools row wrap">
        <SheetButton look="quiet" icon={Clapperboard} label="New scene" face="Scene">
          {(close) => <SceneEditor close={close} />}
        </SheetButton>
        <SheetButton look="quiet" icon={Swords} label={fight ? 'Join the fight' : 'New fight'} face="Fight">
          {(close) => <JoinFight close={close} />}
        </SheetButton>
        <SheetButton look="quiet" icon={ChartPie} label="New clock" face="Clock">
          {(close) => <TrackerEditor kind="clock" close={close} />}
        </SheetButton>
        <SheetButton look="quiet" icon={Hash} label="New counter" face="Counter">
          {(close) => <TrackerEditor kind="counter" close={close} />}
        </SheetButton>
      </div>
    </>
  );
}
