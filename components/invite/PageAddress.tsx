import { FileDown } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { isNearby, readPageAddress } from '../../engine/model/page-address';
import { areDefaults, hostOf, type RelayState } from '../../engine/model/relays';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { TextField } from '../kit/TextField';
import { change } from './change';
import { Fold } from './Fold';
import { BUILT_IN_PAGE } from './link';
import { savePage } from './save-page';

export const GET_A_LINK = 'Get a link and a QR code';

/** A relay of the user's own behind a public name says the same as a stranger's could, so they must vouch for it. */
function claimOf(relays: readonly RelayState[]): string | undefined {
  if (areDefaults(relays.map(({ address }) => address))) return undefined;
  const [first] = relays;
  return first?.servesPage && !isNearby(first.address)
    ? `${hostOf(first)} says that it serves the page. Whoever serves it can read the table, so give that address here only if the relay is yours.`
    : undefined;
}

interface PageProps {
  /** The user's own address for the seat's page. */
  given?: string;
  relays?: readonly RelayState[];
}

/** `page` is where the link leads, if that is known. */
export function PageFold({ page, needsLook, ...form }: PageProps & { page?: string; needsLook: boolean }) {
  return (
    <Fold
      title={page || BUILT_IN_PAGE ? 'Where the link leads' : GET_A_LINK}
      gist={page && hostOf({ address: page })}
      needsLook={needsLook}
    >
      <PageAddress {...form} />
    </Fold>
  );
}

/** How to put the seat's page on the web, and a field for its address. */
export function PageAddress({ given = '', relays = [] }: PageProps) {
  const [address, setAddress] = useDraft('seat-page', given);
  const [problem, setProblem] = useState<string>();
  const type = (text: string | undefined) => {
    setAddress(text);
    setProblem(undefined);
  };
  const keep = async (text: string) => (await change({ change: 'page', address: text })) && type(undefined);
  const submit = async () => {
    const read = readPageAddress(address);
    if (!read.ok) setProblem(read.error.message);
    else if (!read.value && !given) setProblem('Upload the page first, and give the address that it gets.');
    else await keep(read.value);
  };
  const claim = !given && claimOf(relays);
  return (
    <Form class="stack" onSubmit={submit}>
      <Button icon={FileDown} onClick={savePage}>
        Save the page to upload
      </Button>
      <ol class="upload-steps">
        <li>Save it. It holds nothing of your campaign.</li>
        <li>Upload it to a web host that you trust, such as GitHub Pages, Netlify or Neocities.</li>
        <li>Paste its address here, just this once.</li>
      </ol>
      {claim && <p class="hint mixed">{claim}</p>}
      <TextField
        label="Page address"
        placeholder={BUILT_IN_PAGE || 'https://example.org/seat/'}
        value={address}
        secret={address.includes('#')}
        problem={problem}
        onInput={type}
      />
      <div class="row wrap">
        <Button look="chip" type="submit">
          Use this address
        </Button>
        {given && (
          <Button look="quiet" onClick={() => keep('')}>
            {BUILT_IN_PAGE ? 'Back to the built-in address' : 'Forget this address'}
          </Button>
        )}
      </div>
    </Form>
  );
}
