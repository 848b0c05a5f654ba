/** Between Chromium's worker and its offscreen page. Unlike the extension's messages, a channel carries files. */
export const OFFSCREEN_CHANNEL = 'offscreen';

/** What each job makes of a file. */
export interface OffscreenJobs {
  address: string;
  copyForSeat: Blob;
}

export interface OffscreenRequest {
  id: string;
  job: keyof OffscreenJobs;
  file: Blob;
}

/** It has no value if the job has failed. */
export interface OffscreenReply {
  id: string;
  value?: unknown;
}
