import { lazyComponent } from '../kit/lazy';
import { tableStatus } from './table-status';

const Bar = lazyComponent(async () => (await import('./TableBar')).TableBar);
const Closed = lazyComponent(async () => (await import('./ClosedWithoutConsent')).ClosedWithoutConsent);

/** With no table open, none of the seats' screens load, but for Firefox's word on why it closed. */
export function OpenTableBar({ underCount }: { underCount?: boolean }) {
  if (tableStatus.value) return <Bar table={tableStatus.value} underCount={underCount} />;
  return import.meta.env.FIREFOX ? <Closed /> : null;
}
