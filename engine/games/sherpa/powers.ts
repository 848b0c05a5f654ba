import * as v from 'valibot';
import { refuse } from '../../result';
import { present } from '../../values';
import { plural } from '../../words';
import { isSecretValue, plainValue, withSecrecyOf } from '../maybe-secret';
import { countEndedFight, randomNumber } from './actions';
import { find, giftName, gone, inSight, ownerOf, spendUse, statusOf, usesLeft } from './character';
import { sidesOf } from './contest';
import { move } from './night';
import { type Character, id, type State } from './state';
import { tellingOf } from './tell';
import { inSecret } from './unseen';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

export function minutesToReroll({ rerolledAt }: Character, now: number): number {
  return rerolledAt === undefined ? 0 : Math.max(0, Math.ceil((rerolledAt + HOUR - now) / MINUTE));
}

/** Those who have just rolled and whose Gift is a reroll, whether or not their hour is up. */
export function rerollers(state: State): Character[] {
  const last = state.lastAction && plainValue(state.lastAction);
  return (last ? sidesOf(last) : [])
    .filter(({ face }) => face !== undefined)
    .flatMap(({ who }) => find(state, who) ?? [])
    .filter((character) => character.gift.kind === 'reroll' && usesLeft(character) !== 0);
}

export const reroll = move({
  name: 'Reroll',
  during: ['playing'],
  input: v.object({ who: id }),
  by: ({ state, input }) => (isSecretValue(state.lastAction) ? [] : ownerOf(state, input.who)),
  against: ({ last, lastFaces, rerolls }: Record<string, unknown>) => [last, lastFaces, rerolls],
  offers: ({ state }) =>
    rerollers(state)
      .filter(({ rerolledAt }) => rerolledAt === undefined)
      .map(({ id: who, name }) => ({ label: `${name}: reroll`, input: { who } })),
  play({ state, input, turn: asked }) {
    const turn = isSecretValue(state.lastAction) ? inSecret(asked) : asked;
    const character = rerollers(state).find((candidate) => candidate.id === input.who);
    if (!character) return refuse('no-reroll', 'A reroll takes that Gift, and comes straight after one’s own roll.');
    const wait = minutesToReroll(character, turn.now);
    if (wait > 0) return refuse('too-soon', `${character.name} can reroll again in ${plural(wait, 'minute')}.`);
    const contest = present(plainValue(present(state.lastAction)));
    const side = present(sidesOf(contest).find(({ who }) => who === character.id));
    contest.rerolls = [...(contest.rerolls ?? []), `${character.name} rerolled a ${side.face}`];
    contest.changes.push(...spendUse(character));
    countEndedFight(state, contest, turn, -1);
    side.face = randomNumber(turn, character, 'reroll', contest.secret);
    countEndedFight(state, contest, turn);
    state.lastAction = withSecrecyOf(turn, contest);
    character.rerolledAt = turn.now;
    turn.amend();
    turn.tell(tellingOf(contest));
  },
});

export function canUsePower(character: Character): boolean {
  return statusOf(character) === 'standing' && (usesLeft(character) ?? 0) > 0;
}

export const usePower = move({
  name: 'Use a power',
  during: ['playing'],
  input: v.object({ who: id }),
  by: ({ state, input }) => ownerOf(state, input.who),
  against: ({ cards }: { cards: { id: number }[] }, { who }) => cards.find(({ id }) => id === who),
  offers: ({ state }) =>
    inSight(state)
      .filter(canUsePower)
      .map((one) => ({ label: `${one.name}: use ${giftName(one)}`, input: { who: one.id } })),
  play({ state, input, turn }) {
    const character = find(state, input.who);
    if (!character) return gone();
    if (!canUsePower(character)) return refuse('no-power', `${character.name} has no use of a power to spend now.`);
    turn.tell({ who: character.name, title: `Uses ${giftName(character)}`, changes: spendUse(character) });
  },
});

export const sleep = move({
  name: 'A night’s sleep',
  during: ['playing', 'closed'],
  input: v.object({}),
  offers: ({ state }) => (state.cast.some(({ used }) => used > 0) ? [{ label: 'A night’s sleep', input: {} }] : []),
  play({ state, turn }) {
    const tired = state.cast.filter(({ used }) => used > 0);
    for (const character of tired) character.used = 0;
    const changes = tired
      .filter(({ unseen }) => !unseen)
      .map((character) => `${character.name}: ${giftName(character)} is restored`);
    turn.tell({ title: 'A night’s sleep', outcome: 'Rested', tone: 'good', changes });
  },
});
