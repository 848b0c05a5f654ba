import { offersOf } from '../../../engine/games/play';
import { playersViewOf } from '../../../engine/model/entry-view';

/** All that players can learn of a table's open campaign: their view, the situation with its odds, and the journal. */
export async function publicFace(table, game) {
  const state = (await table.head()).board.game.state;
  const seen = game.playersView(state);
  return {
    seen,
    situation: game.situation(seen),
    odds: offersOf(game, state).map(({ label, odds }) => ({ label, odds })),
    journal: (await table.entries()).map(playersViewOf).filter(Boolean),
  };
}

/** Sends a command, typing each batch of its dice from `secret` or `open`, as the batch is. */
export async function withDice(table, command, input, { secret, open }) {
  let result = await table.attempt(command, { ...input, dice: { faces: [], typed: 'all' } });
  while (result.ok && result.value.needs) {
    const { held, needs: batch } = result.value;
    const faces = Array.from({ length: batch.count }, () => (batch.secret ? secret : open)(batch.sides));
    result = await table.attempt('giveDice', { held, faces });
  }
  return result;
}

/** Undoes up to and including the last step that the players saw. */
export async function undoPublicStep(table) {
  for (;;) {
    const { undo } = (await table.head()).steps;
    if (!undo) return;
    await table.do('undo');
    if (undo.audience === 'everyone') return;
  }
}
