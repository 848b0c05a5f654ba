import browser from 'webextension-polyfill';
import {
  OFFSCREEN_CHANNEL,
  type OffscreenJobs,
  type OffscreenReply,
  type OffscreenRequest,
} from '../../engine/protocol/offscreen';
import { newId } from '../../platform/new-id';

interface Offscreen {
  createDocument(options: { url: string; reasons: ['BLOBS']; justification: string }): Promise<void>;
  closeDocument(): Promise<void>;
}

const PATIENCE = 20_000;

let users = 0;
/** The latest opening or closing. Each waits for the one before. */
let ready: Promise<unknown> = Promise.resolve();

/** Has Chromium's offscreen page do a job on a file. The page, and so an address of its making, lasts until `use` ends. */
export async function offscreen<Job extends keyof OffscreenJobs, Value>(
  job: Job,
  file: Blob,
  use: (made: OffscreenJobs[Job]) => Promise<Value>,
): Promise<Value> {
  const pages = (browser as unknown as { offscreen: Offscreen }).offscreen;
  const close = () => pages.closeDocument().catch(() => {});
  const justification = 'Saves a backup, or scales a picture for the players.';
  // An extension may have only one offscreen page, and a worker that was stopped leaves its own behind.
  if (users++ === 0)
    ready = ready
      .then(close)
      .then(() => pages.createDocument({ url: 'offscreen.html', reasons: ['BLOBS'], justification }));
  const channel = new BroadcastChannel(OFFSCREEN_CHANNEL);
  try {
    await ready;
    const id = newId();
    const made = await new Promise((resolve) => {
      channel.onmessage = ({ data }: MessageEvent<OffscreenReply>) => data.id === id && resolve(data.value);
      channel.postMessage({ id, job, file } satisfies OffscreenRequest);
      setTimeout(resolve, PATIENCE);
    });
    if (!made) throw new Error('The browser did not take the file.');
    return await use(made as OffscreenJobs[Job]);
  } finally {
    channel.close();
    if (--users === 0) {
      ready = ready.then(close, close);
      await ready;
    }
  }
}
