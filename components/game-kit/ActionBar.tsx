import { Feather } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSecret } from '../../engine/model/audience';
import { NARRATION, narrationSchema } from '../../engine/model/draft';
import { TEXT_LIMIT } from '../../engine/schemas';
import { Button, IconButton } from '../kit/Button';
import { TextField } from '../kit/TextField';
import { useDraft } from './drafts';
import { useHost } from './host-tools';

interface ActionBarProps {
  onSlot(slot: HTMLElement | null): void;
  children: ComponentChildren;
}

const useNarration = () => useDraft(NARRATION, { text: '' }, narrationSchema);

export function ActionBar({ onSlot, children }: ActionBarProps) {
  const [{ text: narration }] = useNarration();
  const [opened, setOpened] = useState(false);
  const bar = useRef<HTMLDivElement>(null);
  const focus = () => bar.current?.querySelector<HTMLElement>('.text-field input')?.focus();
  useLayoutEffect(() => void (opened && focus()), [opened]);
  // A line that has been typed will go with the next move, so it is never out of sight.
  const narrating = opened || narration !== '';
  return (
    <div ref={bar} class="action-bar stack">
      {narrating && <Narration onInput={() => setOpened(true)} />}
      <div class="row">
        <IconButton
          label="Narrate"
          icon={Feather}
          aria-pressed={narrating}
          onClick={() => (narration === '' ? setOpened(!opened) : focus())}
        />
        <div ref={onSlot} class="action-slot" />
        {children}
      </div>
    </div>
  );
}

/** Typed for a secret move, it keeps that move secret even if a roll uses the mask up first. */
function Narration({ onInput }: { onInput(): void }) {
  const host = useHost();
  const [{ text, audience }, setNarration] = useNarration();
  const keepsSecret = isSecret(audience);
  const secretMove = host?.nextMoveIsSecret() === true;
  const type = (typed: string) => {
    onInput();
    setNarration(typed ? { text: typed, audience: secretMove ? 'gm' : audience } : undefined);
  };
  return (
    <>
      <TextField
        label="Narration"
        hideLabel
        placeholder="What happens? It goes with the next move."
        secret={keepsSecret || secretMove}
        limit={TEXT_LIMIT}
        value={text}
        onInput={type}
      />
      {keepsSecret && !secretMove && (
        <div class="row hint">
          <span class="grow">This was typed in secret, so only you will see the move.</span>
          <Button look="chip" onClick={() => setNarration({ text })}>
            Take it off
          </Button>
        </div>
      )}
    </>
  );
}
