import * as v from 'valibot';
import { rulesOfRow } from '../../engine/desk/fights/rules/row-rolls';
import type { Combatant, Fight } from '../../engine/model/fight';
import { plainOptions } from '../../engine/values';
import { useDraft } from '../game-kit/drafts';
import { TargetChips } from '../game-kit/TargetPicker';
import { candidatesIn } from '../journal/Blows';
import { Button } from '../kit/Button';
import { Chips, Toggle } from '../kit/Chips';
import { Form } from '../kit/Form';
import { Stepper } from '../kit/Stepper';
import { TextField } from '../kit/TextField';
import { Private } from '../kit/Veil';
import { masked } from '../store/mask';
import { sendToCampaign } from '../store/send';
import { cast } from '../store/sheets';
import { useAim } from './aim';

const ABILITIES = ['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'];

const draftSchema = v.object({ amount: v.string(), stat: v.optional(v.string()), dc: v.number(), half: v.boolean() });

interface DamageSeveralProps {
  fight: Fight;
  /** The row whose targets it starts from. */
  aimer?: Combatant;
  close(): void;
}

/** Damage, healing or a save for the targets, where the dice are not those of a row's own action. */
export function DamageSeveral({ fight, aimer, close }: DamageSeveralProps) {
  const aim = useAim(fight);
  const targets = aim.of(aimer);
  const [draft, setDraft] = useDraft('damage several', { amount: '', dc: 15, half: true }, draftSchema);
  const { stat, dc, half } = draft;
  const amount = draft.amount.trim().replace(/^[-−+]/, '') || undefined;
  const rows = targets.map(({ id }) => id);
  const [first = fight.order[0]] = targets;
  const names = cast.value && first && rulesOfRow(cast.value, first).fights.save?.names;
  // A game saves with its abilities, unless it has saves of other names, as Reflex.
  const named = [...new Set(Object.values(names || {}))].filter((name) => !ABILITIES.includes(name));
  const deal = async (heals?: true) => {
    const save = stat && !heals ? { stat, dc, half } : undefined;
    if (!(await sendToCampaign('dealBlow', { rows, amount, heals, save, ...(save && masked()) })).ok) return;
    setDraft({ amount: '', dc, half });
    aim.tick(undefined);
    close();
  };
  return (
    <Form onSubmit={() => deal(draft.amount.trim().startsWith('+') || undefined)}>
      <TargetChips candidates={candidatesIn(fight)} chosen={rows} onChange={aim.tick} />
      <TextField
        label="Amount"
        first
        secret
        placeholder="31, 8d6 fire"
        value={draft.amount}
        onInput={(amount) => setDraft({ ...draft, amount })}
      />
      <Chips
        label="Save"
        showLabel
        tiles
        options={[{ value: undefined, label: 'None' }, ...plainOptions(named.length > 0 ? named : ABILITIES)]}
        value={stat}
        onChange={(stat) => setDraft({ ...draft, stat })}
      />
      {stat && (
        <div class="row wrap spread">
          <Private what="the DC" instead={null}>
            <span class="row">
              <span aria-hidden>DC</span>
              <Stepper label="DC" value={dc} max={999} onChange={(dc) => setDraft({ ...draft, dc })} />
            </span>
          </Private>
          <Toggle checked={half} onChange={(half) => setDraft({ ...draft, half })}>
            Half on a success
          </Toggle>
        </div>
      )}
      <div class="row">
        {!stat && <Button onClick={() => deal(true)}>Heal</Button>}
        <Button look="main" type="submit" class="grow">
          {stat ? 'Roll the saves' : 'Damage'}
        </Button>
      </div>
    </Form>
  );
}
