import { diceFrom } from '../../engine/dice/source';
import type { Game, Phased } from '../../engine/games/contract';
import { offersOf, playMove as rehearse } from '../../engine/games/play';
import { isPublic } from '../../engine/model/audience';
import { NARRATION_MASK } from '../../engine/model/draft';
import { readState } from '../../engine/save/game-state';
import { readLegibleEntries } from '../../engine/save/journal';
import { loadScreens } from '../games/load';
import { type Found, findByName, type LineContext } from '../rolls/suggestion';
import { campaign, drafts } from '../store/mirror';
import { playMove } from '../store/steps';
import { newReader } from '../store/storage';

export async function findMoves(text: string, { head }: LineContext): Promise<Found[]> {
  const game = (await loadScreens(head?.gameId))?.game;
  const read = game && head && readState(game, head);
  const state = read?.ok && read.value;
  if (!game || !head || !state) return [];
  const [last] = head.board.lastMove;
  const [amendable] = last === undefined ? [] : await readLegibleEntries(newReader(), head, last, last + 1);
  const followsSecret = last !== undefined && !(amendable && isPublic(amendable));
  return findByName(
    text,
    offersOf(game, state),
    (offer) => offer.label,
    ({ move, input, label, odds, secret }) => ({
      key: JSON.stringify([move, input]),
      label,
      odds,
      sort: 'Move',
      tellsSecret: secret,
      writes:
        drafts.peek().read(NARRATION_MASK) || (followsSecret && staysSecret(game, state, { move, input }))
          ? 'gm'
          : 'move',
      keepsMask: game.moves[move]?.prepares,
      // A move is made against the game on screen, so after a switch the line waits in its own campaign.
      run: async ({ audience, spends, typedAs }) =>
        campaign.peek()?.id === head.id && playMove(move, input, {}, { audience, spends, typedAs }),
    }),
  );
}

/** Only playing a move tells whether it goes on with the last one's secret. The dice here are thrown away. */
function staysSecret(game: Game, state: Phased, offer: { move: string; input: unknown }): boolean {
  const dice = diceFrom((sides) => 1 + Math.floor(Math.random() * sides));
  const played = rehearse(game, state, offer, { dice, now: Date.now(), night: 0 });
  return played.ok && (played.value.amends || played.value.entries[0]?.audience === 'gm');
}
