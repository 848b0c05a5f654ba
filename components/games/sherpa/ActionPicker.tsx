import { useState } from 'preact/hooks';
import { RESULTS } from '../../../engine/games/sherpa/actions';
import { MAX_MODIFIER, type SkillKey } from '../../../engine/games/sherpa/state';
import { Button } from '../../kit/Button';
import { Toggle } from '../../kit/Chips';
import { Stepper } from '../../kit/Stepper';
import { Veil } from '../../kit/Veil';
import { ActionButtons } from './ActionButtons';
import { Traits } from './BusinessCard';
import { CardInHand, Unseen } from './CardInHand';
import { hasVeiledLevels, isVeiled, NpcVeil } from './Cast';
import { useChoices } from './choice';
import { Labelled } from './Labelled';
import { Modifier } from './Modifiers';
import { Odds } from './Odds';
import { Opposition } from './Opposition';
import type { Member, Plan, Props } from './props';
import { Stopwatch } from './Stopwatch';
import { readingOf } from './watch';

export function ActionPicker({ view, play, plan }: Props & { plan: Plan }) {
  // Each roll draws the veil again.
  const [rolls, setRolls] = useState(0);
  const choices = useChoices();
  const { action, actor, other, terms, change, choice, hushed } = plan;
  const { diceless, numbers } = view.options;
  const tokensOnly = diceless === 'only';
  const previewed = view.preview(action);
  const preview = previewed.ok ? previewed.value : undefined;
  const veiled = [actor, other].some(hasVeiledLevels);
  const unseen = [actor, other].find((card) => card?.unseen);
  const use = ({ id, npc }: Member, key: SkillKey) =>
    npc ? change({ using: { ...terms.using, [id]: key } }) : choices.use(id, key);
  const spend = (card: Member, luck: number) =>
    card.npc ? change({ luck: { ...terms.luck, [card.id]: luck } }) : choices.spend(card.id, { ...choice(card), luck });

  const card = (
    <CardInHand view={view} play={play} card={actor} using={action.actor.using} onUse={(key) => use(actor, key)} />
  );
  const modifier = (
    <Modifier value={terms.modifier} onChange={(value) => change({ modifier: value, carried: false })} />
  );
  const shown = preview && !veiled ? { ...preview, ...preview.contest } : undefined;
  const odds = shown && <Odds prospect={shown} tokensOnly={tokensOnly} />;
  const theirSide = (
    <>
      {action.opponent && (
        <Labelled
          label={isVeiled(other) ? 'Their modifier' : `${other?.name}’s modifier`}
          min={-MAX_MODIFIER}
          max={MAX_MODIFIER}
          value={terms.theirModifier}
          onChange={(value) => change({ theirModifier: value, carried: false })}
        />
      )}
      {shown && <Odds prospect={shown} tokensOnly={tokensOnly} inFull />}
    </>
  );
  return (
    <>
      <NpcVeil card={actor}>{card}</NpcVeil>
      {hushed ? (
        <div class="sherpa-secret stack">
          <Veil key={rolls} what="the secret modifier">
            {modifier}
            {odds}
          </Veil>
        </div>
      ) : (
        modifier
      )}
      {!tokensOnly && (
        <div class="sherpa-options row spread">
          <span class="row" title="Each token spent before the roll adds 3">
            Luck
            <Stepper
              label="Luck to spend"
              max={actor.tokens}
              value={action.actor.luck}
              onChange={(luck) => spend(actor, luck)}
            />
          </span>
          <Toggle
            checked={action.secret}
            title="The players get the outcome alone"
            onChange={(secret) => change({ secret })}
          >
            Secret
          </Toggle>
          <Opposition play={play} plan={plan} onUse={use} onSpend={spend}>
            {hushed ? <Veil what="the other side’s modifier">{theirSide}</Veil> : theirSide}
          </Opposition>
        </div>
      )}
      {unseen && <Unseen view={view} play={play} card={unseen} plan={plan} />}
      <div class="row">
        {numbers !== 'd10' && !tokensOnly && <Stopwatch reading={readingOf(numbers, view.lastNumbers[0])} />}
        {!previewed.ok && !veiled && <p class="bad grow">{previewed.error.message}</p>}
        {preview && !hushed && odds}
        {(preview || veiled) && action.secret && <p class="hint grow">The players get the outcome, and no more.</p>}
      </div>
      {shown?.warnings.map((warning) => (
        <p key={warning} class="sherpa-warning mixed">
          {warning}
        </p>
      ))}
      {!hasVeiledLevels(actor) && <Traits {...actor} />}
      <fieldset class="row wrap" aria-label="Say what happens">
        <span class="hint">Or just say:</span>
        {(['success', 'partial', 'failure'] as const).map((result) => (
          <Button key={result} look="chip" onClick={() => play('declare', { who: actor.id, result })}>
            {result === 'partial' ? 'Partial' : RESULTS[result].outcome}
          </Button>
        ))}
      </fieldset>
      <ActionButtons view={view} play={play} plan={plan} preview={preview} onDone={() => setRolls(rolls + 1)} />
    </>
  );
}
