import { owedWords, saveName } from '../../engine/desk/fights/rules/owed';
import type { Owed } from '../../engine/model/blow';
import { Button } from '../kit/Button';
import './action-chips.css';

interface OwedSaveProps {
  owed: Omit<Owed, 'blow' | 'until'>;
  name: string;
  /** Otherwise only a screen reader is told whose it is. */
  isNamed?: boolean;
  answer(does: 'roll' | 'keep' | 'end'): unknown;
}

/** The save that damage calls for from someone who is concentrating. A player who rolls it by hand says how it went. */
export function OwedSave({ owed, name, isNamed, answer }: OwedSaveProps) {
  const { stat, dc, failed } = owed;
  const condition = owed.condition.toLowerCase();
  return (
    <fieldset class="owed action-chips" aria-label={`${name}: ${owedWords(owed)}`}>
      <Button class="action-chip action-due" onClick={() => answer(failed ? 'end' : 'roll')}>
        {isNamed && `${name}: `}
        {failed ? `Stop ${condition}` : `${saveName(stat)} DC ${dc}`} {!failed && <small>{condition}</small>}
      </Button>
      <span class="action-tools">
        <Button look="quiet" title={`Still ${condition}, with no roll`} onClick={() => answer('keep')}>
          Kept
        </Button>
        {!failed && (
          <Button look="quiet" title={`No longer ${condition}, with no roll`} onClick={() => answer('end')}>
            Lost
          </Button>
        )}
      </span>
    </fieldset>
  );
}
