import { lazyComponent } from '../kit/lazy';

export const CreatureView = lazyComponent(async () => (await import('./CreatureView')).CreatureView);
