import { signal } from '@preact/signals';
import * as v from 'valibot';
import { audienceSchema } from '../../engine/model/audience';
import { CARD_KINDS } from '../../engine/model/card';
import { cardPictureSchema } from '../../engine/model/picture';
import { OPEN_CREATURE, openBestiary } from '../store/bestiary';
import { drafts } from '../store/mirror';
import { openTab } from '../store/open-tab';
import { openOnPlay } from '../store/opened';
import { hasTabs, inSheet } from './surface';

/** The draft that holds the id of the card that the Notebook has open. */
export const OPEN_CARD = 'notebook-open';
export const NEW_CARD = 'new';

/** The draft that holds what has been changed on a card and not yet saved. */
export const editTopic = (id: string) => `notebook-edit/${id}`;

const fields = v.partial(
  v.object({
    kind: v.picklist(CARD_KINDS),
    name: v.string(),
    audience: audienceSchema,
    known: v.string(),
    secret: v.string(),
    pictures: v.array(cardPictureSchema),
  }),
);

/** The fields that were changed, and what each held when it last was. */
export const cardDraftSchema = v.object({ ...fields.entries, was: v.optional(fields) });

/** The heading or the block that the link to the open card named. */
export const soughtPlace = signal<{ id?: string; place: string } | undefined>(undefined);

export function openCard(id: string | undefined, place?: string): void {
  soughtPlace.value = place ? { id, place } : undefined;
  if (!hasTabs.peek()) {
    inSheet.value = id === undefined ? undefined : { kind: 'card', id };
    return;
  }
  // The Notebook turns to it either way, so an unfinished edit is found there after a reload.
  drafts.peek().write(OPEN_CARD, id ?? '');
  drafts.peek().write(OPEN_CREATURE, undefined);
  if (openTab.peek() === 'Play' && id !== undefined && id !== NEW_CARD) openOnPlay({ kind: 'card', id });
  else openTab.value = 'Notebook';
}

/** One of the library's. */
export function openCreature(id: string): void {
  if (!hasTabs.peek()) inSheet.value = { kind: 'creature', id };
  else if (openTab.peek() === 'Play') openOnPlay({ kind: 'creature', id });
  else openBestiary(id);
}
