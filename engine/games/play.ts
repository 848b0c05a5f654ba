import type { Dice } from '../dice/source';
import { type Failure, ok, type Result, refuse, unwrap } from '../result';
import { check } from '../schemas';
import { copyOf, present } from '../values';
import type { Game, Move, Offer, Phased, Situation } from './contract';
import { correctionByEffect, showsChange, wholeCorrection } from './correction';
import { fieldName, schemaOf } from './fields';
import type { GameEntry, Moment, Turn } from './turn';

export interface Played<State> {
  state: State;
  entries: GameEntry[];
  amends: boolean;
  prepares: boolean;
}

export type Circumstances = Moment & { dice: Dice; secret?: boolean; actor?: string };

export function startGame<State extends Phased>(
  game: Game<State>,
  setup: unknown,
  circumstances: Circumstances,
): Result<Played<State>> {
  const checked = check(game.setupSchema, setup);
  if (!checked.ok) return checked;
  return takeTurn(game, 'start', circumstances, (turn) => ok(game.start(checked.value, turn)));
}

export function playMove<State extends Phased>(
  game: Game<State>,
  before: State,
  { move: key, input }: { move: string; input: unknown },
  circumstances: Circumstances,
): Result<Played<State>> {
  const move = Object.hasOwn(game.moves, key) ? game.moves[key] : undefined;
  if (!move) return refuse('unknown-move', `${game.name} has no such move.`);
  if (!isOpen(move, before)) return outOfTurn(game, before, move);
  const checked = check(move.input, input);
  if (!checked.ok) return checked;
  if (!mayMake(move, before, checked.value, circumstances.actor)) {
    return refuse('not-yours', `“${move.name}” is not yours to do now. ${situationOf(game, before).next}`);
  }
  const state = copyOf(before);
  return takeTurn(
    game,
    key,
    circumstances,
    (turn) => move.play({ state, phase: state.phase, input: checked.value, turn }) ?? ok(state),
  );
}

/** It is public only if it changes the players' view, and then says no more than that view shows. */
export function correctField<State extends Phased>(
  game: Game<State>,
  before: State,
  { field: id, value }: { field: string; value: unknown },
  circumstances: Circumstances,
): Result<Played<State>> {
  const state = copyOf(before);
  const field = game.fields(state).find((candidate) => candidate.id === id);
  if (!field) return refuse('unknown-field', 'That cannot be corrected at this point of the game.');
  const checked = check(schemaOf(field), value);
  if (!checked.ok) return checked;
  if (checked.value === field.value) return refuse('unchanged', `${fieldName(field)} is that already.`);
  const seenBefore = game.playersView(before);
  const played = unwrap(
    takeTurn(game, 'correct', circumstances, (turn) => {
      field.set(checked.value, turn);
      return ok(state);
    }),
  );

  const seenAfter = game.playersView(state);
  const whole = wholeCorrection(field, checked.value);
  if (circumstances.secret || JSON.stringify(seenAfter) === JSON.stringify(seenBefore)) {
    return ok({ ...played, entries: [whole, ...played.entries].map((entry) => ({ ...entry, audience: 'gm' })) });
  }
  const isShown = !field.secret && showsChange(seenBefore, seenAfter, field.value, checked.value);
  const told = isShown
    ? whole
    : correctionByEffect(field, checked.value, game.situation(seenBefore), game.situation(seenAfter));
  return ok({ ...played, entries: [told, ...played.entries] });
}

/** All that is on offer, or with `person` what their seat may play. */
export function offersOf<State extends Phased>(
  game: Game<State>,
  state: State,
  person?: string,
): (Offer & { move: string })[] {
  const offers: (Offer & { move: string })[] = [];
  for (const [key, move] of Object.entries(game.moves)) {
    if (!move.offers || !isOpen(move, state)) continue;
    for (const offer of move.offers({ state, phase: state.phase })) {
      if (mayMake(move, state, offer.input, person)) offers.push({ move: key, ...offer });
    }
  }
  return offers;
}

/** The people who may make this move now. */
export function makersOf<State extends Phased>(
  game: Game<State>,
  state: State,
  { move: key, input }: { move: string; input: unknown },
): string[] {
  const move = Object.hasOwn(game.moves, key) ? game.moves[key] : undefined;
  const checked = move && isOpen(move, state) ? check(move.input, input) : undefined;
  return move && checked?.ok ? namedBy(move, state, checked.value) : [];
}

export function situationOf<State extends Phased>(game: Game<State>, state: State): Situation {
  return game.situation(game.playersView(state));
}

function isOpen<State extends Phased>(move: Move<State, unknown>, state: State): boolean {
  return move.during?.includes(state.phase.name) ?? true;
}

function namedBy<State extends Phased>(move: Move<State, unknown>, state: State, input: unknown): string[] {
  return (move.by?.({ state, phase: state.phase, input }) ?? []).map(String);
}

function mayMake<State extends Phased>(move: Move<State, unknown>, state: State, input: unknown, actor?: string) {
  return actor === undefined || namedBy(move, state, input).includes(actor);
}

function outOfTurn<State extends Phased>(game: Game<State>, state: State, move: Move<State, unknown>): Failure {
  return refuse('out-of-turn', `“${move.name}” is not open now. ${situationOf(game, state).next}`);
}

function takeTurn<State extends Phased>(
  game: Game<State>,
  move: string,
  { dice, now, night, secret = false, actor }: Circumstances,
  act: (turn: Turn) => Result<State>,
): Result<Played<State>> {
  const entries: GameEntry[] = [];
  let amends = false;
  const turn: Turn = {
    move,
    now,
    night,
    secret,
    actor,
    roll: (batch) => dice.roll(batch),
    die: (batch) => present(dice.roll({ ...batch, count: 1 })[0]),
    pick(label, items, nameOf) {
      const face = items.length > 1 ? turn.die({ label, sides: items.length, options: items.map(nameOf) }) : 1;
      return present(items[face - 1]);
    },
    tell: (content) => void entries.push(content),
    amend() {
      amends = true;
    },
  };
  const acted = act(turn);
  if (!acted.ok) return acted;
  game.settle?.(acted.value, turn);
  return ok({ state: acted.value, entries, amends, prepares: game.moves[move]?.prepares === true });
}
