import { TriangleAlert, Users } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { OPEN_TABLE } from '../../engine/protocol/open-table';
import type { TableStatus } from '../../engine/protocol/seats';
import { useStillUnderSheet } from '../kit/Sheet';
import { InviteButton } from './InviteButton';
import { MOST_IN_BAR, needsBar, summaryOf, troubleAt } from './table-status';
import { listedInSheet, Waiting } from './Waiting';
import './invite.css';

const WAKE_AFTER = 300;

/** A port closes when the worker stops, and opening the next wakes it sooner than its alarm would. */
function useWorkerAwake(): void {
  const [wakings, setWakings] = useState(0);
  useEffect(() => {
    const port = browser.runtime.connect({ name: OPEN_TABLE });
    port.onDisconnect.addListener(() => setTimeout(() => setWakings(wakings + 1), WAKE_AFTER));
    return () => port.disconnect();
  }, [wakings]);
}

/** Under a header that has the count, it shows only what else there is to say. */
export function TableBar({ table, underCount }: { table: TableStatus; underCount?: boolean }) {
  useWorkerAwake();
  const trouble = troubleAt(table);
  const hasLine = useStillUnderSheet(!underCount || needsBar(table));
  const words = (
    <span class={trouble ? 'table-trouble' : 'truncate'}>
      {summaryOf(table)} {trouble && <small>{trouble.why}</small>}
    </span>
  );
  return (
    <div class="table-bar stack">
      {hasLine && (
        <InviteButton
          forSeats
          look="quiet"
          icon={trouble ? TriangleAlert : Users}
          label={[summaryOf(table), trouble?.why].filter(Boolean).join(': ')}
          face={words}
        />
      )}
      {!listedInSheet.value && <Waiting table={table} most={MOST_IN_BAR} />}
    </div>
  );
}
