import { useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { areDefaults, DEFAULT_RELAYS, type RelayState, readRelays } from '../../engine/model/relays';
import type { TableStatus } from '../../engine/protocol/seats';
import { clamp } from '../../engine/values';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { complain, dismiss, notify } from '../kit/Notices';
import { TextField } from '../kit/TextField';
import { change, tryRelays } from './change';
import { Fold } from './Fold';
import { RelayList } from './RelayList';
import { troubleAt } from './table-status';

/** The relays that are saved, with whatever has been typed over them. */
export function useRelays(saved: readonly string[]) {
  const [typed, setTyped] = useDraft('relays', undefined, v.string());
  const text = typed ?? saved.join('\n');
  const read = readRelays(text);
  const addresses = read.ok ? read.value : [];
  return {
    text,
    addresses,
    setText: setTyped,
    isEdited: addresses.join() !== saved.join(),
    /** An invitation reaches the host through any relay that it names. */
    losesInvitation: read.ok && !addresses.some((address) => saved.includes(address)),
    async open(campaign: string, bring?: string): Promise<boolean> {
      const isOpen = await change({ change: 'open', campaign, relays: text, bring });
      if (isOpen) setTyped(undefined);
      return isOpen;
    },
  };
}

function gistOf(addresses: readonly string[], table?: TableStatus): string {
  if (!table) return areDefaults(addresses) ? `${addresses.length} public ones` : 'your own choice';
  const working = table.relays.filter(({ connected, problem }) => connected && !problem);
  return `${working.length} of ${table.relays.length} connected`;
}

/** One relay that works is enough, so a default one that fails beside it is not worth opening this for. */
export function Relays({ relays, table }: { relays: ReturnType<typeof useRelays>; table?: TableStatus }) {
  const { text, addresses, isEdited, losesInvitation } = relays;
  const [test, setTest] = useState<{ text: string; results?: RelayState[] }>();
  const shownTest = test?.text === text ? test : undefined;
  const isTesting = shownTest !== undefined && !shownTest.results;
  const outcome = useRef<HTMLDivElement>(null);
  // It comes at the foot of a long sheet.
  useEffect(() => void outcome.current?.scrollIntoView({ block: 'nearest' }), [test]);
  const runTest = async () => {
    if (isTesting) return;
    dismiss();
    const begun = { text };
    setTest(begun);
    const reply = await tryRelays(text);
    const ended = reply.ok ? { text, results: reply.value } : undefined;
    setTest((latest) => (latest === begun ? ended : latest));
    if (!reply.ok) complain(reply.error.message);
  };
  const apply = async ({ campaign }: TableStatus) => {
    if (!(await relays.open(campaign))) return;
    setTest(undefined);
    notify(losesInvitation ? 'The invitation has changed. Send it again.' : 'The table now uses these relays.');
  };
  const isChanged = !areDefaults(addresses);
  return (
    <Fold title="Relays" gist={gistOf(addresses, table)} needsLook={isChanged || Boolean(table && troubleAt(table))}>
      {table && <RelayList relays={table.relays} />}
      <TextField
        label="Relays"
        hideLabel
        rows={clamp(text.split('\n').length, 3, 8)}
        value={text}
        onInput={relays.setText}
      />
      <p class="hint">One address a line. One that works is enough.</p>
      <div class="row wrap">
        {table && isEdited && (
          <Button look="chip" onClick={() => apply(table)}>
            Use these relays
          </Button>
        )}
        <Button look="chip" aria-disabled={isTesting} onClick={runTest}>
          Test
        </Button>
        {isChanged && (
          <Button look="quiet" onClick={() => relays.setText(DEFAULT_RELAYS.join('\n'))}>
            Back to the usual ones
          </Button>
        )}
      </div>
      {shownTest && (
        <div ref={outcome}>
          {isTesting && (
            <p class="hint" role="status">
              Testing…
            </p>
          )}
          <RelayList relays={shownTest.results ?? []} />
        </div>
      )}
    </Fold>
  );
}
