import { Dices, X } from 'lucide-preact';
import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { GM_ONLY } from '../../engine/model/audience';
import type { HeldRoll } from '../../engine/model/held-roll';
import type { WantedDice as Wanted } from '../game-kit/screens';
import { Button, IconButton } from '../kit/Button';
import { lazyValue } from '../kit/lazy';
import { Sheet } from '../kit/Sheet';
import { mayShow } from '../kit/Veil';
import { narration, withMask } from '../store/mask';
import { heldRoll } from '../store/real-dice';
import { sendToCampaign } from '../store/send';

const usualPad = lazyValue(async () => (await import('../game-kit/DicePad')).DicePad);

type PadProps = { pad?(wanted: Wanted): ComponentChild };

/** Asks for the faces that a held roll needs. A game may bring its own pad. */
export function WantedDice({ pad }: PadProps) {
  const held = heldRoll.value;
  return held ? <Held key={held.id} held={held} pad={pad} /> : null;
}

function Held({ held: { id, batch, secret }, pad }: PadProps & { held: HeldRoll }) {
  // Escape puts the pad aside. The roll goes on waiting until it is answered or cancelled.
  const [aside, setAside] = useState(false);
  const [answered, setAnswered] = useState(false);
  const veiled = secret && !mayShow(GM_ONLY);
  const title = veiled ? 'A secret roll' : [batch.who, batch.label].filter(Boolean).join(': ');
  if (aside) {
    return (
      <div class="held-roll card row">
        <Button look="quiet" class="grow" icon={Dices} onClick={() => setAside(false)}>
          <span class="truncate">Waiting for dice: {title}</span>
        </Button>
        <IconButton label="Cancel that roll" icon={X} onClick={() => sendToCampaign('cancelDice', { held: id })} />
      </div>
    );
  }
  const wanted: Wanted = {
    held: id,
    batch: { ...batch, secret: batch.secret || veiled },
    async answer(faces) {
      if (answered) return false;
      setAnswered(true);
      const { ok } = await withMask((masked) =>
        sendToCampaign('giveDice', {
          ...masked,
          held: id,
          faces: faces === 'roll the rest' ? undefined : faces,
          narration: narration.peek(),
        }),
      );
      setAnswered(false);
      return ok;
    },
  };
  const Usual = pad ? undefined : usualPad();
  if (!pad && !Usual) return null;
  return (
    <Sheet title={title} onClose={() => setAside(true)}>
      {Usual ? <Usual {...wanted} /> : pad?.(wanted)}
    </Sheet>
  );
}
