import browser from 'webextension-polyfill';
import { audienceSchema } from '../../engine/model/audience';
import type { PrivateDraft } from '../../engine/model/draft';
import { isGone, isSharedIn, MASK, topicOf } from '../../engine/model/draft';
import { draftsSlot, longDraftsSlot, privateDraftsSlot } from '../../engine/save/drafts';
import { encode } from '../../engine/save/record';
import { present } from '../../engine/values';
import { DraftBook } from '../game-kit/draft-book';
import { loadedGame } from '../games/load';
import { complain } from '../kit/Notices';
import { afterTheRoll } from './draw-with-write';
import { inTurn } from './queue';
import { watch } from './storage';

/** The topic of a draft of which the popup, the side panel and the overlay each have one of their own. */
export const onThisSurface = (name: string) => topicOf(name, location.pathname.replace(/\W/g, ''));

const complainOfStorage = () => complain('The browser could not save what you are typing. Free some disk space.');

/** One campaign's drafts on one of the host's surfaces. It can be typed in before it is known which to `follow`. */
export function hostDrafts(gameId: () => string | undefined) {
  /** Until its record has been read, writing it would replace what it holds. */
  let campaign: string | undefined;
  /** It holds something that was typed before then, or that an earlier format left in the worker's record. */
  let isUnstored = false;
  /** The moments of the long drafts in storage. */
  let storedLong = '';
  const momentsOf = (drafts: readonly PrivateDraft[]) => drafts.map(({ at }) => at).join();

  function write(id: string, short: PrivateDraft[], long: PrivateDraft[]): void {
    const records = { [privateDraftsSlot(id).key]: encode(short) };
    if (momentsOf(long) !== storedLong) records[longDraftsSlot(id).key] = encode(long);
    storedLong = momentsOf(long);
    browser.storage.local.set(records).catch(complainOfStorage);
  }

  const book: DraftBook = new DraftBook({
    store(latest, long) {
      isUnstored ||= !campaign;
      const id = campaign;
      if (id) afterTheRoll(() => write(id, latest(), long()));
    },
    sharing: (topic) =>
      isSharedIn(loadedGame(gameId()), topic)
        ? { audience: book.read(onThisSurface(MASK), audienceSchema) }
        : undefined,
    share: (latest) =>
      inTurn('draft', () => {
        const { topic, value, at, sharing } = latest();
        return { campaign: present(campaign), topic, value, ...sharing, asOf: at };
      }),
  });

  function follow(id: string) {
    const own = watch(privateDraftsSlot(id), (stored) => stored.ok && book.receive(stored.value));
    const long = watch(longDraftsSlot(id), (stored) => {
      if (!stored.ok) return;
      storedLong = momentsOf(stored.value);
      book.receive(stored.value);
    });
    const workers = watch(draftsSlot(id), (stored) => {
      book.shared.value = stored.ok ? stored.value.shared : [];
      const heard = stored.ok ? stored.value.spent : [];
      book.receive(heard);
      isUnstored ||= !heard.every(isGone);
    });
    const ready = Promise.all([own.ready, long.ready, workers.ready]).then(() => {
      if (campaign) return;
      campaign = id;
      if (isUnstored) book.keep([]);
      // An earlier surface may have closed before these had their turn.
      for (const draft of book.own.peek()) book.share(draft);
    });
    return { ready, watching: [own, long, workers] };
  }
  return { book, follow };
}
