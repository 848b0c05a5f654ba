import { hostOf, type RelayState, type RelayTrial } from '../../engine/model/relays';

function words({ problem, connected, fit, milliseconds }: RelayState & Partial<RelayTrial>): string {
  if (fit !== undefined)
    return fit ? `is fit for play: there and back in ${milliseconds} ms` : `is not fit for play: it ${problem}`;
  if (problem) return problem;
  return connected ? 'is connected' : 'is being called…';
}

export function RelayList({ relays }: { relays: readonly RelayState[] }) {
  return (
    <ul aria-live="polite">
      {relays.map((relay) => (
        <li key={relay.address} class={`hint ${relay.problem ? 'bad' : ''}`}>
          <strong>{hostOf(relay)}</strong> {words(relay)}
        </li>
      ))}
    </ul>
  );
}
