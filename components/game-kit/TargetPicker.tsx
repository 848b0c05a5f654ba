import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { Sheet } from '../kit/Sheet';

export interface Candidate {
  /** What a command knows them by. */
  key: string;
  name: string;
  isDown: boolean;
}

export const toggled = (keys: readonly string[], key: string) =>
  keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key];

interface TargetChipsProps {
  candidates: readonly Candidate[];
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

export function TargetChips({ candidates, chosen, onChange }: TargetChipsProps) {
  return (
    <fieldset class="chips" aria-label="Targets">
      {candidates.map(({ key, name, isDown }) => (
        <Toggle key={key} checked={chosen.includes(key)} onChange={() => onChange(toggled(chosen, key))}>
          {name} {isDown && <small>down</small>}
        </Toggle>
      ))}
    </fieldset>
  );
}

interface TargetPickerProps {
  title: string;
  candidates: readonly Candidate[];
  /** The words of its main button, where several can be chosen. Otherwise a press on a name is all that it takes. */
  confirm?: string;
  onPick(keys: string[]): unknown;
  onClose(): void;
  children?: ComponentChildren;
}

export function TargetPicker({ title, candidates, confirm, onPick, onClose, children }: TargetPickerProps) {
  const [ticked, setTicked] = useState<string[]>([]);
  const chosen = ticked.filter((key) => candidates.some((each) => each.key === key));
  const pick = (keys: string[]) => {
    onClose();
    onPick(keys);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      {candidates.length === 0 && <p class="hint">Nobody else is in sight.</p>}
      {confirm ? (
        <>
          <TargetChips candidates={candidates} chosen={chosen} onChange={setTicked} />
          <Button look="main" disabled={chosen.length === 0} onClick={() => pick(chosen)}>
            {confirm}
          </Button>
        </>
      ) : (
        <div class="row wrap">
          {candidates.map(({ key, name, isDown }) => (
            <Button key={key} onClick={() => pick([key])}>
              {name} {isDown && <small>down</small>}
            </Button>
          ))}
        </div>
      )}
      {children}
    </Sheet>
  );
}
