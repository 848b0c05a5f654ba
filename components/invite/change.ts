import { OPEN_TABLE } from '../../engine/protocol/open-table';
import { changeTable, type TableChange, testRelays } from '../../engine/protocol/seats';
import { request } from '../../platform/deliver';
import { complain, dismiss } from '../kit/Notices';
import { askForAccess } from '../sites/ask-for-access';

/**
 * Firefox asks once, and only straight from a click. Whatever its answer, the worker decides, and words the refusal.
 * It also makes the change `afterwards`, in case the prompt has closed the popup.
 */
async function askForConsent(afterwards?: TableChange): Promise<void> {
  if (import.meta.env.FIREFOX) await askForAccess({ purpose: OPEN_TABLE, detail: afterwards });
}

/** Shows why if it is refused. To open a table, call it straight from a click, before any `await`. */
export async function change(what: TableChange): Promise<boolean> {
  dismiss();
  if (what.change === 'open') await askForConsent(what);
  const reply = await request(changeTable, what);
  if (!reply.ok) complain(reply.error.message);
  return reply.ok;
}

/** Call it straight from a click, before any `await`. */
export async function tryRelays(relays: string) {
  await askForConsent();
  return request(testRelays, relays);
}
