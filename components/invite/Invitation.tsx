import { Copy, FileDown, Send } from 'lucide-preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { GM_ONLY } from '../../engine/model/audience';
import type { TableStatus } from '../../engine/protocol/seats';
import { Button } from '../kit/Button';
import { copyText } from '../kit/copy';
import { notify } from '../kit/Notices';
import { SheetButton } from '../kit/Sheet';
import { mayShow, Private } from '../kit/Veil';
import { destinations } from '../posting/destinations';
import { share } from '../posting/share';
import { change } from './change';
import { awaitsRelay, obstacle, pageFor } from './link';
import { GET_A_LINK, PageAddress } from './PageAddress';
import { QrCode } from './QrCode';
import { saveInvitation } from './save-page';

export const WHAT_LEAVES =
  'Only what players may see leaves your computer: encrypted, through relays that cannot read it but do learn everyone’s network address.';

/** `given` is the user's own address for the seat's page. */
export function Invitation({ table, given }: { table: TableStatus; given?: string }) {
  const page = pageFor(table.relays, given);
  const warning = obstacle(table.relays, page);
  const isAwaited = awaitsRelay(table.relays, given);
  const section = useRef<HTMLElement>(null);
  // The button that opened the table, or gave it a link, has gone and taken the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) section.current?.querySelector('button')?.focus();
  }, [isAwaited, page]);
  const replace = async () => {
    if (await change({ change: 'replace', invitation: table.invitation })) {
      notify('The old invitation no longer works. Those who have seats keep them.');
    }
  };
  if (isAwaited) return <p role="status">Calling your relay…</p>;
  return (
    <section ref={section} class="stack">
      {page ? (
        <Link name={table.name} link={`${page}#${table.invitation}`} />
      ) : (
        <div class="card stack">
          <h3>{GET_A_LINK}</h3>
          <PageAddress relays={table.relays} />
        </div>
      )}
      {warning && <p class="hint mixed">{warning}</p>}
      <p class="hint">{WHAT_LEAVES}</p>
      <div class="invitation-aside row">
        <Button look="chip" icon={FileDown} onClick={() => saveInvitation(table)}>
          Save as a file
        </Button>
        <p class="hint grow">A file opens in a browser, but iPhones need a link.</p>
      </div>
      <div class="invitation-aside row">
        <Button look="chip" aria-label="Replace the invitation" onClick={replace}>
          Replace
        </Button>
        <p class="hint grow">Unless replaced, it serves week after week.</p>
      </div>
    </section>
  );
}

function Link({ name, link }: { name: string; link: string }) {
  const id = useId();
  return (
    <div class="invitation">
      <div class="invitation-link stack">
        <label class="caption" for={id}>
          Invitation link
        </label>
        <input
          id={id}
          class={mayShow(GM_ONLY) ? 'input' : 'input input-veiled'}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button look="main" icon={Copy} onClick={() => copyText(link, 'Copied the link')}>
          Copy the link
        </Button>
        {destinations.value.length > 0 && (
          <Button icon={Send} onClick={() => share({ title: `Take a seat at ${name}`, link }, 'the invitation')}>
            Post the invitation
          </Button>
        )}
      </div>
      <div class="invitation-code stack">
        <Private what="the QR code">
          <SheetButton label="Enlarge the QR code" title="Scan to take a seat" face={<QrCode text={link} />}>
            {() => <QrCode text={link} />}
          </SheetButton>
        </Private>
      </div>
    </div>
  );
}
