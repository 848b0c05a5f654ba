import { listed } from '../../engine/words';
import type { Body } from '../../seats/wire/messages';

/** Nothing where there is nobody to play. */
export function playedNames({ projection, lobby, company }: Body, seat: string): string | undefined {
  const plays = company.find(({ id }) => id === seat)?.plays ?? [];
  if (plays.length > 0) return listed(plays.map(({ name }) => name));
  return projection.game || lobby.free.length > 0 || company.some((other) => other.plays.length > 0)
    ? 'Watching'
    : undefined;
}

export function Company({ table }: { table: Body }) {
  return (
    <ul class="stack">
      {table.company.map(({ id, name, here }) => (
        <li key={id} class="card row">
          <span class="grow">
            <strong>{name}</strong> <span class="hint">{playedNames(table, id)}</span>
          </span>
          <span class={here ? 'good' : 'hint'}>{here ? 'Here' : 'Away'}</span>
        </li>
      ))}
    </ul>
  );
}
