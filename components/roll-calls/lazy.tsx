import { computed } from '@preact/signals';
import { openCalls } from '../../engine/model/roll-call';
import { lazyComponent } from '../kit/lazy';
import { board } from '../store/board';
import { callDialog } from '../store/roll-calls';

const Calls = lazyComponent(async () => (await import('./Calls')).Calls);
export const CallTools = lazyComponent(async () => (await import('./Calls')).CallTools);

const isWanted = computed(() => callDialog.value !== undefined || openCalls(board.value ?? {}).length > 0);

/** Loads nothing until there is a call for a roll. */
export function OpenCalls() {
  return isWanted.value ? <Calls /> : null;
}
