import { canonicalJson, checksum } from '../values';
import type { PublicRules } from './contract';

/** A game as the one who acts sees it. Only the host has the state. */
interface SeenGame {
  view: unknown;
  state?: unknown;
}

/** Stands for what a move is made against. The screen and the worker each work it out, and they must agree. */
export function basisOf(
  game: PublicRules,
  { move, input }: { move: string; input: unknown },
  { view, state }: SeenGame,
): string {
  const against = game.moves[move]?.against;
  return checksum(canonicalJson(against ? [against(view as never, input)] : (state ?? view)));
}
