import { Backpack, Users } from 'lucide-preact';
import * as v from 'valibot';
import { ACTOR } from '../../../engine/games/holiday-anomalies/drafts';
import { GM_ONLY } from '../../../engine/model/audience';
import { TWELVE } from '../../../engine/oracles/twelve';
import { Actions } from '../../game-kit/Actions';
import { useDraft } from '../../game-kit/drafts';
import { Guidance } from '../../game-kit/Guidance';
import { useHost } from '../../game-kit/host-tools';
import { Button } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { SheetButton } from '../../kit/Sheet';
import { mayShow } from '../../kit/Veil';
import { ActionPicker } from './ActionPicker';
import { CarriedOver, Consequences } from './CarriedOver';
import { CaseFile } from './CaseFile';
import { ChaosBoard, LastRolls } from './ChaosBoard';
import { Debrief } from './Debrief';
import { EndPhase } from './EndPhase';
import type { Props } from './props';
import { GoalChoice, RearrangeButton } from './Rearrange';
import { Team } from './Team';
import { veiled } from './veiled';

export function Play({ view: whole, play }: Props) {
  const host = useHost();
  const view = mayShow(GM_ONLY) ? whole : veiled(whole);
  const props = { view, play };
  const { stage, paused, meter, showdown } = view;
  const calm = meter && !showdown && (
    <Button
      look="chip"
      title="Civilians got clear, or real headway"
      disabled={!view.canCalm}
      onClick={() => play('calm', {})}
    >
      Calm −1
    </Button>
  );
  return (
    <>
      {stage === 'debrief' ? (
        <Debrief {...props} />
      ) : (
        <div class="holiday-scene stack">
          <ChaosBoard view={view} control={calm} />
          {!paused && <Guidance guidance={view.guidance} />}
          <LastRolls view={view} />
          <NextAction {...props} veiled={view.secretDice && !mayShow(GM_ONLY)} />
          <Consequences {...props} />
        </div>
      )}
      <CaseFile {...props} />
      {stage !== 'debrief' && (
        <fieldset class="holiday-links">
          <legend class="caption">Oracles for this phase</legend>
          {TWELVE[stage].map(({ id, name }) => (
            <Button key={id} look="quiet" onClick={() => host?.ask({ kind: 'oracle', id })}>
              {name}
            </Button>
          ))}
        </fieldset>
      )}
      <div class="game-tools row wrap">
        <SheetButton look="quiet" icon={Users} label="Team" disabled={paused}>
          {() => <Team {...props} />}
        </SheetButton>
        <SheetButton look="quiet" icon={Backpack} label="Friends and gadgets" disabled={paused}>
          {(close) => <CarriedOver {...props} onCalled={close} />}
        </SheetButton>
      </div>
    </>
  );
}

function NextAction(props: Props & { veiled?: boolean }) {
  const { view, play } = props;
  const [actor, setActor] = useDraft(ACTOR, undefined, v.number());
  if (view.choosing) return <GoalChoice {...props} />;
  const able = view.agents.filter((candidate) => candidate.able);
  const agent = able.find(({ id }) => id === actor) ?? able[0];
  const flawed = view.failedInvention && (
    <Button onClick={() => play('keepFlawed', {})}>Keep {view.failedInvention}, flawed</Button>
  );
  if (!agent) {
    return (
      <>
        {flawed}
        <div class="holiday-goal row">
          <p class="grow">
            {view.showdown
              ? 'Everyone has had their last action. Was it enough?'
              : 'Nobody is in the scene. Open Team to bring someone in.'}
          </p>
          <RearrangeButton {...props} />
        </div>
        <Actions>
          <EndPhase view={view} play={play} look="main" />
        </Actions>
      </>
    );
  }
  return (
    <>
      {flawed}
      <Chips
        label="Who acts"
        options={view.agents
          .filter(({ present }) => present)
          .map(({ id, name, able, rewarded }) => ({
            value: id,
            label: name,
            detail: rewarded ? '★ +2' : undefined,
            disabled: !able,
          }))}
        value={agent.id}
        onChange={setActor}
      />
      <ActionPicker view={view} play={play} agent={agent} followUp={<RearrangeButton {...props} />}>
        <EndPhase view={view} play={play} look="plain" />
      </ActionPicker>
    </>
  );
}
