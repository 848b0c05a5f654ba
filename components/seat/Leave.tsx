import { Button } from '../kit/Button';
import { SheetButton } from '../kit/Sheet';
import type { Visit } from './visit';

export function LeaveButton({ visit }: { visit: Visit }) {
  return (
    <SheetButton look="quiet" label="Leave" title="Leave this table?" data-reads>
      {(close) => (
        <div class="stack roomy" data-reads>
          <p>
            This erases your seat from this device, with your character, the recap, What we know, your whispers and
            anything that you have not sent. <strong>That cannot be taken back.</strong>
          </p>
          <p class="hint">
            The host keeps your character. To play again, you ask to join, and they give you your old seat. To stop for
            tonight, just close the page.
          </p>
          <div class="row">
            <Button class="grow" onClick={close}>
              Stay
            </Button>
            <Button class="grow bad" onClick={() => visit.leave()}>
              Leave and erase
            </Button>
          </div>
        </div>
      )}
    </SheetButton>
  );
}
