import { lazyComponent } from '../kit/lazy';

export const JoinFight = lazyComponent(async () => (await import('./JoinFight')).JoinFight);
export const OpenRow = lazyComponent(async () => (await import('./OpenRow')).OpenRow);
