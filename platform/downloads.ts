import browser from 'webextension-polyfill';
import { ok, type Result, refuse } from '../engine/result';

export async function mayWatchDownloads(): Promise<boolean> {
  // Firefox gives the overlay neither of these.
  return (await browser.permissions?.contains({ permissions: ['downloads'] })) === true && 'downloads' in browser;
}

function interruption(reason = 'no reason given') {
  // Chromium answers with a code, and Firefox rejects with a sentence.
  if (/cancel/i.test(reason)) return refuse('cancelled', 'The download was cancelled.');
  if (reason === 'FILE_NO_SPACE') return refuse('no-room', 'The disk is full.');
  return refuse('not-saved', `The browser refused the download (${reason.toLowerCase().replaceAll('_', ' ')}).`);
}

const LOOK_EVERY = 100;

/** Resolves only when the file is whole on disk or never will be, since a download that has begun can still fail. */
export async function downloadAndWatch(url: string, filename: string, saveAs?: false): Promise<Result<null>> {
  try {
    const id = await browser.downloads.download({ url, filename, saveAs });
    for (;;) {
      const [item] = await browser.downloads.search({ id });
      if (item?.state === 'complete') return ok(null);
      if (item?.state !== 'in_progress') return interruption(item?.error);
      await new Promise((resume) => setTimeout(resume, LOOK_EVERY));
    }
  } catch (cause) {
    return interruption(cause instanceof Error ? cause.message : undefined);
  }
}
