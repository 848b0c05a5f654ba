import browser from 'webextension-polyfill';
import { FILE_ADDRESS_CHANNEL } from '../../engine/protocol/file-address';

interface Offscreen {
  createDocument(options: { url: string; reasons: ['BLOBS']; justification: string }): Promise<void>;
  closeDocument(): Promise<void>;
}

/**
 * Lends `use` a URL for the file. Chromium's worker has no `URL.createObjectURL`, and a `data:` URL stalls the browser,
 * so an offscreen page makes it.
 */
export async function withAddress<Value>(file: Blob, use: (url: string) => Promise<Value>): Promise<Value> {
  if (import.meta.env.FIREFOX) {
    const url = URL.createObjectURL(file);
    return use(url).finally(() => URL.revokeObjectURL(url));
  }
  const { offscreen } = browser as unknown as { offscreen: Offscreen };
  // An extension may have only one offscreen page, and a worker that was stopped leaves its own behind.
  const close = () => offscreen.closeDocument().catch(() => {});
  await close();
  await offscreen.createDocument({ url: 'file-address.html', reasons: ['BLOBS'], justification: 'Saves a backup.' });
  const channel = new BroadcastChannel(FILE_ADDRESS_CHANNEL);
  try {
    const url = await new Promise<string>((resolve, reject) => {
      channel.onmessage = ({ data }) => resolve(data);
      channel.postMessage(file);
      setTimeout(() => reject(new Error('The browser did not take the file.')), 20_000);
    });
    return await use(url);
  } finally {
    channel.close();
    await close();
  }
}
