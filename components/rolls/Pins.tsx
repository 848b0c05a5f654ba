import { computed } from '@preact/signals';
import { Pin as PinIcon, PinOff, VenetianMask } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Ask } from '../../engine/model/ask';
import { askKey, kindOf } from '../../engine/model/ask';
import type { Audience } from '../../engine/model/audience';
import { GM_ONLY, isSecret } from '../../engine/model/audience';
import { isImprovising } from '../../engine/model/genre';
import type { Pin } from '../../engine/model/pin';
import { audienceOfPin, pinsOf } from '../../engine/save/library';
import { shortened } from '../../engine/words';
import { Button, IconButton } from '../kit/Button';
import { mayShow } from '../kit/Veil';
import { mask, rollAsk } from '../store/mask';
import { campaign, campaignId, library } from '../store/mirror';
import { sendToCampaign } from '../store/send';

type ShownPin = Pin & { secret: boolean };

// As text, because the head is new after every roll and its pins seldom are.
const written = computed(() => {
  const head = campaign.value;
  const isSecretPin = (pin: Pin) => !head || isSecret(audienceOfPin(pin, head.audiences, library.value));
  return JSON.stringify(pinsOf(head, library.value).map((pin) => ({ ...pin, secret: isSecretPin(pin) })));
});
const campaignPins = computed((): ShownPin[] => JSON.parse(written.value));

/** What comes with Sidetable tells nothing of the campaign, whoever sees its result. */
function isStock({ ask }: Pin): boolean {
  if (ask.kind === 'question') return ask.text === '';
  if (ask.kind === 'oracle') return !library.value.oracles.some(({ id }) => id === ask.id);
  if (ask.kind === 'dice') return /^\d*d\d+$/.test(ask.formula);
  return ask.kind === 'thread' || (ask.kind === 'folder' && !ask.question && isImprovising(ask.folder));
}

export function Pins({ children }: { children?: ComponentChildren }) {
  const pins = campaignPins.value;
  const labelOf = (pin: ShownPin, place: number) =>
    pin.secret && !mayShow(GM_ONLY) && !isStock(pin) ? `Veiled pin ${place + 1}` : shortened(pin.label, 30);
  return (
    <fieldset class="pins row wrap" aria-label="Pinned rolls">
      {pins.map((pin, place) => {
        // Most dice are public, so a pin that rolls them in secret says so.
        const isMarked = pin.secret && kindOf(pin.ask) === 'dice' && campaignId.value !== undefined;
        return (
          <Button
            key={askKey(pin.ask)}
            look="chip"
            icon={isMarked ? VenetianMask : undefined}
            title={isMarked ? 'Only you see it' : undefined}
            onClick={() => rollAsk(pin.ask, pin.audience)}
          >
            <span class="truncate">{labelOf(pin, place)}</span>
          </Button>
        );
      })}
      {pins.length === 0 && <p class="hint">Type a roll, then press the pin to keep it here.</p>}
      {children}
    </fieldset>
  );
}

/** A roll that is to be secret is not pinned yet, if its pin is a public one. */
export function isPinned(ask: Ask, audience?: Audience): boolean {
  return campaignPins.value.some((pin) => askKey(pin.ask) === askKey(ask) && (pin.secret || !isSecret(audience)));
}

export function PinButton({ pin }: { pin: Pin }) {
  const pinned = isPinned(pin.ask, pin.audience);
  return (
    <IconButton
      label={`${pinned ? 'Unpin' : 'Pin'} ${pin.label}`}
      icon={pinned ? PinOff : PinIcon}
      class={pinned ? 'pinned' : undefined}
      onClick={() =>
        pinned
          ? sendToCampaign('unpin', { ask: pin.ask })
          : sendToCampaign('pin', { ...pin, audience: pin.audience ?? mask.peek() })
      }
    />
  );
}
