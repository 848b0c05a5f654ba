import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TableStatus } from '../../engine/protocol/seats';
import { seatingSlot } from '../../engine/save/seating';
import { Button } from '../kit/Button';
import { campaignId } from '../store/mirror';
import { send } from '../store/send';
import { useStored } from '../store/storage';
import { change } from './change';
import { Invitation } from './Invitation';
import { obstacle, pageFor } from './link';
import { Opening } from './Opening';
import { PageFold } from './PageAddress';
import { Relays, useRelays } from './Relays';
import { Seats } from './Seats';
import { tableStatus, troubleAt } from './table-status';
import { listedInSheet, Waiting } from './Waiting';
import './invite.css';

/** `forSeats` is for a press on the count of those who are here, which asks about them and not about the link. */
export function Invite({ forSeats }: { forSeats?: boolean }) {
  const seating = useStored(seatingSlot);
  const table = tableStatus.value;
  const campaign = campaignId.value;
  const isHere = table !== undefined && table.campaign === campaign;
  // Decided once, so that admitting the first player moves nothing.
  const [seatsFirst] = useState(forSeats && isHere && table.seats.length > 0);
  useLayoutEffect(() => {
    listedInSheet.value = isHere;
    return () => {
      listedInSheet.value = false;
    };
  }, [isHere]);
  if (!seating || !campaign) return null;
  if (!seating.ok) {
    return (
      <>
        <p role="alert">{seating.error.message}</p>
        <Button onClick={() => send('mend', { key: seatingSlot.key })}>Start it afresh</Button>
      </>
    );
  }
  if (!isHere) return <Opening key={campaign} campaign={campaign} seating={seating.value} elsewhere={table} />;
  return <OpenTable table={table} given={seating.value.page} seatsFirst={seatsFirst} />;
}

function OpenTable({ table, given, seatsFirst }: { table: TableStatus; given?: string; seatsFirst?: boolean }) {
  const relays = useRelays(table.relays.map(({ address }) => address));
  const folds = useRef<HTMLDivElement>(null);
  const page = pageFor(table.relays, given);
  const trouble = troubleAt(table);
  const showRelays = () => {
    folds.current?.querySelector('details')?.setAttribute('open', '');
    folds.current?.querySelector('summary')?.focus({ preventScroll: true });
    folds.current?.scrollIntoView();
  };
  return (
    <>
      {trouble && (
        <div class="relay-trouble card row">
          <p class="grow" role="alert">
            {trouble.what}. <span class="hint">{trouble.why}</span>
          </p>
          <Button look="chip" class="keeps-width" onClick={showRelays}>
            Details
          </Button>
        </div>
      )}
      <Waiting table={table} />
      {seatsFirst && <Seats table={table} />}
      <Invitation table={table} given={given} />
      {!seatsFirst && <Seats table={table} />}
      <div ref={folds} class="folds">
        <Relays relays={relays} table={table} />
        {page && (
          <PageFold
            page={page}
            given={given}
            relays={table.relays}
            needsLook={Boolean(given && obstacle(table.relays, page))}
          />
        )}
      </div>
      <Button onClick={() => change({ change: 'close' })}>Close the table</Button>
    </>
  );
}
