import { ok, type Result, refuse } from '../../result';
import { present } from '../../values';
import type { Turn } from '../turn';
import { hasSecondLevel } from './budget';
import { find, gone, levelOf, type Skill, shortOfLuck, skillsOf, spendLuck, spendUse, statusOf } from './character';
import { needsNoRoll, oddsOf, scoreOf, tokensToSucceed } from './roll';
import type { Action, Character, Contender, Contest, Side, State } from './state';

/** Ruling: with no dice to draw it, a drawn level is its middle value, rounded up. */
export const DICELESS_DRAW = 5;

export function readCard(
  { name, penalty }: Pick<Character, 'name' | 'penalty'>,
  { label, level, fixed }: Skill,
  side: Side,
): Contender {
  const { who, using, modifier, luck, hindered } = side;
  const drawn = level === undefined;
  return { who, using, modifier, luck, hindered, name, skill: label, level, drawn, penalty: fixed ? 0 : penalty };
}

function contender(state: State, side: Side): Result<Contender> {
  const character = find(state, side.who);
  if (!character) return gone();
  const { name } = character;
  const status = statusOf(character);
  if (status !== 'standing') return refuse('out-of-action', `${name} is ${status}, and cannot act.`);
  const skill = skillsOf(character, state.options).find(({ key }) => key === side.using);
  if (!skill) return refuse('no-skill', `${name} cannot roll that now.`);
  return ok(readCard(character, skill, side));
}

export function sidesOf({ actor, opponent }: Contest): Contender[] {
  return opponent ? [actor, opponent] : [actor];
}

/** Who pays for each token of an action: a side for its own luck, and a player for hindering an NPC. */
function bills(state: State, { actor, opponent, target }: Contest): [Character, number][] {
  const first = present(find(state, actor.who));
  const other = find(state, opponent?.who ?? target?.id);
  const ours = actor.luck + (opponent?.hindered ?? 0);
  const theirs = (opponent?.luck ?? 0) + actor.hindered;
  if (!other) return [[first, ours]];
  if (first.npc && other.npc) return [[first, ours + theirs]];
  return [
    [first, ours],
    [other, theirs],
  ];
}

/** Reads the cards for an action, or says why it cannot be taken. */
export function prepare(state: State, action: Action): Result<Contest> {
  const actor = contender(state, action.actor);
  if (!actor.ok) return actor;
  const opponent = action.opponent && contender(state, action.opponent);
  if (opponent && !opponent.ok) return opponent;
  const otherId = action.opponent?.who ?? action.target;
  const [first, other] = [find(state, action.actor.who), find(state, otherId)];
  if (otherId !== undefined && !other) return gone();
  if (other === first) return refuse('self', 'An action is against someone else.');
  const mayHinder = (npc?: Character, player?: Character) => npc?.npc && player && !player.npc;
  if ((action.actor.hindered && !mayHinder(first, other)) || (action.opponent?.hindered && !mayHinder(other, first))) {
    return refuse('not-an-npc', 'Luck takes points only off an NPC who acts against the player who spends it.');
  }
  const contest: Contest = {
    actor: actor.value,
    opponent: opponent?.value,
    target: other && !opponent ? { id: other.id, name: other.name } : undefined,
    fight: action.fight,
    secret: action.secret,
    changes: [],
  };
  const refusals = bills(state, contest).map(([payer, tokens]) => shortOfLuck(state, payer, tokens));
  return refusals.find(Boolean) ?? ok(contest);
}

export function payFor(state: State, contest: Contest, turn: Turn): void {
  const gifted = sidesOf(contest).filter(({ using }) => using === 'gift');
  contest.changes = [
    ...bills(state, contest).flatMap(([payer, tokens]) => spendLuck(state, payer, tokens, turn)),
    ...gifted.flatMap(({ who }) => spendUse(present(find(state, who)))),
  ];
}

/** With a secret modifier the dice are always rolled, since a skipped roll would give it away. */
export function skipsRoll({ actor, opponent, secret }: Contest): boolean {
  return !secret && !opponent && actor.level !== undefined && needsNoRoll(scoreOf(actor, actor.level));
}

/** The tokens that buy a success outright. */
export function priceOf(actor: Contender): number {
  return tokensToSucceed(scoreOf({ ...actor, luck: 0 }, actor.level ?? DICELESS_DRAW));
}

function combatWarnings(state: State, contest: Contest): string[] {
  if (!contest.fight) return [];
  return sidesOf(contest).flatMap(({ who, using, level, name, skill }) => {
    const character = present(find(state, who));
    const second = hasSecondLevel(character, state.options) ? character.secondLevel : 0;
    const most = Math.max(levelOf(character, 'Profession'), second);
    if (using === 'gift' || (level ?? 0) <= most) return [];
    return [`${name}’s ${skill} is above Profession ${most}. In a fight, only a Gift should be.`];
  });
}

/** What the GM's screen shows before the roll. */
export function preview(state: State, action: Action) {
  const prepared = prepare(state, action);
  if (!prepared.ok) return prepared;
  const contest = prepared.value;
  const { actor } = contest;
  return ok({
    contest,
    odds: oddsOf(contest),
    skipsRoll: skipsRoll(contest),
    price: priceOf(actor),
    warnings: combatWarnings(state, contest),
  });
}
