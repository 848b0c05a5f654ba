import { expect, test, vi } from 'vitest';
import { fakeBrowser } from './support/fake-browser';

const [USED, ORPHAN] = ['a', 'b'].map((letter) => letter.repeat(64));

/** Two pictures, and a worker that is about to sweep. `meanwhile` happens once it has listed the keys. */
async function sweep(before, meanwhile) {
  vi.resetModules();
  const world = fakeBrowser();
  globalThis.fakeBrowser = world;
  const { local } = (await import('webextension-polyfill')).default.storage;
  const [{ sweepPictures }, { whileAddingPictures }] = [
    await import('../../entrypoints/background/picture-sweep'),
    await import('../../platform/picture-store'),
  ];
  const pictures = world.database('pictures').set(USED, new Blob()).set(ORPHAN, new Blob());
  await local.set(before);
  const { getKeys } = local;
  local.getKeys = async () => {
    const keys = await getKeys();
    await meanwhile?.({ local, world, whileAddingPictures });
    return keys;
  };
  await sweepPictures().catch(() => {});
  return [...pictures.keys()];
}

test('it removes what nothing names', async () => {
  expect(await sweep({ step: `"${USED}"` })).toEqual([USED]);
});

test('it keeps a picture whose name moves to a new key while it reads, however late it hears of that', async () => {
  const move = async ({ local, world }) => {
    const release = world.holdNews();
    await local.set({ step: '', card: `"${USED}"` });
    void world.settled().then(release);
  };
  expect(await sweep({ step: `"${USED}"` }, move)).toEqual([USED]);
});

test('it removes nothing while a picture is being added, or if a read fails', async () => {
  const adding = Promise.withResolvers();
  expect(
    await sweep({ step: '' }, ({ whileAddingPictures }) => void whileAddingPictures(() => adding.promise)),
  ).toEqual([USED, ORPHAN]);
  adding.resolve();
  const failReads = ({ local }) => Object.assign(local, { get: () => Promise.reject(new Error('IO error')) });
  expect(await sweep({ step: '' }, failReads)).toEqual([USED, ORPHAN]);
});
