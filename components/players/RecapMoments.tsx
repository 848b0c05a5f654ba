import type { Moment } from '../../engine/views/moments';
import './recap-moments.css';

export function RecapMoments({ moments }: { moments: readonly Moment[] }) {
  return (
    <ul class="recap-moments">
      {moments.map(({ label, text, tone, look }, place) =>
        look === 'heading' ? (
          <li key={place} class="recap-scene display">
            {text}
          </li>
        ) : (
          <li key={place}>
            {!look && <span class="recap-label">{label}</span>} <span class={tone}>{text}</span>
          </li>
        ),
      )}
    </ul>
  );
}
