import type { Game, Phased } from '../../engine/games/contract';
import { tableStatus } from '../invite/table-status';
import { hostPerson } from '../store/mirror';

/** The part that the host chose, or in a game with no GM the one that the seats have left them. */
export function hostPart(campaign: string, game: Game, state: Phased): string | undefined {
  const table = tableStatus.value;
  if (hostPerson.value !== undefined || game.hasGm || table?.campaign !== campaign) return hostPerson.value;
  const free = game.parts(state).filter(({ id }) => !table.seats.some(({ people }) => people.includes(id)));
  return free.length === 1 ? free[0]?.id : undefined;
}
