import { present, range } from '../../values';
import { isSecretValue, plainValue } from '../maybe-secret';
import type { Moment } from '../turn';
import { untitledAdventure } from './adventure';
import { type Card, cardOf, type Figure, figureOf } from './card';
import { isHurt } from './care';
import { asCounted, find, inSight, nextFreeId, purseOf } from './character';
import { preview, sidesOf } from './contest';
import { deathRollOf } from './death';
import { refillIsDue } from './night';
import { canUsePower, minutesToReroll, rerollers } from './powers';
import { questionsOf } from './questions';
import { tokensToSucceed } from './roll';
import { soakable, softenings } from './soak';
import type { Action, State } from './state';
import { verdictOf } from './tell';
import { foreseen } from './wounds';

/** The GM's screen may be shared, so not even it shows a GM-only roll outside the veiled entry. */
function openAction({ lastAction }: State) {
  return lastAction && !isSecretValue(lastAction) ? plainValue(lastAction) : undefined;
}

/** What the table was told of the last action. */
function lastResult(state: State) {
  const last = openAction(state);
  if (!last) return undefined;
  const { actor, opponent, target, fight, secret } = last;
  const { result, margin, decisive } = verdictOf(last);
  const loser = { win: opponent?.who ?? target?.id, loss: opponent && actor.who, tie: undefined }[result];
  return {
    name: actor.name,
    other: opponent?.name,
    result,
    margin: secret || actor.face === undefined ? undefined : margin,
    struck: fight && !find(state, loser)?.dead ? find(state, loser)?.id : undefined,
    endsFight: fight && decisive,
  };
}

/** The numbers that have just come up, where all may see them. */
function lastFaces(state: State): { who: number; face: number }[] {
  const { lastDeathRoll } = state;
  if (lastDeathRoll && !isSecretValue(lastDeathRoll)) return [present(plainValue(lastDeathRoll))];
  const last = openAction(state);
  return last && !last.secret ? sidesOf(last).flatMap(({ who, face }) => (face ? { who, face } : [])) : [];
}

export function playersView(state: State) {
  const { phase, options } = state;
  const dying = phase.name === 'deathRoll' ? find(state, phase.who) : undefined;
  const counted = asCounted(state);
  const freshWounds = softenings(soakable(counted).filter(({ victim }) => !victim.unseen));
  return {
    title: state.title,
    stage: phase.name,
    closing: phase.name === 'closed' ? phase.closing : undefined,
    options,
    shared: state.shared,
    gmLuck: counted.gm.luck,
    cards: inSight(state).map((one): Card | Figure => (one.npc ? figureOf(one) : cardOf(one, options))),
    questions: questionsOf(state),
    last: lastResult(state),
    lastFaces: lastFaces(state),
    rerolls: rerollers(state).flatMap(({ id, name, npc, rerolledAt }) =>
      npc || rerolledAt !== undefined ? [] : { id, name },
    ),
    dying: dying && {
      id: dying.id,
      name: dying.name,
      // An NPC's chances would give its level away.
      rolls: dying.npc ? [] : deathRolls(state, dying.id),
    },
    freshWounds,
    freshWound: freshWounds.at(-1),
    pastAdventures: state.pastAdventures,
  };
}
export type PublicView = ReturnType<typeof playersView>;

function deathRolls(state: State, who: number) {
  const dying = present(find(state, who));
  const most = Math.min(purseOf(state, dying).luck, tokensToSucceed(dying.levels.Health));
  return range(0, most).map((luck) => deathRollOf(state, dying, luck));
}

export function partyIn({ cards }: { cards: (Card | Figure)[] }): Card[] {
  return cards.filter((card): card is Card => !card.npc);
}

export function view(state: State, moment: Moment) {
  const view = playersView(state);
  return {
    ...view,
    /** For whatever a shared screen shows without a veil. */
    seen: view,
    gmLuck: state.gm.luck,
    /** The id of the next NPC to be brought on. */
    nextId: nextFreeId(state),
    cards: state.cast.map((character) => ({
      ...cardOf(character, state.options),
      unseen: character.unseen,
      fightsEnded: character.fightsEnded ?? 0,
      /** What the players know of an NPC, if anything. */
      figure: character.npc && !character.unseen ? figureOf(character) : undefined,
      tokens: purseOf(state, character).luck,
      canUsePower: canUsePower(character),
      hurt: isHurt(character),
      rerollWait: minutesToReroll(character, moment.now),
    })),
    dying: view.dying && { ...view.dying, rolls: deathRolls(state, view.dying.id) },
    freshWounds: softenings(soakable(state)),
    calls: state.calls,
    refillDue: refillIsDue(state, moment),
    struck: view.last?.struck,
    lastNumbers: view.lastFaces.map(({ face }) => face),
    rerolls: rerollers(state)
      .filter((one) => minutesToReroll(one, moment.now) === 0)
      .map((one) => ({ id: one.id, name: one.name })),
    nextTitle: untitledAdventure(state),
    afterWound: (who: number, kind: 'damage' | 'stun', points: number) =>
      foreseen(present(find(state, who)), kind, points),
    preview: (action: Action) => preview(state, action),
  };
}
