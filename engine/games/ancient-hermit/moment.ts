import type { State } from './state';

/** As much of the players' view as tells one moment of play from another. */
export interface BasisView {
  step: State['phase']['name'];
  hermit: { seasons: number };
  legends: readonly unknown[];
  queue: readonly { id: number }[];
}

export function seasonKey({ legends, hermit }: Pick<BasisView, 'legends' | 'hermit'>): string {
  return `${legends.length}.${hermit.seasons}`;
}

/** The step, and whom it waits for. A fact, a vote or a newcomer leaves it as it is, and so makes no move stale. */
export function momentOf(view: BasisView): string {
  const waiting = view.step === 'tie' ? view.queue : view.queue.slice(0, 1);
  return `${seasonKey(view)} ${view.step} ${waiting.map(({ id }) => id)}`;
}
