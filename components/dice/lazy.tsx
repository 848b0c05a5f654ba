import { lazyComponent } from '../kit/lazy';
import { editedRoll } from '../rolls/edited-roll';

export const LazyOdds = lazyComponent(async () => (await import('./SeriesOdds')).SeriesOdds);

const RollEditor = lazyComponent(async () => (await import('./RollEditor')).RollEditor);

export function EditedRoll() {
  const roll = editedRoll.value;
  return roll ? <RollEditor roll={roll} close={() => (editedRoll.value = undefined)} /> : null;
}
