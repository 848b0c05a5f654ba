import { build } from 'vite';
import { expect, test } from 'vitest';
import { games } from '../../../engine/games';
import { HOSTS_RULES } from '../../../engine/games/contract';
import { withoutHostsRules } from '../../../modules/seat-page';

const partsOf = (rules, except = []) => Object.keys(rules).filter((part) => !except.includes(part));

test('the seat’s page is built with all of each game’s public rules, and none of the host’s', async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [withoutHostsRules],
    build: { write: false, minify: false, lib: { entry: 'engine/games/index.ts', formats: ['iife'], name: 'built' } },
  });
  const built = new Function(`${output[0].code}; return built.games`)();

  for (const game of games) {
    const atSeat = built.find(({ id }) => id === game.id);
    // `defineGame` wraps these two, and its wrappers stay.
    expect(partsOf(atSeat, ['playersView', 'privateView']), game.id).toEqual(partsOf(game, HOSTS_RULES.game));
    for (const [name, move] of Object.entries(game.moves)) {
      expect(partsOf(atSeat.moves[name]), `${game.id} ${name}`).toEqual(partsOf(move, HOSTS_RULES.move));
    }
  }
});
