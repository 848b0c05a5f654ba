import type { ComponentChildren } from 'preact';
import type { Ask } from '../../engine/model/ask';
import { Button } from '../kit/Button';
import { rollAsk } from '../store/mask';
import './roll-in-text.css';

interface RollInTextProps {
  ask: Ask;
  /** What it is called aloud. */
  name: string;
  secret: boolean;
  children: ComponentChildren;
}

/** Dice or a table's name within a sentence, which roll at a press. */
export function RollInText({ ask, name, secret, children }: RollInTextProps) {
  return (
    <Button
      look="quiet"
      class="roll-in-text"
      aria-label={`Roll ${name}`}
      onClick={() => rollAsk(ask, secret ? 'gm' : undefined)}
    >
      {children}
    </Button>
  );
}
