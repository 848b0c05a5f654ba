import { owedBy } from '../../engine/desk/fights/rules/owed';
import { dueAtTurn, rollerOfRow } from '../../engine/desk/fights/rules/row-rolls';
import { characterOfRow } from '../../engine/desk/fights/rules/sheet-rows';
import type { Combatant, Fight } from '../../engine/model/fight';
import { isDown, labelOf } from '../../engine/model/fight';
import type { RollInput } from '../../engine/model/sheet';
import { type Action, actionsOf } from '../../engine/sheets/actions';
import type { Cast } from '../../engine/sheets/cast';
import type { Character } from '../../engine/sheets/character';
import { isRow } from '../../engine/sheets/field';
import { HostOwed } from '../journal/Blows';
import { Button } from '../kit/Button';
import { Stepper } from '../kit/Stepper';
import { ActionChips } from '../players/ActionChips';
import { drawWithWrite } from '../store/draw-with-write';
import { masked } from '../store/mask';
import { openOnPlay } from '../store/opened';
import { sendToCampaign } from '../store/send';
import { type Aim, turnOf } from './aim';
import { openableOf } from './openable';

/** Two lines of the overlay, with the buttons that follow them. */
const ROOM = 58;

const actionsOfRow = (cast: Cast, one: Combatant) => actionsOf(rollerOfRow(cast, one));

/** What it has left for the turns of others. Undefined for a row that has no such actions, or is down. */
export function offTurnMeter(cast: Cast, one: Combatant) {
  const hasMeter =
    one.foe && !isDown(one) && characterOfRow(cast, one)?.fields.some(({ shape }) => shape.refill === 'turn');
  return hasMeter ? actionsOfRow(cast, one).find(({ isOffTurn }) => isOffTurn)?.draw : undefined;
}

interface RowRollsProps {
  cast: Cast;
  fight: Fight;
  one: Combatant;
  aim: Aim;
  /** Its legendary actions, in place of all else. */
  offTurn?: boolean;
}

const rollFor = (one: Combatant, input: RollInput & { targets?: string[] }) =>
  drawWithWrite(() => sendToCampaign('rollCheck', { row: one.id, ...input, ...masked() }));

/** Rolls it at the row's targets. */
export function rollAction(one: Combatant, aim: Aim, { field, sort, canPay }: Action, values: RollInput['values']) {
  return rollFor(one, { field, values, targets: canPay ? aim.use(one, sort) : undefined });
}

/** What a row's advantage and the like are chosen for. */
export const choosingFor = (fight: Fight, one: Combatant) => `${turnOf(fight)} ${one.id}`;

export function RowRolls({ cast, fight, one, aim, offTurn = false }: RowRollsProps) {
  const roller = rollerOfRow(cast, one);
  const all = actionsOf(roller);
  // A character's meter may refill each turn too, and is for their own.
  const actions = isDown(one) ? [] : all.filter(({ isOffTurn }) => offTurn === (isOffTurn && !roller.id));
  const openable = !offTurn && openableOf(one);
  const due = offTurn ? [] : dueAtTurn(cast, one);
  const owed = offTurn ? [] : owedBy(fight, one);
  if (actions.length + due.length + owed.length === 0 && !openable) return null;
  return (
    <div class="fight-rolls">
      <ActionChips
        roller={roller}
        actions={actions}
        due={due}
        turn={choosingFor(fight, one)}
        room={ROOM}
        onAction={(action, values) => rollAction(one, aim, action, values)}
        onDue={({ input }) => rollFor(one, input)}
        lead={owed.map((each) => <HostOwed key={each.key} row={one.id} name={labelOf(one)} owed={each} />)}
        more={!offTurn && !roller.id && moreOf(roller.character, one)}
      >
        {openable && (
          <Button
            look="quiet"
            aria-label={`Open the ${openable.kind === 'card' ? 'card' : 'sheet'} of ${labelOf(one)}`}
            onClick={() => openOnPlay(openable)}
          >
            {openable.kind === 'card' ? 'Card' : 'Sheet'}
          </Button>
        )}
      </ActionChips>
    </div>
  );
}

/** A foe's meters, to spend or correct by hand, and its actions that are words alone. */
function moreOf({ fields }: Character, { id: row }: Combatant) {
  const meters = fields.filter(({ type, shape }) => type === 'meter' && !shape.role);
  const worded = fields.filter((field) => field.type === 'text' && isRow(field));
  if (meters.length + worded.length === 0) return undefined;
  return (
    <>
      {meters.map(({ id, name, value, max }) => (
        <div key={id} class="row spread">
          <span aria-hidden>
            {name} <span class="hint">of {max}</span>
          </span>
          <Stepper
            label={name}
            value={value}
            max={max}
            onChange={(value) => sendToCampaign('editSheet', { row, edits: [{ do: 'set', field: id, value }] })}
          />
        </div>
      ))}
      {worded.map(({ id, name, shape }) => (
        <p key={id}>
          <strong>{name}.</strong> {shape.text}
        </p>
      ))}
    </>
  );
}
