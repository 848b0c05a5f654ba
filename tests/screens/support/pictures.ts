import { createHash } from 'node:crypto';
import { imageDimensionsFromData } from 'image-dimensions';
import { pngOf } from '../../engine/support/png';

/** A real PNG. Another `seed` gives another picture. */
export function pictureFile(name = 'map.png', { width = 8, height = 6, seed = name } = {}) {
  const colour = [...createHash('sha256').update(seed).digest().subarray(0, 3), 255];
  return new File([pngOf(width, height, () => colour)], name, { type: 'image/png' });
}

/** Web Locks, which are granted in the order in which they were asked for. */
export function fakeLocks() {
  const queues = {};
  return {
    async request(name, ...rest) {
      const job = rest.pop();
      const { mode = 'exclusive', ifAvailable } = rest[0] ?? {};
      queues[name] ??= new Set();
      const ahead = [...queues[name]].filter((other) => mode === 'exclusive' || other.mode === 'exclusive');
      if (ifAvailable && ahead.length > 0) return job(null);
      const lock = {
        name,
        mode,
        done: Promise.all(ahead.map(({ done }) => done.catch(() => {}))).then(() => job(lock)),
      };
      queues[name].add(lock);
      return lock.done.finally(() => queues[name].delete(lock));
    },
  };
}

/** The codecs read a header and draw nothing. What they write is a WebP's header, and a digest of what was drawn. */
async function createImageBitmap(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const size = imageDimensionsFromData(bytes);
  if (!size) throw new DOMException('The source image could not be decoded.', 'InvalidStateError');
  return { ...size, digest: createHash('sha256').update(bytes).digest(), close() {} };
}

class OffscreenCanvas {
  constructor(width, height) {
    Object.assign(this, { width, height });
  }
  getContext() {
    return { getImageData: () => ({ data: this.digest }), drawImage: ({ digest }) => Object.assign(this, { digest }) };
  }
  async convertToBlob({ type }) {
    const header = Buffer.from(`RIFF....WEBPVP8L..../....`);
    header.writeUInt32LE(header.length + this.digest.length - 8, 4);
    header.writeUInt32LE(this.digest.length + 5, 16);
    header.writeUInt32LE(this.width - 1 + (this.height - 1) * 2 ** 14, 21);
    return new Blob([header, this.digest], { type });
  }
}

/** What pictures need of a browser, fresh for each test. None of it waits on a thread, so `settled` sees it through. */
export function standInForPictures() {
  const listening = new Set();
  class BroadcastChannel {
    constructor(name) {
      listening.add(Object.assign(this, { name }));
    }
    postMessage(data) {
      for (const other of listening) if (other !== this && other.name === this.name) other.onmessage?.({ data });
    }
    close() {
      listening.delete(this);
    }
  }
  Object.assign(globalThis, { createImageBitmap, OffscreenCanvas, BroadcastChannel });
  Object.defineProperties(navigator, {
    locks: { value: fakeLocks(), configurable: true },
    storage: { value: { persist: async () => true }, configurable: true },
  });
  crypto.subtle.digest = async (name, bytes) =>
    Uint8Array.from(createHash(name.replace('-', '')).update(new Uint8Array(bytes)).digest()).buffer;
}
