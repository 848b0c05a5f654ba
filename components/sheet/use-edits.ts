import { useRef, useState } from 'preact/hooks';
import { asFailure } from '../../engine/result';
import { characterOf } from '../../engine/sheets/character';
import { edited, type SheetEdit } from '../../engine/sheets/edits';
import { complain } from '../kit/Notices';
import type { OpenAccess, SheetAccess } from './access';

/**
 * Shows each change at once. While any is on its way, the value is what the presses have made of it and not what is
 * stored, which may hold some of them already, and would count those twice. A change that throws a Refusal is not saved.
 */
export function useAhead<Value>(stored: Value) {
  const state = useRef<{ stored: Value; ahead?: Value; underWay: number }>({ stored, underWay: 0 }).current;
  state.stored = stored;
  const [, redraw] = useState<Value>();
  const show = (value?: Value) => {
    state.ahead = value;
    redraw(() => value);
  };
  const change = async (how: (before: Value) => Value, save: (after: Value, before: Value) => Promise<boolean>) => {
    const before = state.ahead ?? state.stored;
    let after: Value;
    try {
      after = how(before);
    } catch (thrown) {
      complain(asFailure(thrown).error.message);
      return false;
    }
    show(after);
    state.underWay++;
    const isSaved = await save(after, before);
    if (--state.underWay === 0) show(undefined);
    return isSaved;
  };
  return [state.ahead ?? stored, change] as const;
}

export function useEdits(access: SheetAccess): OpenAccess {
  const [character, change] = useAhead(access.roller.character);
  const edit = (...edits: SheetEdit[]) =>
    change(
      ({ ruleset, sheet }) => characterOf(ruleset, edited(ruleset, sheet, edits)),
      async () => (await access.send('editSheet', { person: access.roller.id ?? '', edits })).ok,
    );
  return { ...access, roller: { ...access.roller, character }, edit };
}
