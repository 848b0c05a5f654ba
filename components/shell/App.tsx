import { present } from '../../engine/values';
import { accentOf } from '../game-kit/screens';
import { OpenTableBar } from '../invite/lazy';
import { Results } from '../journal/Results';
import { Button } from '../kit/Button';
import { PageNotices } from '../kit/Sheet';
import { PostingBar } from '../posting/lazy';
import { Prompt } from '../prompt/Prompt';
import { WantedDice } from '../prompt/WantedDice';
import { switches } from '../store/mirror';
import { openGame } from '../store/open-game';
import { backToPlay } from '../store/opened';
import './app.css';
import { Unreadable } from '../backup/Unreadable';
import { Importer } from '../prompt/Importer';
import { OpenCalls } from '../roll-calls/lazy';
import { OpenRuleset } from '../rulesets/lazy';
import { openTab } from '../store/open-tab';
import { useSelection } from '../tables/use-selection';
import { FromPlayers } from '../whispers/lazy';
import { Header, type SurfaceControls } from './Header';
import { TABS } from './tabs';
import { useKeys } from './use-keys';

/** The whole app, as the side panel and the overlay show it. */
export function App(own: SurfaceControls) {
  useKeys();
  useSelection();
  const tab = present(TABS.find(({ name }) => name === openTab.value));
  const { screens, state } = openGame.value ?? {};
  const Pad = state && screens?.DicePad;
  return (
    <div class="app-frame">
      <div class="app" data-tab={tab.name} style={accentOf(screens)}>
        <Header {...own} />
        <main class="app-body">
          <Prompt />
          <div class="app-bars">
            <FromPlayers />
            <Unreadable />
            <PostingBar />
            <OpenTableBar underCount />
            <OpenCalls />
          </div>
          <div class="app-screen">
            <tab.Screen key={switches.value} />
          </div>
          {!tab.showsEntries && (
            <div class="app-happened">
              <Results class="app-results scroller" />
            </div>
          )}
          <WantedDice pad={Pad && ((wanted) => <Pad {...wanted} view={screens?.game.playersView(state)} />)} />
          <Importer />
          <OpenRuleset />
          <PageNotices />
        </main>
        <nav class="app-tabs" aria-label="Screens">
          {TABS.map(({ name }) => (
            <Button
              key={name}
              look="quiet"
              aria-current={name === tab.name ? 'page' : undefined}
              onClick={() => {
                backToPlay();
                openTab.value = name;
              }}
            >
              {name}
            </Button>
          ))}
        </nav>
      </div>
    </div>
  );
}
