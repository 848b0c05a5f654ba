import { OpenTableBar } from '../invite/lazy';
import { Results } from '../journal/Results';
import { lazyComponent } from '../kit/lazy';
import { PageNotices } from '../kit/Sheet';
import { OpenedCard } from '../notebook/lazy';
import { PostingBar } from '../posting/lazy';
import { Prompt } from '../prompt/Prompt';
import { WantedDice } from '../prompt/WantedDice';
import { Pins } from '../rolls/Pins';
import { board } from '../store/board';
import { betweenNights, campaignName } from '../store/mirror';
import './popup.css';
import { Unreadable } from '../backup/Unreadable';
import { Importer } from '../prompt/Importer';
import { OpenCalls } from '../roll-calls/lazy';
import { OpenRuleset } from '../rulesets/lazy';
import { FromPlayers } from '../whispers/lazy';
import { SurfaceButtons } from './SurfaceButtons';
import { useKeys } from './use-keys';

const FightPanel = lazyComponent(async () => (await import('../fights/FightPanel')).FightPanel);
const BackupReminder = lazyComponent(async () => (await import('../backup/BackupReminder')).BackupReminder);

export function Popup() {
  useKeys();
  const fight = board.value?.fight;
  return (
    <main class="popup">
      <h1 class="popup-campaign truncate">{campaignName.value ?? 'Sidetable'}</h1>
      <Prompt />
      <FromPlayers />
      {fight && (
        <div class="popup-fight scroller">
          <FightPanel key={fight.began} fight={fight} />
        </div>
      )}
      <Pins />
      <Unreadable />
      <PostingBar />
      <OpenTableBar />
      <OpenCalls />
      {betweenNights.value && <BackupReminder />}
      <Results class="popup-results" />
      <div class="popup-footer">
        <SurfaceButtons />
      </div>
      <WantedDice />
      <Importer />
      <OpenRuleset />
      <OpenedCard />
      <PageNotices />
    </main>
  );
}
