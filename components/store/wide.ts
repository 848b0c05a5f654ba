import { signal } from '@preact/signals';

const query = matchMedia('(min-width: 1000px)');

/** Whether Play has three columns. The style sheets name the same width. */
export const isWide = signal(query.matches);
query.addEventListener('change', ({ matches }) => {
  isWide.value = matches;
});
