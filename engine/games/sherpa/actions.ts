import * as v from 'valibot';
import { type Failure, refuse } from '../../result';
import { present } from '../../values';
import { percent, plural } from '../../words';
import type { Offer } from '../contract';
import { withSecrecyOf } from '../maybe-secret';
import type { Turn } from '../turn';
import { find, gone, inSight, purseOf, skillsOf, statusOf } from './character';
import { DICELESS_DRAW, payFor, prepare, priceOf, readCard, sidesOf, skipsRoll } from './contest';
import { move } from './night';
import { chanceAlone, drawnLevel, SIDES } from './roll';
import {
  type Action,
  actionSchema,
  type Character,
  type Contender,
  type Contest,
  id,
  type SkillKey,
  type State,
} from './state';
import { tellingOf, verdictOf } from './tell';

export function plainAction(who: number, using: SkillKey): Action {
  return { actor: { who, using, modifier: 0, luck: 0, hindered: 0 }, fight: false, secret: false };
}

/** A number that the players may not see is the GM's to throw, whoever it is for. */
export function randomNumber(turn: Turn, { id, name, npc }: Character, label: string, secret = false): number {
  if (secret) return turn.die({ label: `${name}: ${label}`, sides: SIDES, secret });
  return turn.die({ label, who: name, ...(!npc && { person: String(id) }), sides: SIDES });
}

/** Counts a roll that ends a fight, or with `by` −1 takes that back. A shared screen must not show it of a secret move. */
export function countEndedFight(state: State, contest: Contest, turn: Turn, by = 1): void {
  if (turn.secret || !contest.fight || !verdictOf(contest).decisive) return;
  for (const { who } of sidesOf(contest)) {
    const fighter = present(find(state, who));
    fighter.fightsEnded = Math.max(0, (fighter.fightsEnded ?? 0) + by);
  }
}

function conclude(state: State, contest: Contest, turn: Turn): undefined {
  payFor(state, contest, turn);
  const sides = sidesOf(contest).map(({ who }) => who);
  state.calls = state.calls.filter(({ waiting }) => !waiting.some((who) => sides.includes(who)));
  state.freshWounds = [];
  countEndedFight(state, contest, turn);
  state.lastAction = withSecrecyOf(turn, contest);
  turn.tell(tellingOf(contest));
}

export function rollAction(state: State, action: Action, turn: Turn): Failure | undefined {
  if (state.options.diceless === 'only') return refuse('diceless', 'This table plays with tokens only.');
  const prepared = prepare(state, action);
  if (!prepared.ok) return prepared;
  const contest = prepared.value;
  for (const side of sidesOf(contest)) {
    const draw = (label: string) => randomNumber(turn, present(find(state, side.who)), label, contest.secret);
    side.level ??= drawnLevel(draw(`the level of ${side.skill}`));
    if (!skipsRoll(contest)) side.face = draw(side.skill);
  }
  return conclude(state, contest, turn);
}

export function notForSale({ options }: State, { secret, opponent }: Action): Failure | undefined {
  if (options.diceless === 'off') return refuse('not-diceless', 'This table has not chosen diceless play.');
  if (secret) return refuse('secret-price', 'The price would give a secret modifier away. Roll, or tell it.');
  return opponent && refuse('opposed', 'In a diceless action, an opponent counts as a modifier.');
}

export function buyAction(state: State, action: Action, turn: Turn): Failure | undefined {
  const free = notForSale(state, action) ?? prepare(state, { ...action, actor: { ...action.actor, luck: 0 } });
  if (!free.ok) return free;
  const paid = prepare(state, { ...action, actor: { ...action.actor, luck: priceOf(free.value.actor) } });
  if (!paid.ok) return paid;
  const { actor } = paid.value;
  return conclude(
    state,
    { ...paid.value, actor: { ...actor, level: actor.level ?? DICELESS_DRAW, drawn: false } },
    turn,
  );
}

/** Each skill of each standing player, and each NPC's one level, with no modifier. */
function plainOffers(state: State, describe: (actor: Contender) => Omit<Offer, 'input'> | undefined): Offer<Action>[] {
  return inSight(state)
    .filter((character) => statusOf(character) === 'standing')
    .flatMap((character) =>
      skillsOf(character, state.options)
        .slice(0, character.npc ? 1 : undefined)
        .flatMap((skill) => {
          const input = plainAction(character.id, skill.key);
          const offer = describe(readCard(character, skill, input.actor));
          return offer ? { label: offer.label, odds: offer.odds, input } : [];
        }),
    );
}

/** The GM's call and the players' answers in one, for a host who plays both. */
export const act = move({
  name: 'Roll an action',
  during: ['playing'],
  input: actionSchema,
  offers: ({ state }) =>
    state.options.diceless === 'only'
      ? []
      : plainOffers(state, (actor) => ({
          label: `${actor.name}: ${actor.skill}`,
          odds: `Success ${percent(chanceAlone(actor))}`,
        })),
  play: ({ state, input, turn }) => rollAction(state, input, turn),
});

export const buy = move({
  name: 'Buy a success',
  during: ['playing'],
  input: actionSchema,
  offers: ({ state }) =>
    state.options.diceless === 'off'
      ? []
      : plainOffers(state, (actor) =>
          priceOf(actor) > purseOf(state, present(find(state, actor.who))).luck
            ? undefined
            : { label: `${actor.name}: buy ${actor.skill}`, odds: plural(priceOf(actor), 'token') },
        ),
  play: ({ state, input, turn }) => buyAction(state, input, turn),
});

export const RESULTS = {
  success: { outcome: 'Success', tone: 'good' },
  partial: { outcome: 'Partial success', tone: 'mixed' },
  failure: { outcome: 'Failure', tone: 'bad' },
} as const;

export const declare = move({
  name: 'Say what happens',
  during: ['playing'],
  input: v.object({ who: id, result: v.picklist(['success', 'partial', 'failure']) }),
  play({ state, input, turn }) {
    const character = find(state, input.who);
    if (!character) return gone();
    turn.tell({ who: character.name, title: 'The GM’s call', ...RESULTS[input.result] });
  },
});
