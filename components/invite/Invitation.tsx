import { Copy, FileDown, QrCode as QrIcon, Send } from 'lucide-preact';
import { useId } from 'preact/hooks';
import { GM_ONLY } from '../../engine/model/audience';
import type { TableStatus } from '../../engine/protocol/seats';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { copyText } from '../kit/copy';
import { Form } from '../kit/Form';
import { notify } from '../kit/Notices';
import { SheetButton } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { mayShow } from '../kit/Veil';
import { destinations } from '../posting/destinations';
import { share } from '../posting/share';
import { change } from './change';
import { BUILT_IN_PAGE, linkTo, obstacle, relayPage } from './link';
import { QrCode } from './QrCode';
import { saveInvitation } from './save-invitation';

export function Invitation({ table, page }: { table: TableStatus; page?: string }) {
  const id = useId();
  const link = linkTo(table, page);
  const warning = obstacle(table, link);
  const replace = async () => {
    if (await change({ change: 'replace', invitation: table.invitation })) {
      notify('The old invitation no longer works. Those who have seats keep them.');
    }
  };
  return (
    <section class="stack">
      {link ? (
        <>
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
        </>
      ) : (
        <p>Send the invitation to your players as a file, over Discord or mail. They open it in a browser.</p>
      )}
      <div class="invitation-ways">
        {link && (
          <>
            <Button look="main" icon={Copy} onClick={() => copyText(link, 'Copied the link')}>
              Copy the link
            </Button>
            <SheetButton icon={QrIcon} label="QR code">
              {() => <QrCode text={link} />}
            </SheetButton>
          </>
        )}
        <Button look={link ? 'plain' : 'main'} icon={FileDown} onClick={() => saveInvitation(table)}>
          Save as a file
        </Button>
        {link && destinations.value.length > 0 && (
          <Button icon={Send} onClick={() => share({ title: `Take a seat at ${table.name}`, link }, 'the invitation')}>
            Post the invitation
          </Button>
        )}
      </div>
      {warning && <p class="hint mixed">{warning}</p>}
      <div class="row">
        <p class="hint grow">It serves week after week. Whoever has it can ask to join, and you decide.</p>
        <Button look="chip" class="keeps-width" aria-label="Replace the invitation" onClick={replace}>
          Replace
        </Button>
      </div>
      {!relayPage(table) && <PageAddress page={page ?? BUILT_IN_PAGE} />}
    </section>
  );
}

function PageAddress({ page }: { page: string }) {
  const [address, setAddress] = useDraft('seat-page', page);
  const save = async () => (await change({ change: 'page', address })) && setAddress(undefined);
  return (
    <details class="page-address">
      <summary class="hint">{page ? 'Where the link leads' : 'Get a link and a QR code'}</summary>
      <Form class="stack" onSubmit={save}>
        <p class="hint">
          A link leads to a copy of Sidetable’s seat page on any web host that you trust. Some phones cannot open a
          file.
        </p>
        <TextField label="Page address" placeholder="https://" value={address} onInput={setAddress} />
        <Button type="submit">Use this address</Button>
      </Form>
    </details>
  );
}
