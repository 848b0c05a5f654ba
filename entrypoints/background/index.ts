import { defineBackground } from 'wxt/utils/define-background';
import { listenForAccess } from './access';
import { listenForBackups } from './automatic-backup';
import { listenForMessages } from './messages';
import { listenForOverlay } from './overlay';
import { listenForSwitches } from './packing';
import { listenForPictures } from './pictures';
import { listenForPlayersView } from './players';
import { listenForPopout } from './popout';
import { listenForPosting } from './posting';
import { listenForSeats } from './seats';
import { listenForSelections } from './selection';
import { listenForShortcuts } from './shortcuts';
import { listenForStartUp } from './start-up';
import { listenForOutsideWrites } from './store';

// Listeners are registered synchronously: the event that woke the worker is delivered right after this runs.
export default defineBackground(() => {
  listenForMessages();
  listenForOutsideWrites();
  listenForStartUp();
  listenForBackups();
  listenForSwitches();
  listenForAccess();
  listenForOverlay();
  listenForShortcuts();
  listenForPosting();
  listenForPopout();
  listenForPlayersView();
  listenForPictures();
  listenForSelections();
  listenForSeats();
});
