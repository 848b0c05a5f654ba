import {
  BookOpenText,
  Settings as Cog,
  HardDriveDownload,
  MessageCircle,
  Pause,
  SlidersHorizontal,
  UsersRound,
} from 'lucide-preact';
import { Backups } from '../backup/Backups';
import { CampaignOptions } from '../campaigns/CampaignOptions';
import { InviteButton } from '../invite/InviteButton';
import { Button } from '../kit/Button';
import { lazyComponent } from '../kit/lazy';
import { SheetButton } from '../kit/Sheet';
import { Switch } from '../kit/Switch';
import { GameTools } from '../play/GameTools';
import { PostingMenu } from '../posting/PostingMenu';
import { openRuleset } from '../rulesets/open';
import { settings } from '../store/mirror';
import { send, sendToCampaign } from '../store/send';
import { whisperTo } from '../store/whispering-to';
import { PlayersViewButton } from './PlayersViewButton';
import './menu.css';
import { Settings } from './Settings';

const People = lazyComponent(async () => (await import('../campaigns/People')).People);

export function Menu({ close }: { close(): void }) {
  return (
    <>
      <Switch
        label="My screen is shared"
        hint="Veils whatever only you may see."
        checked={settings.value.screenShared}
        onChange={(screenShared) => send('changeSettings', { screenShared })}
      />
      <div class="menu">
        <InviteButton look="item" />
        <Button
          look="item"
          icon={MessageCircle}
          aria-haspopup="dialog"
          onClick={() => {
            close();
            whisperTo([]);
          }}
        >
          Whisper to a player
        </Button>
        <Button
          look="item"
          icon={Pause}
          onClick={() => {
            close();
            return sendToCampaign('pause', {});
          }}
        >
          Pause the game
        </Button>
        <PlayersViewButton onOpened={close} />
        <GameTools look="item" />
        <PostingMenu close={close} />
        <SheetButton look="item" icon={UsersRound} label="People">
          {() => <People onLeave={close} />}
        </SheetButton>
        <Button
          look="item"
          icon={BookOpenText}
          aria-haspopup="dialog"
          onClick={() => {
            close();
            openRuleset.value = 'own';
          }}
        >
          Ruleset
        </Button>
        <SheetButton look="item" icon={SlidersHorizontal} label="This campaign">
          {() => <CampaignOptions />}
        </SheetButton>
        <SheetButton look="item" icon={HardDriveDownload} label="Backup and import">
          {() => <Backups />}
        </SheetButton>
        <SheetButton look="item" icon={Cog} label="Settings">
          {() => <Settings />}
        </SheetButton>
      </div>
    </>
  );
}
