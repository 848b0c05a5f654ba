import { outlookOf } from '../../../engine/games/white-iron/choices';
import type { Plan } from '../../../engine/games/white-iron/drafts';
import { planSchema } from '../../../engine/games/white-iron/drafts';
import { checkJourney, type Heading } from '../../../engine/games/white-iron/road';
import { MAX_HEXES } from '../../../engine/games/white-iron/state';
import type { PublicView } from '../../../engine/games/white-iron/views';
import { plural } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { Button } from '../../kit/Button';
import { Chips, Toggle } from '../../kit/Chips';
import { Form } from '../../kit/Form';
import { Stepper } from '../../kit/Stepper';
import type { BoardProps, ControlProps } from './props';
import { Chance } from './Race';
import { useYearDraft } from './year-drafts';

/** Once time has passed, the distance and the stay start afresh, and the heading and the pace are kept. */
export function usePlan(view: PublicView) {
  const fresh = { at: view.time, hexes: 1, weeks: 1, mounted: view.mounted };
  const blank: Plan = { ...fresh, doing: 'Travel', heading: 'out', double: false };
  const [draft, setDraft] = useYearDraft(view, 'plan', blank, planSchema);
  const heading = draft.heading === 'back' && view.hexes === 0 ? 'out' : draft.heading;
  const plan = { ...draft, ...(draft.at !== view.time && fresh), heading };
  return { plan, change: (edit: Partial<Plan>) => setDraft({ ...plan, ...edit }) };
}

export function Outlook({ view, plan }: BoardProps & { plan: Plan }) {
  const { place, chance } = outlookOf(view, plan);
  if (chance === undefined) return <p class="hint bad">Winter would end with the party away and the stores empty.</p>;
  return (
    <p class="hint">
      {place}. Then in time <Chance of={chance} />
    </p>
  );
}

export function Travel({ view, play }: ControlProps) {
  const { plan, change } = usePlan(view);
  const { hexes, heading, mounted, double } = plan;
  const refusal = checkJourney(view, plan)?.error.message;
  const travel = () => play('travel', { hexes, heading, mounted, double });
  return (
    <Form class="iron-travel" onSubmit={travel}>
      <div class="row">
        <Stepper label="Hexes" value={hexes} min={1} max={MAX_HEXES} onChange={(hexes) => change({ hexes })} />
        <Chips<Heading>
          label="Heading"
          options={[
            { value: 'out', label: 'Out' },
            { value: 'across', label: 'Across' },
            { value: 'back', label: 'Back', disabled: view.hexes === 0 },
          ]}
          value={heading}
          onChange={(heading) => change({ heading })}
        />
      </div>
      <div class="row">
        <Toggle
          checked={!mounted}
          title="Two weeks a hex, where riders take one"
          onChange={(on) => change({ mounted: !on })}
        >
          On foot
        </Toggle>
        <Toggle
          checked={double}
          title="Half the time, but the party is fatigued"
          onChange={(double) => change({ double })}
        >
          Double speed
        </Toggle>
      </div>
      {refusal ? <p class="hint bad">{refusal}</p> : <Outlook view={view} plan={plan} />}
      <Actions>
        <Button look="main" disabled={refusal !== undefined} onClick={travel}>
          {mounted ? 'Ride' : 'Walk'} {plural(hexes, 'hex', 'hexes')}
        </Button>
      </Actions>
    </Form>
  );
}
