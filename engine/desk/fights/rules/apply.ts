import type { Board } from '../../../model/campaign';
import { type Combatant, FIGHT_LIMITS, type Fight, labelOf, pointsOf } from '../../../model/fight';
import { Refusal } from '../../../result';
import { clamp } from '../../../values';
import { changed, folded, numeral, plural } from '../../../words';
import { isRolled, type Roller, splitAmount } from './amount';
import type { Change } from './change';
import { bringIntoSight } from './joining';
import { type StepReport, turnWords } from './news';
import { remove, reorder, setInitiative } from './order';
import { setParty } from './party';
import { conditionsOf, roundOf } from './turns';

export function runningFight({ fight }: Board): Fight {
  if (!fight) throw new Refusal('no-fight', 'No fight is running. Start one with /fight and who is in it.');
  return fight;
}

export function requireRow(board: Board, id: string | undefined): Combatant {
  const one = runningFight(board).order.find((candidate) => candidate.id === id);
  if (!one) throw new Refusal('unknown-combatant', 'That combatant has left the fight.');
  return one;
}

function changePoints(one: Combatant, kind: 'damage' | 'heal' | 'points', amount: number): string {
  if (kind === 'points' && amount > (one.max ?? 0)) one.max = amount;
  const damage = { damage: one.damage + amount, heal: one.damage - amount, points: (one.max ?? 0) - amount }[kind];
  one.damage = clamp(damage, 0, one.max ?? FIGHT_LIMITS.points);
  if (kind === 'points') one.felled = amount === 0;
  else if (kind === 'heal' && amount > 0) one.felled = undefined;
  return `${{ damage: '−', heal: '+', points: '= ' }[kind]}${numeral(amount)}`;
}

function setCondition(fight: Fight, one: Combatant, change: Change & { kind: 'condition' | 'cure' }): string {
  const { name } = change;
  const secret = change.secret || undefined;
  // A secret condition and an open one of the same name are two, so that neither betrays the other.
  const others = conditionsOf(fight, one).filter((had) => folded(had.name) !== folded(name) || had.secret !== secret);
  one.conditions = others.map(({ left: _, ...condition }) => condition);
  if (change.kind === 'cure') return `no longer ${name}`;
  if (others.filter((had) => had.secret === secret).length >= FIGHT_LIMITS.conditions) {
    throw new Refusal('too-many-conditions', `${FIGHT_LIMITS.conditions} conditions are the most. End one first.`);
  }
  one.conditions.push({ name, secret, until: change.rounds && roundOf(fight, one) + change.rounds - 1 });
  return change.rounds ? `${name} for ${plural(change.rounds, 'round')}` : name;
}

function apply(fight: Fight, one: Combatant, change: Exclude<Change, { kind: 'party' }>, roll: Roller): StepReport {
  const [name, points, place] = [labelOf(one), pointsOf(one), fight.order.indexOf(one)];
  const withPoints = (title: string) => ({ title, changes: [changed('hp', points || '0', pointsOf(one) || '0')] });
  switch (change.kind) {
    case 'damage':
    case 'heal':
    case 'points': {
      const { bare, words } = splitAmount(change.amount);
      const { total, dice } = roll(bare, name);
      const how = changePoints(one, change.kind, Math.max(0, Math.floor(total)));
      const { title, changes } = withPoints(`${name} ${how}${words}`);
      return { title, dice, changes: [title, ...changes] };
    }
    case 'max':
      Object.assign(one, { max: change.max, damage: Math.min(one.damage, change.max) });
      return withPoints(`${name}: ${plural(change.max, 'hit point')}`);
    case 'initiative': {
      const { total, dice } = roll(change.amount, `${name}, initiative`, one);
      if (isRolled(change.amount)) one.rolls = change.amount;
      reorder(fight, () => setInitiative(fight, one, total));
      const title = `${name}: initiative ${numeral(total)}`;
      return { title, dice, changes: [title] };
    }
    case 'condition':
    case 'cure':
      return { title: `${name}: ${setCondition(fight, one, change)}` };
    case 'down':
      one.felled = true;
      return { title: `${name} is down` };
    case 'up':
      Object.assign(one, {
        felled: undefined,
        damage: Math.min(one.damage, (one.max ?? Number.POSITIVE_INFINITY) - 1),
      });
      return { title: `${name} is up again` };
    case 'hide':
      one.hidden = true;
      return { title: `${name} is hidden` };
    case 'reveal':
      if (one.hidden) bringIntoSight(fight, [one]);
      return { title: `${name} is revealed`, changes: labelOf(one) === name ? undefined : [`It was ${name}`] };
    case 'earlier':
    case 'later': {
      const to = clamp(place + (change.kind === 'later' ? 1 : -1), 0, fight.order.length - 1);
      if (to !== place) reorder(fight, () => fight.order.splice(to, 0, ...fight.order.splice(place, 1)));
      return { title: `${name} goes ${change.kind}` };
    }
    case 'turn':
      fight.turn = one.id;
      return { title: turnWords(name, fight.round) };
    case 'remove':
      remove(fight, one);
      return { title: `Out of the fight: ${name}` };
  }
}

/** `unused` is the id for a person that this makes. A rehearsal keeps nothing, and need give none. */
export function changeCombatant(
  board: Board,
  id: string | undefined,
  change: Change,
  roll: Roller,
  unused = 'unused',
): StepReport {
  const one = requireRow(board, id);
  if (change.kind !== 'party') return apply(runningFight(board), one, change, roll);
  setParty(board, one, change.party, unused);
  return { title: `${labelOf(one)} is ${change.party ? 'in' : 'not in'} the party` };
}
