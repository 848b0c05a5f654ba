import { Swords, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { SkillKey } from '../../../engine/games/sherpa/state';
import type { Terms } from '../../../engine/games/sherpa/terms';
import { type Clash, likelyFoe } from '../../../engine/games/sherpa/terms';
import { Button, IconButton } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { Sheet } from '../../kit/Sheet';
import { Cast, isVeiled, NpcVeil, VEILED } from './Cast';
import { useChoices } from './choice';
import { Labelled } from './Labelled';
import { NewNpc, NpcButton } from './NewNpc';
import type { Member, Plan, Props } from './props';
import { SkillChips } from './SkillChips';

const CLASHES: { value: Clash; label: string; detail: string }[] = [
  { value: 'fight', label: 'Fight', detail: 'both roll' },
  { value: 'contest', label: 'Contest', detail: 'no blows' },
  { value: 'shot', label: 'Shot', detail: 'one rolls' },
];
const VERBS = { fight: 'Fights', contest: 'Against', shot: 'Shoots' };

interface SideProps {
  plan: Plan;
  onUse(card: Member, key: SkillKey): void;
  onSpend(card: Member, luck: number): void;
}

interface OppositionProps extends Pick<Props, 'play'>, SideProps {
  /** The other side's modifier and the odds, veiled when they are secret. */
  children: ComponentChildren;
}

/** The other side is set in a sheet, since a short panel has no room for two cards. */
export function Opposition({ play, children, ...side }: OppositionProps) {
  // While the sheet is open, the terms to go back to if it is put away.
  const [before, setBefore] = useState<Terms>();
  const { actor, other, others, clash, terms, change } = side.plan;
  const nameOf = (card: Member) => (isVeiled(card) ? VEILED : card.name);
  const oppose = (whom?: number | 'newest') =>
    change({
      clash: clash ?? 'fight',
      other: whom,
      modifier: terms.carried ? 0 : terms.modifier,
      theirModifier: 0,
      carried: false,
    });
  const begin = () => {
    if (!other) oppose(likelyFoe(actor, others));
    setBefore(terms);
  };
  // The clash is held to whoever is in it now, so that it does not pass to the next NPC who is named.
  const ready = () => {
    change({ other: other?.id, clash });
    setBefore(undefined);
  };
  const putAway = () => {
    change({ other: undefined, clash: undefined, carried: undefined, ...before });
    setBefore(undefined);
  };
  const otherSide = other && <OtherSide {...side} other={other} />;
  return (
    <span class={`sherpa-against row ${other ? 'sherpa-opposed' : ''}`}>
      <Button look="chip" icon={other ? undefined : Swords} aria-haspopup="dialog" onClick={begin}>
        <span class="truncate">{other && clash ? `${VERBS[clash]} ${nameOf(other)}` : 'Fight'}</span>
        {!other && <span class="unseen"> or act against someone</span>}
      </Button>
      {other && <IconButton label="Against nobody" icon={X} onClick={() => change({ clash: undefined })} />}
      {before && (
        <Sheet title={`${nameOf(actor)} against ${other ? nameOf(other) : 'whom?'}`} onClose={putAway}>
          {others.length > 0 && (
            <div class="sherpa-cast row spread">
              <Cast label="Against whom" cards={others} value={other?.id} onChange={oppose} />
              {other && !actor.npc && <NpcButton play={play} onAdded={() => oppose('newest')} />}
            </div>
          )}
          {other ? (
            <div class="stack">
              <Chips label="How" tiles options={CLASHES} value={clash} onChange={(how) => change({ clash: how })} />
              <NpcVeil card={other}>{otherSide}</NpcVeil>
              {children}
              <Button look="main" autofocus onClick={ready}>
                Ready
              </Button>
            </div>
          ) : (
            <>
              <p class="hint">Bring in an NPC{others.length > 0 && ', or pick someone above'}.</p>
              <NewNpc play={play} onAdded={() => oppose('newest')} />
            </>
          )}
        </Sheet>
      )}
    </span>
  );
}

function OtherSide({ plan, other, onUse, onSpend }: SideProps & { other: Member }) {
  const { spend } = useChoices();
  const { action, hinderer, choice } = plan;
  const { opponent } = action;
  return (
    <>
      {opponent && (
        <div class="sherpa-card">
          <span class="caption">{other.name} answers with</span>
          <SkillChips
            label={`${other.name} answers with`}
            skills={other.skills}
            value={opponent.using}
            onChange={(key) => onUse(other, key)}
          />
        </div>
      )}
      {opponent && other.tokens > 0 && (
        <Labelled
          label={other.npc ? 'Your own luck' : `${other.name}’s luck`}
          hint={`+3 each for ${other.name}`}
          max={other.tokens}
          value={opponent.luck}
          onChange={(luck) => onSpend(other, luck)}
        />
      )}
      {hinderer && hinderer.tokens > 0 && (
        <Labelled
          label={`${hinderer.name} hinders`}
          hint="−3 to the NPC for each token"
          max={hinderer.tokens - choice(hinderer).luck}
          value={choice(hinderer).hinder}
          onChange={(hinder) => spend(hinderer.id, { ...choice(hinderer), hinder })}
        />
      )}
    </>
  );
}
