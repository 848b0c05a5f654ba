import { ScrollText, Sparkles, UserRound } from 'lucide-preact';
import { FIRST_CAMPAIGN } from '../../engine/save/campaign-list';
import { NewCampaignButton } from '../campaigns/NewCampaignButton';
import { InviteButton } from '../invite/InviteButton';
import { SheetButton } from '../kit/Sheet';
import { board } from '../store/board';
import { campaignId } from '../store/mirror';
import { CharacterEditor } from './AddButton';

const BEGINNINGS: [line: string, meaning: string][] = [
  ['/scene The docks', 'sets the scene'],
  ['npc', 'makes someone up'],
  ['/character Ilse: HP 30/30', 'makes a character'],
  ['/fight Aria 20, Ogre d20 hp59', 'starts a fight'],
  ['/clock Alarm 6', 'starts a clock'],
  ['/thread Who hired them?', 'keeps a loose end'],
];

/** For a campaign in which nothing has happened yet. */
export function Beginning() {
  return (
    <div class="scroller stack">
      {/* Any other campaign was asked when it was made. */}
      {campaignId.value === FIRST_CAMPAIGN.id && (
        <section class="beginning card" aria-label="What are you playing?">
          <h2>What are you playing?</h2>
          <div class="row">
            <NewCampaignButton icon={Sparkles} label="Our six games" />
            <NewCampaignButton icon={ScrollText} label="A ruleset" way="ruleset" />
          </div>
          <p class="hint">Anything else needs no setting up.</p>
        </section>
      )}
      <section class="beginning card" aria-label="How to begin">
        <h2>Run any game from the prompt</h2>
        {BEGINNINGS.map(([line, meaning]) => (
          <p key={line} class="hint">
            <kbd>{line}</kbd> {meaning}
          </p>
        ))}
        <p class="hint">Paste your prep there to keep it as cards.</p>
      </section>
    </div>
  );
}

/** For a campaign that has a ruleset, and nobody to play it yet. */
export function NoCharacters() {
  return (
    <div class="scroller">
      <section class="beginning card" aria-label="How to begin">
        <h2>{board.value?.ruleset?.name}</h2>
        <p class="hint">Nobody has a character yet. Make one here, or let the players make their own.</p>
        <div class="row wrap">
          <SheetButton look="main" icon={UserRound} label="Make a character" title="New character">
            {(close) => <CharacterEditor close={close} />}
          </SheetButton>
          <InviteButton look="plain" label="Invite them" />
        </div>
      </section>
    </div>
  );
}
