import { OFFSCREEN_CHANNEL, type OffscreenReply, type OffscreenRequest } from '../../engine/protocol/offscreen';
import { copyForSeat } from '../../platform/picture-codec';

const jobs = { address: async (file: Blob) => URL.createObjectURL(file), copyForSeat };

const channel = new BroadcastChannel(OFFSCREEN_CHANNEL);
channel.onmessage = async ({ data: { id, job, file } }: MessageEvent<OffscreenRequest>) => {
  const value = await jobs[job](file).catch(() => undefined);
  channel.postMessage({ id, value } satisfies OffscreenReply);
};
