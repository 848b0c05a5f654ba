import browser, { type Runtime } from 'webextension-polyfill';

type Sender = Runtime.MessageSender & { documentId?: string };

/** A key of session storage that exists once a tab has the overlay. It holds the unspent token, or null. */
const tokenKey = (tabId: number | undefined) => `overlay-token:${tabId}`;
/** A key of session storage that exists for an overlay's frame that has traded its token, and so is trusted. */
const passKey = ({ tab, frameId, documentId }: Sender) => `overlay-pass:${tab?.id}:${frameId}:${documentId}`;

async function read(key: string): Promise<unknown> {
  return (await browser.storage.session.get(key))[key];
}

export function allowTokens(tabId: number): Promise<void> {
  return browser.storage.session.set({ [tokenKey(tabId)]: null });
}

/** Whether the sender is our content script, in the top frame of a tab that the overlay was put into. */
export async function wasSummoned({ tab, frameId }: Sender): Promise<boolean> {
  return frameId === 0 && (await read(tokenKey(tab?.id))) !== undefined;
}

/** Our content script asks for a one-use token each time that the overlay's frame loads, and hands it to that frame. */
export async function issueToken(sender: Sender): Promise<string | undefined> {
  if (!(await wasSummoned(sender))) return undefined;
  const token = crypto.randomUUID();
  await browser.storage.session.set({ [tokenKey(sender.tab?.id)]: token });
  return token;
}

export async function tradeToken(token: string, sender: Sender): Promise<boolean> {
  // A frame may ask twice, when the worker stopped before it had answered.
  if ((await read(tokenKey(sender.tab?.id))) !== token) return holdsPass(sender);
  await browser.storage.session.set({ [tokenKey(sender.tab?.id)]: null, [passKey(sender)]: true });
  return true;
}

export async function holdsPass(sender: Sender): Promise<boolean> {
  return (await read(passKey(sender))) === true;
}
