import { strToU8, zipSync } from 'fflate';
import { expect, vi } from 'vitest';

/** The bytes of a zip of `{ path: text or bytes }`, made by another library than the one that reads it. */
export const zipped = (files, options = {}) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, held]) => [path, typeof held === 'string' ? strToU8(held) : held]),
    ),
    options,
  );

export const zipOf = (files, name = 'vault.zip') => new File([zipped(files)], name);

/** The files that a browser gives for a chosen folder. */
export const chosenFolder = (name, files) =>
  Object.entries(files).map(([path, text]) =>
    Object.defineProperty(new File([text], path.split('/').at(-1)), 'webkitRelativePath', { value: `${name}/${path}` }),
  );

/** A zip in which `change` has been at the first file's two headers. It is given where the fields that they share begin. */
export function tampered(files, change, name = 'vault.zip') {
  const bytes = zipped(files);
  const view = new DataView(bytes.buffer);
  for (const flags of [6, view.getUint32(bytes.length - 6, true) + 8]) change(view, flags);
  return new File([bytes], name);
}

/** Opens the preview of these files, and waits until they are read. */
export async function choose(app, ...files) {
  await app.press('Notebook');
  await app.press('Import');
  await app.user.upload(app.reach().querySelector('input[accept]'), files);
  await vi.waitFor(() => expect(app.find('button', /^Keep \d/) ?? app.find('alert')).not.toBeNull(), 100_000);
  await vi.waitFor(() => expect(app.reach().querySelector('progress')).toBeNull(), 100_000);
  await app.settled();
}

export async function keep(app) {
  await app.press(/^Keep \d/);
  await vi.waitFor(() => expect(app.root.querySelector('dialog[open]')).toBeNull(), 100_000);
}

/** Imports with whatever the preview proposes. */
export async function bringIn(app, ...files) {
  await choose(app, ...files);
  await (app.get('button', /^Keep \d/).disabled ? app.press('Discard') : keep(app));
}
