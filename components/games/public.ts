import type { PublicScreens } from '../game-kit/screens';
import { lazyValue } from '../kit/lazy';

// The seat's page is one file, which holds all that it could import. So pages for players find a game here, where
// nothing leads to the host's screens.
const entries = import.meta.glob<PublicScreens>('./*/public.ts', { import: 'publicScreens' });
const loaded = new Map(Object.entries(entries).map(([path, load]) => [path.split('/')[1], lazyValue(load)]));

export const isKnownGame = (id: string) => loaded.has(id);

/** Undefined until that game's code has loaded, which redraws the reader. */
export function publicScreensOf(id: string | undefined): PublicScreens | undefined {
  return loaded.get(id)?.();
}
