import { HeartCrack, Skull } from 'lucide-preact';
import { isWeakened, MAX_WELL_BEING, type Npc, WELL_BEING } from '../../../engine/games/white-iron/state';
import { range } from '../../../engine/values';
import './town.css';

type Shown = Pick<Npc, 'name' | 'wellBeing' | 'condition'>;

export function tileClass(npc: Shown): string {
  return `iron-npc ${npc.condition === 'Dead' ? 'iron-npc-dead' : isWeakened(npc) ? 'iron-npc-weak' : ''}`;
}

export function npcWords({ name, wellBeing, condition }: Shown): string {
  return condition === 'Dead' ? `${name}, dead` : `${name}, ${WELL_BEING[wellBeing]}, ${condition}`;
}

/** The face of an NPC's card, to go inside an element of `tileClass`. */
export function NpcFace({ npc }: { npc: Shown }) {
  const { name, wellBeing, condition } = npc;
  const dead = condition === 'Dead';
  const Icon = dead ? Skull : HeartCrack;
  return (
    <>
      <span class="iron-npc-name display">
        <span>{name}</span>
        {condition !== 'Well' && <Icon size="0.9em" aria-hidden />}
      </span>{' '}
      {!dead && (
        <span class="iron-pips" aria-hidden="true">
          {range(1, MAX_WELL_BEING).map((pip) => (
            <i key={pip} class={pip <= wellBeing ? 'iron-pip-on' : undefined} />
          ))}
        </span>
      )}
      {!dead && <span class="iron-npc-line">{WELL_BEING[wellBeing]}</span>}{' '}
      {condition !== 'Well' && <span class="iron-npc-line iron-npc-state">{condition}</span>}
    </>
  );
}
