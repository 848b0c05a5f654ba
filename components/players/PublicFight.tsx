import type { ProjectedFight } from '../../engine/desk/fights/rules/projected';
import './fight-order.css';

export function PublicOrder({ order }: Pick<ProjectedFight, 'order'>) {
  return (
    <ol class="fight-order" aria-label="Turn order">
      {order.map(({ name, state, conditions, hasTurn }) => (
        <li
          key={name}
          class={`fight-row ${state === 'down' || state === 'dead' ? 'fight-down' : ''}`}
          aria-current={hasTurn}
        >
          <span class="fight-who">
            <span class="fight-name">{name}</span> <span class="fight-conditions">{conditions.join(', ')}</span>
          </span>{' '}
          {state && <span class={`fight-points ${state === 'hurt' ? 'mixed' : ''}`}>{state}</span>}
        </li>
      ))}
    </ol>
  );
}

export function PublicFight({ fight: { round, order } }: { fight: ProjectedFight }) {
  return (
    <section class="fight card" aria-label="Fight">
      <h2 class="fight-head">{round ? `Round ${round}` : 'Fight'}</h2>
      <PublicOrder order={order} />
    </section>
  );
}
