import { Dices, X } from 'lucide-preact';
import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { GM_ONLY, isSecret } from '../../engine/model/audience';
import { NARRATION } from '../../engine/model/draft';
import type { HeldRoll } from '../../engine/model/held-roll';
import type { WantedDice as Wanted } from '../game-kit/screens';
import { Button, IconButton } from '../kit/Button';
import { lazyValue } from '../kit/lazy';
import { Sheet } from '../kit/Sheet';
import { mayShow } from '../kit/Veil';
import { mask, narration, OWN_MASK } from '../store/mask';
import { heldRoll } from '../store/real-dice';
import type { Spending } from '../store/send';
import { sendToCampaign } from '../store/send';
import { keepSecret, LINE } from './line';

const usualPad = lazyValue(async () => (await import('../game-kit/DicePad')).DicePad);

type PadProps = { pad?(wanted: Wanted): ComponentChild };

/** Asks for the faces that a held roll needs. A game may bring its own pad. */
export function WantedDice({ pad }: PadProps) {
  const held = heldRoll.value;
  return held ? <Held key={held.id} held={held} pad={pad} /> : null;
}

/** The host's roll can be made secret while it waits, and its narration changed. It is never made public. */
function changesTo({ actor, command, input }: HeldRoll) {
  if (actor !== 'host' || !['ask', 'move'].includes(command)) return {};
  const { spends, asOf } = input as Spending;
  const told = spends?.includes(NARRATION) ? (narration.peek() ?? { text: '' }) : undefined;
  const audience = isSecret(told?.audience ?? mask.peek()) ? ('gm' as const) : undefined;
  if (audience && spends?.includes(LINE)) keepSecret(asOf ?? 0);
  return {
    changes: { audience, narration: told?.text },
    spends: [...(audience ? [OWN_MASK] : []), ...(told ? [NARRATION] : [])],
  };
}

function Held({ held, pad }: PadProps & { held: HeldRoll }) {
  const { id, batch, secret } = held;
  // Escape puts the pad aside. The roll goes on waiting until it is answered or cancelled.
  const [aside, setAside] = useState(false);
  const [answered, setAnswered] = useState(false);
  const veiled = secret && !mayShow(GM_ONLY);
  // A save's label has its row's name already.
  const who = !batch.label.startsWith(`${batch.who}, `) && batch.who;
  const title = veiled ? 'A secret roll' : [who, batch.label].filter(Boolean).join(': ');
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
      const given = { held: id, faces: faces === 'roll the rest' ? undefined : faces };
      const { ok } = await sendToCampaign('giveDice', { ...given, ...changesTo(held) });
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
