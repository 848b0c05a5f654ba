import type { ComponentChildren } from 'preact';
import type { Ask } from '../../engine/model/ask';
import { Button, type ButtonProps } from '../kit/Button';
import { Private } from '../kit/Veil';
import { rollAsk } from '../store/mask';
import { PinButton } from './Pins';
import './roll-list.css';

export function RollList({ children }: { children: ComponentChildren }) {
  return <ul class="roll-list card">{children}</ul>;
}

/** The hint lies outside the button, whose name must hold all of its words. */
export function HintedButton({ name, hint, ...button }: ButtonProps & { name: string; hint?: string }) {
  return (
    <div class="roll-item grow">
      <Button look="item" {...button}>
        {name}
      </Button>
      {hint && <span class="hint">{hint}</span>}
    </div>
  );
}

interface RollItemProps {
  name: string;
  hint?: string;
  ask: Ask;
  secret?: boolean;
  /** Further buttons, such as Edit. */
  children?: ComponentChildren;
}

/** Something that a click rolls, and that can be pinned. */
export function RollItem({ name, hint, ask, secret = false, children }: RollItemProps) {
  return (
    <li class="row">
      <Private when={secret} what="this roll">
        <HintedButton name={name} hint={hint} aria-label={`Roll ${name}`} onClick={() => rollAsk(ask)} />
        {children}
        <PinButton pin={{ label: name, ask }} />
      </Private>
    </li>
  );
}
