import * as v from 'valibot';
import { refuse } from '../../result';
import { whole } from '../../schemas';
import { changed } from '../../words';
import { find, gone, inSight, partyOf, statusOf } from './character';
import { move } from './night';
import { type Character, id, MAX_PENALTY } from './state';
import { setPebbles } from './wounds';

const SHARES = { quarter: 1 / 4, half: 1 / 2, all: 1 };
export const SHARE_NAMES = { quarter: 'A quarter', half: 'Half', all: 'All' };
type Share = keyof typeof SHARES;

export function healingOf(health: number, share: Share): number {
  return Math.ceil(health * SHARES[share]);
}

export function isHurt({ dead, damage, stun }: Character): boolean {
  return !dead && damage + stun > 0;
}

/** Ruling: stun goes first. */
function mend(patient: Character, share: Share): string[] {
  const [status, before] = [statusOf(patient), patient.damage + patient.stun];
  const healed = Math.min(before, healingOf(patient.levels.Health, share));
  const ofStun = Math.min(patient.stun, healed);
  patient.stun -= ofStun;
  setPebbles(patient, 'damage', patient.damage - (healed - ofStun));
  const woke = statusOf(patient) === status ? [] : [`${patient.name} wakes`];
  return [changed(`${patient.name}’s wounds`, before, before - healed), ...woke];
}

export const heal = move({
  name: 'Heal',
  during: ['playing', 'closed'],
  /** With nobody named, the whole party heals. */
  input: v.object({ who: v.optional(id), share: v.picklist(['quarter', 'half', 'all']) }),
  offers: ({ state }) =>
    inSight(state)
      .filter(isHurt)
      .map(({ id: who, name }) => ({
        label: `Heal ${name} by half of Health`,
        input: { who, share: 'half' as const },
      })),
  play({ state, input: { who, share }, turn }) {
    const patients = (who === undefined ? partyOf(state) : state.cast.filter((one) => one.id === who)).filter(isHurt);
    if (patients.length === 0) return refuse('unhurt', 'There is no wound there to heal.');
    const changes = patients.flatMap((patient) => mend(patient, share));
    const title = `Healing: ${SHARE_NAMES[share].toLowerCase()} of Health`;
    turn.tell({ title, outcome: 'On the mend', tone: 'good', changes });
  },
});

export const penalise = move({
  name: 'Give a wound penalty',
  during: ['playing'],
  input: v.object({ who: id, penalty: whole(0, MAX_PENALTY, 'A penalty') }),
  play({ state, input: { who, penalty }, turn }) {
    const character = find(state, who);
    if (!character) return gone();
    const changes = [changed('Penalty', 0 - character.penalty, 0 - penalty)];
    character.penalty = penalty;
    turn.tell({ who: character.name, title: penalty > 0 ? 'Is slowed by wounds' : 'Shakes off the penalty', changes });
  },
});
