import type { Combatant, Fight } from '../../engine/model/fight';
import { CreatureView } from '../creatures/lazy';
import { Private } from '../kit/Veil';
import { useChoices } from '../players/ActionChips';
import { board } from '../store/board';
import { cast } from '../store/sheets';
import { useAim } from './aim';
import { choosingFor, rollAction } from './RowRolls';

/** The creature behind a row of the fight, with that row's numbers and targets. */
export function OpenRow({ id }: { id: string }) {
  const fight = board.value?.fight;
  const one = fight?.order.find((each) => each.id === id);
  return (
    <Private what="this creature">
      {fight && one ? <Creature fight={fight} one={one} /> : <p class="hint">That one is no longer in a fight.</p>}
    </Private>
  );
}

function Creature({ fight, one }: { fight: Fight; one: Combatant }) {
  const aim = useAim(fight);
  const [values] = useChoices(choosingFor(fight, one));
  const creature = cast.value?.foes.get(one.foe ?? '');
  return creature ? (
    <CreatureView creature={creature} row={one} onAction={(action) => rollAction(one, aim, action, values)} />
  ) : null;
}
