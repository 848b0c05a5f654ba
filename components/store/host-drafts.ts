import { signal } from '@preact/signals';
import browser from 'webextension-polyfill';
import { audienceSchema } from '../../engine/model/audience';
import type { PrivateDraft } from '../../engine/model/draft';
import { isGone, isSharedIn, topicOf } from '../../engine/model/draft';
import type { PastLine } from '../../engine/model/line';
import { draftsSlot, privateDraftsSlot } from '../../engine/save/drafts';
import { encode } from '../../engine/save/record';
import { present } from '../../engine/values';
import { DraftBook } from '../game-kit/draft-book';
import { loadedGame } from '../games/load';
import { inTurn } from './queue';
import { watch } from './storage';

/** Tells the popup's drafts from the side panel's and the overlay's, where each has one of its own. */
export const SURFACE = location.pathname.replace(/\W/g, '');

/** The draft that holds this surface's choice of audience for its next entry. */
export const MASK = topicOf('mask', SURFACE);

/** One campaign's drafts on one of the host's surfaces. It can be typed in before that campaign is known. */
export class HostDrafts {
  readonly past = signal<PastLine[]>([]);
  readonly book: DraftBook = new DraftBook({
    store: (drafts) => {
      // Until the record has been read, writing it would replace what it holds.
      if (this.campaign)
        browser.storage.local.set({ [privateDraftsSlot(this.campaign).key]: encode(drafts) }).catch(() => {});
    },
    isShared: (topic) => isSharedIn(loadedGame(this.gameId()), topic),
    share: (latest) =>
      inTurn('draft', () => {
        const { topic, value, at, audience } = latest();
        return { campaign: present(this.campaign), topic, value, audience, asOf: at };
      }),
    audience: () => this.book.read(MASK, audienceSchema),
  });
  private campaign?: string;

  constructor(private readonly gameId: () => string | undefined) {}

  follow(campaign: string) {
    const { book } = this;
    let typed: PrivateDraft[] = [];
    let lifted: PrivateDraft[] = [];
    const own = watch(privateDraftsSlot(campaign), (stored) => {
      typed = stored.ok ? stored.value : [];
      book.receive(typed);
    });
    const workers = watch(draftsSlot(campaign), (stored) => {
      if (!stored.ok) return;
      lifted = stored.value.private.filter((draft) => !isGone(draft));
      book.receive(stored.value.private.filter(isGone), stored.value.shared);
      this.past.value = stored.value.past;
    });
    const ready = Promise.all([own.ready, workers.ready]).then(() => {
      if (this.campaign) return;
      this.campaign = campaign;
      // An earlier format's private drafts lie in the worker's record until a page has taken them over.
      if (typed.length === 0) book.receive(lifted);
      if (book.stamped().some((draft) => !isGone(draft) && !typed.some(({ at }) => at === draft.at))) book.store();
      book.shareUnsent();
    });
    return {
      ready,
      stop() {
        own.stop();
        workers.stop();
      },
    };
  }
}
