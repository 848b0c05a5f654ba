import { ArrowDown, ArrowUp, Trash2 } from 'lucide-preact';
import type { Change } from '../../engine/desk/fights/rules/change';
import { knownConditions } from '../../engine/desk/fights/rules/sheet-rows';
import { conditionsOf } from '../../engine/desk/fights/rules/turns';
import { isSecret } from '../../engine/model/audience';
import { type Combatant, type Fight, isDown, labelOf } from '../../engine/model/fight';
import { PlayedBy } from '../invite/PlayedBy';
import { Button, IconButton } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { RowControls } from '../players/RowControls';
import { masked, nextAudience } from '../store/mask';
import { sendToCampaign } from '../store/send';
import { cast } from '../store/sheets';

export function CombatantEditor({ fight, one, armour }: { fight: Fight; one: Combatant; armour?: number }) {
  const { id, person, hidden = false, party = false } = one;
  const change = async (change: Change) => {
    const sent = await (change.kind === 'condition'
      ? sendToCampaign('changeCombatant', {
          id,
          change: { ...change, secret: isSecret(nextAudience('move')) },
          spends: masked().spends,
        })
      : sendToCampaign('changeCombatant', { id, change }));
    return sent.ok;
  };
  return (
    <fieldset class="combatant stack" aria-label={labelOf(one)}>
      <RowControls
        topic={id}
        row={{ ...one, armour }}
        mayRename
        conditions={conditionsOf(fight, one)}
        known={cast.value && knownConditions(cast.value, one).map(({ name }) => name)}
        change={change}
      />
      <div class="row wrap">
        <Toggle checked={isDown(one)} onChange={(down) => change({ kind: down ? 'down' : 'up' })}>
          Down
        </Toggle>
        {party && isDown(one) && (
          <Toggle
            checked={one.felled === 'dead'}
            title="One of the party keeps their turn until then"
            onChange={(dead) => change({ kind: dead ? 'dead' : 'down' })}
          >
            Dead
          </Toggle>
        )}
        <Toggle checked={hidden} onChange={(hide) => change({ kind: hide ? 'hide' : 'reveal' })}>
          Hidden
        </Toggle>
        <Toggle
          checked={party}
          title="The party joins every new fight"
          onChange={(party) => change({ kind: 'party', party })}
        >
          Party
        </Toggle>
        {fight.turn !== id && (
          <Button look="chip" onClick={() => change({ kind: 'turn' })}>
            Give the turn
          </Button>
        )}
        <div class="row combatant-moves">
          <IconButton label="Move earlier" icon={ArrowUp} repeatable onClick={() => change({ kind: 'earlier' })} />
          <IconButton label="Move later" icon={ArrowDown} repeatable onClick={() => change({ kind: 'later' })} />
          <IconButton label="Remove from the fight" icon={Trash2} onClick={() => change({ kind: 'remove' })} />
        </div>
      </div>
      <PlayedBy person={person} onChange={(seat) => sendToCampaign('giveRow', { id, seat })} />
    </fieldset>
  );
}
