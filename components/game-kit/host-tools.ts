import { createContext, type FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import type { Field, FieldValue } from '../../engine/games/fields';
import type { Ask } from '../../engine/model/ask';
import type { Display } from '../../engine/model/campaign';

/** What only the host's surfaces can do. Each reading redraws its reader when it changes. */
export interface HostTools {
  fields(): readonly Field[];
  correct(field: string, value: FieldValue): Promise<boolean>;
  ask(ask: Ask): unknown;
  setDisplay(display: Partial<Display>): unknown;

  nextMoveIsSecret(): boolean;
  /** Whether a roll of this person's asks for the faces. */
  typesDice(person?: string): boolean;
  PlayAgain: FunctionComponent<{ look: 'main' | 'plain' }>;
}

export const Host = createContext<HostTools | undefined>(undefined);

/** Undefined on the players' view and on a seat. */
export function useHost(): HostTools | undefined {
  return useContext(Host);
}
