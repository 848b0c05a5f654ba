import { diceFrom } from '../dice/source';
import { basisOf } from '../games/basis';
import type { Game, Offer, Phased } from '../games/contract';
import { offersOf, playMove } from '../games/play';
import { isPublic, isSecret } from '../model/audience';
import { readState } from '../save/game-state';
import { readLegibleEntries } from '../save/journal';
import { canonicalJson } from '../values';
import type { Found, LineContext, Lines, Suggestion } from './suggestion';
import { asChosen, findByName } from './suggestion';

/** The moves that the campaign's game has on offer, by their labels. */
export const moveLines: Lines = { find: findMoves };

async function findMoves(text: string, context: LineContext): Promise<Found[]> {
  const { head, reader } = context;
  const game = await context.game();
  const read = game && readState(game, head);
  const state = read?.ok && read.value;
  if (!game || !state) return [];
  const [last] = head.board.lastMove;
  const [amendable] = last === undefined ? [] : await readLegibleEntries(reader, head, last, last + 1);
  const followsSecret = last !== undefined && !(amendable && isPublic(amendable));

  const suggest = ({ move, input, label, odds, secret }: Offer & { move: string }): Suggestion => {
    const played = { move, input };
    const narration = game.moves[move]?.prepares ? undefined : context.narration;
    const isBound = isSecret(narration?.audience) || (followsSecret && staysSecret(game, state, played));
    const audience = isBound ? 'gm' : asChosen('move', context).audience;
    // A move that waits for real dice is stale if the game moves on meanwhile.
    const basis = basisOf(game, played, { view: game.playersView(state), state });
    return {
      key: canonicalJson([move, input]),
      label,
      odds,
      sort: 'Move',
      audience,
      usesMask: true,
      tellsSecret: secret,
      command: 'move',
      input: { ...played, revision: head.revision, basis, audience, narration: narration?.text },
      usesNarration: narration !== undefined,
    };
  };
  return findByName(text, offersOf(game, state), ({ label }) => label, suggest);
}

/** Only playing a move tells whether it goes on with the last one's secret. Its dice count up, and are thrown away. */
function staysSecret(game: Game, state: Phased, offer: { move: string; input: unknown }): boolean {
  let thrown = 0;
  const played = playMove(game, state, offer, { dice: diceFrom((sides) => 1 + (thrown++ % sides)), now: 0, night: 0 });
  return played.ok && (played.value.amends || isSecret(played.value.entries[0]?.audience));
}
