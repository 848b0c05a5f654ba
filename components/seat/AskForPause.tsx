import { Pause } from 'lucide-preact';
import { Button } from '../kit/Button';
import { PopoverButton } from '../kit/Popover';
import type { SeatState } from './seat-state';

/** It is the same during a pause, so that nothing on a screen shows who has asked. */
export function AskForPause({ seat }: { seat: SeatState }) {
  return (
    <PopoverButton look="icon" icon={Pause} label="Ask for a pause">
      {(close) => (
        <div class="seat-pause stack">
          <p>For a break, or to have something left out or changed. Nobody is told who asked.</p>
          <Button
            look="main"
            onClick={() => {
              close();
              seat.askForPause();
            }}
          >
            Pause the game
          </Button>
        </div>
      )}
    </PopoverButton>
  );
}
