import * as v from 'valibot';
import { pictureHashSchema } from '../engine/model/picture';
import type { WorkerRequest } from '../engine/protocol/request';
import { unwrap } from '../engine/result';
import { request } from './deliver';
import type { PictureAccess } from './picture-store';

// A browser may give a frame in someone else's page, or a private window, an IndexedDB of its own or none at all. Such a
// surface asks the worker, in messages, which carry only text.

const sentSchema = v.object({ type: v.string(), base64: v.string() });
type Sent = v.InferOutput<typeof sentSchema>;

export async function asSent(picture: Blob): Promise<Sent> {
  return { type: picture.type, base64: new Uint8Array(await picture.arrayBuffer()).toBase64() };
}

export const asPicture = ({ type, base64 }: Sent) => new Blob([Uint8Array.fromBase64(base64)], { type });

export const getPicture: WorkerRequest<string, Sent | null> = { name: 'getPicture', schema: pictureHashSchema };
export const putPicture: WorkerRequest<{ hash: string; sent: Sent }, null> = {
  name: 'putPicture',
  schema: v.object({ hash: pictureHashSchema, sent: sentSchema }),
};
export const listPictures: WorkerRequest<null, string[]> = { name: 'listPictures', schema: v.null() };
export const holdOffSweep: WorkerRequest<null, null> = { name: 'holdOffSweep', schema: v.null() };

const listeners: (() => void)[] = [];

export const picturesByWorker: PictureAccess = {
  async get(hash) {
    const sent = unwrap(await request(getPicture, hash));
    return sent ? asPicture(sent) : undefined;
  },
  async put(hash, picture) {
    unwrap(await request(putPicture, { hash, sent: await asSent(picture) }));
    for (const listener of listeners) listener();
  },
  hashes: async () => unwrap(await request(listPictures, null)),
  async whileAdding(job) {
    unwrap(await request(holdOffSweep, null));
    return job();
  },
  onStored: (listener) => listeners.push(listener),
};
