import { Crosshair, Dices, EyeOff } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { owedBy } from '../../engine/desk/fights/rules/owed';
import { conditionsOf } from '../../engine/desk/fights/rules/turns';
import { conditionWords } from '../../engine/model/condition';
import type { Combatant, Fight } from '../../engine/model/fight';
import { isDown, labelOf, pointsOf, takesTurns } from '../../engine/model/fight';
import { numeral, plural } from '../../engine/words';
import '../kit/gauges.css';
import { CombatantEditor } from './CombatantEditor';

interface CombatantRowProps {
  fight: Fight;
  one: Combatant;
  open: boolean;
  armour?: number;
  isTarget: boolean;
  onToggle(): void;
  onTarget(): void;
  /** Its rolls. */
  children?: ComponentChildren;
}

export function CombatantRow({ fight, one, open, armour, isTarget, onToggle, onTarget, children }: CombatantRowProps) {
  const { id, initiative, max, damage, hidden, party } = one;
  const hasTurn = fight.turn === id;
  const down = isDown(one);
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => void (hasTurn && row.current?.scrollIntoView({ block: 'nearest' })), [hasTurn]);
  useEffect(() => void (open && row.current?.scrollIntoView({ block: 'nearest' })), [open]);
  const conditions = conditionsOf(fight, one).map(
    (each) => conditionWords(each) + (each.left ? ` (${plural(each.left, 'round')})` : ''),
  );
  const looks = [!takesTurns(one) && 'fight-down', hidden && 'fight-hidden', party && 'fight-party'];
  return (
    <li ref={row} class={hasTurn ? 'fight-actor' : undefined}>
      <div class="fight-line">
        <button
          type="button"
          class={['fight-row', ...looks.filter(Boolean)].join(' ')}
          aria-current={hasTurn}
          aria-expanded={open}
          onClick={onToggle}
        >
          {fight.order.some((other) => other.initiative !== undefined) && (
            <span class="fight-initiative">{initiative === undefined ? '–' : numeral(initiative)}</span>
          )}{' '}
          <span class="fight-who">
            <span class="fight-name truncate" title={labelOf(one)}>
              {labelOf(one)}
            </span>{' '}
            {hidden && <EyeOff size={13} role="img" aria-label="hidden" />}{' '}
            {armour !== undefined && (hasTurn || open) && <span class="fight-conditions">AC {armour}</span>}{' '}
            <span class="fight-conditions">{conditions.join(', ')}</span>{' '}
            {owedBy(fight, one).length > 0 && <Dices class="accent" size={13} role="img" aria-label="owes a save" />}
          </span>{' '}
          {max !== undefined && !down && (
            <span class="points-bar" style={{ '--left': `${100 - (100 * damage) / max}%` }} />
          )}
          <span class={down && takesTurns(one) ? 'fight-points bad' : 'fight-points'}>
            {party && one.felled === 'dead' ? 'dead' : down ? 'down' : pointsOf(one)}
          </span>
        </button>
        <label class="fight-target" title={`Target ${labelOf(one)}`}>
          <input type="checkbox" aria-label={`Target ${labelOf(one)}`} checked={isTarget} onChange={onTarget} />
          <Crosshair size={14} aria-hidden />
        </label>
      </div>
      {children}
      {open && <CombatantEditor fight={fight} one={one} armour={armour} />}
    </li>
  );
}
