import { canonicalJson } from '../values';
import type { Game } from './contract';

/** A game as the one who acts sees it. Only the host has the state. */
interface SeenGame {
  view: unknown;
  state?: unknown;
}

/** Stands for what a move is made against. The screen and the worker each work it out, and they must agree. */
export function basisOf(
  game: Game,
  { move, input }: { move: string; input: unknown },
  { view, state }: SeenGame,
): string {
  const against = game.moves[move]?.against;
  return fingerprint(canonicalJson(against ? [against(view as never, input)] : (state ?? view)));
}

/** FNV-1a. It tells one moment of a game from another, and guards nothing. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
