import { offscreen } from './offscreen';

/**
 * Lends `use` a URL for the file. Chromium's worker has no `URL.createObjectURL`, and a `data:` URL stalls the browser,
 * so an offscreen page makes it.
 */
export async function withAddress<Value>(file: Blob, use: (url: string) => Promise<Value>): Promise<Value> {
  if (!import.meta.env.FIREFOX) return offscreen('address', file, use);
  const url = URL.createObjectURL(file);
  return use(url).finally(() => URL.revokeObjectURL(url));
}
