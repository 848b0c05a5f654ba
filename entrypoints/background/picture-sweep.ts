import browser, { type Storage } from 'webextension-polyfill';
import { strikeAllNamed, strikeNamed } from '../../engine/save/unnamed-pictures';
import { newId } from '../../platform/new-id';
import { pictureStore, unlessAddingPictures } from '../../platform/picture-store';
import { inTurn } from './queue';

const MARK = 'sweptAt';

/**
 * Removes the pictures that nothing in storage names. It runs only as the browser or the extension starts, when no page
 * can still hold a deleted card for its Undo notice. Play goes on while it reads, so whatever is written or overwritten
 * meanwhile counts too. If a read fails, or a picture is being added as it ends, it removes nothing.
 */
export async function sweepPictures(): Promise<void> {
  const { local } = browser.storage;
  const unnamed = new Set(await pictureStore.hashes());
  if (unnamed.size === 0) return;
  const mark = newId();
  const caughtUp = Promise.withResolvers<void>();
  const hear = (changes: Record<string, Storage.StorageChange>) => {
    for (const { oldValue, newValue } of Object.values(changes)) {
      strikeNamed(unnamed, oldValue);
      strikeNamed(unnamed, newValue);
    }
    if (changes[MARK]?.newValue === mark) caughtUp.resolve();
  };
  local.onChanged.addListener(hear);
  try {
    await strikeAllNamed(unnamed, local);
    if (unnamed.size === 0) return;
    await unlessAddingPictures(async () => {
      // Writes are announced in order, so once this one has been, so has that of every command before it.
      await inTurn(() => local.set({ [MARK]: mark }));
      await caughtUp.promise;
      await pictureStore.remove([...unnamed]);
    });
  } finally {
    local.onChanged.removeListener(hear);
  }
}
