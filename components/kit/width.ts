import { type ReadonlySignal, signal } from '@preact/signals';

/** Follows the window for as long as the page lives, so call it once, outside any component. */
export function widthIsAtLeast(pixels: number): ReadonlySignal<boolean> {
  const query = matchMedia(`(min-width: ${pixels}px)`);
  const fits = signal(query.matches);
  query.addEventListener('change', ({ matches }) => {
    fits.value = matches;
  });
  return fits;
}
