import { readCardList } from '../../engine/desk/cards/boxes';
import { type Audience, GM_ONLY, isPublic } from '../../engine/model/audience';
import { type CardListing, cardId } from '../../engine/model/card';
import {
  type CardPicture,
  hashesOn,
  nameForPicture,
  PICTURE_LIMITS,
  TOO_MANY_PICTURES,
} from '../../engine/model/picture';
import { isOnScreens } from '../../engine/model/showing';
import { causeOf } from '../../engine/result';
import { plural, shortened } from '../../engine/words';
import { keepPicture } from '../../platform/keep-picture';
import { whileAddingPictures } from '../../platform/picture-store';
import type { DraftBook } from '../game-kit/draft-book';
import { complain, dismiss, notify } from '../kit/Notices';
import { mayShow } from '../kit/Veil';
import { campaignId, drafts, openCampaignId } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { newReader } from '../store/storage';
import { editPictures } from './edit-pictures';
import { cardDraftSchema, editTopic, NEW_CARD, openCard } from './open-card';

const FAULTS_TOLD = 3;

/** Where pictures are to go. With no `card`, each becomes one. */
interface Aim {
  card?: string;
  audience?: Audience;
  /** The missing one whose file this is. */
  replaced?: CardPicture;
}

/** The files that can be kept, and why the others cannot. */
async function keepAll(
  files: readonly File[],
  cards: readonly CardListing[],
  { audience = 'everyone', replaced }: Aim,
) {
  if (files.length > PICTURE_LIMITS.campaign) return { pictures: [], faults: [TOO_MANY_PICTURES] };
  const held = hashesOn(cards);
  if (replaced) held.delete(replaced.hash);
  const pictures = new Map<string, CardPicture>();
  const faults: string[] = [];
  for (const [place, file] of files.entries()) {
    notify(files.length > 1 ? `Adding picture ${place + 1} of ${files.length}…` : 'Adding the picture…');
    try {
      // A file's name may tell a secret to those who can read this screen.
      const hash = await keepPicture(file, mayShow(GM_ONLY) ? shortened(file.name, 60) : 'That file');
      if (!held.has(hash) && held.add(hash).size > PICTURE_LIMITS.campaign) {
        faults.unshift(`${plural(files.length - place, 'picture')} did not fit. ${TOO_MANY_PICTURES}`);
        break;
      }
      if (!pictures.has(hash)) pictures.set(hash, { hash, name: file.name.slice(-PICTURE_LIMITS.name), audience });
    } catch (thrown) {
      faults.push(causeOf(thrown));
    }
  }
  dismiss();
  return { pictures: [...pictures.values()], faults };
}

const nameFor = ({ hash }: CardPicture) => nameForPicture(Number.parseInt(hash.slice(0, 8), 16));

/** A card each, so that showing one shows no other. One that is on a card already leads to that card. */
async function makeCards(pictures: readonly CardPicture[], campaign: string): Promise<boolean> {
  const cards = await readCardList(newReader(), campaign);
  const holderOf = ({ hash }: CardPicture) => cards.find((card) => hashesOn([card]).has(hash));
  const fresh = pictures.filter((picture) => !holderOf(picture));
  let first = pictures.map(holderOf)[0]?.id;
  if (fresh.length > 0) {
    const made = fresh.map((picture) => ({ kind: 'note' as const, name: nameFor(picture), pictures: [picture] }));
    const added = await sendToCampaign('addCards', { cards: made }, campaign);
    if (!added.ok) return false;
    first = cardId(added.value.entries?.[0] ?? 0);
  }
  if (campaignId.peek() === campaign) openCard(first);
  if (fresh.length === 0) notify('That picture is on a card already.');
  else if (fresh.length > 1) notify(`${plural(fresh.length, 'picture')} are now cards in the Notebook.`);
  else if (first && !mayShow(GM_ONLY)) {
    // The card's own button is under the veil.
    const show = () => sendToCampaign('editCard', { id: first, change: { shown: true } }, campaign);
    notify('The picture is now a card.', { label: 'Show', run: show });
  }
  return true;
}

function addToDraft(book: DraftBook, id: string, pictures: readonly CardPicture[]): void {
  const draft = book.read(editTopic(id), cardDraftSchema);
  const { pictures: held = [], was } = draft ?? {};
  // One that the card had is as secret as it was.
  const asItWas = (picture: CardPicture) => was?.pictures?.find(({ hash }) => hash === picture.hash) ?? picture;
  const more = pictures.filter(({ hash }) => held.every((other) => other.hash !== hash)).map(asItWas);
  book.write(editTopic(id), { ...draft, pictures: [...held, ...more] });
}

async function addToCard(
  campaign: string,
  id: string,
  pictures: CardPicture[],
  replaced?: CardPicture,
): Promise<boolean> {
  const edit = (was: CardPicture[], change: CardPicture[]) => editPictures(id, was, change, campaign);
  const card = (await readCardList(newReader(), campaign)).find((listed) => listed.id === id);
  const added = pictures.map((picture) => ({ ...picture, ...replaced, hash: picture.hash }));
  if (!(await edit(replaced ? [replaced] : [], added)).ok) return false;
  const had = hashesOn(card ? [card] : []);
  const fresh = added.filter(({ hash }) => !had.has(hash));
  const heldBack = card && isOnScreens(card) ? fresh.filter(isPublic) : [];
  if (heldBack.length > 0) {
    const show = () =>
      edit(
        heldBack.map((picture) => ({ ...picture, audience: 'gm' })),
        heldBack,
      );
    notify('Added, and not shown yet.', { label: heldBack.length > 1 ? 'Show them' : 'Show it', run: show });
  } else if (!replaced && fresh.length === 0) notify('That picture is on this card already.');
  else if (!replaced && had.size > 0) {
    // A picture's card opens by itself, so the next map falls on it, and one Show would show both.
    const part = async () => (await edit(fresh, [])).ok && makeCards(fresh, campaign);
    notify('Added to the open card.', { label: fresh.length > 1 ? 'Make them cards' : 'Make it a card', run: part });
  }
  return true;
}

async function add(files: readonly File[], aim: Aim): Promise<void> {
  const { card, replaced } = aim;
  const campaign = await openCampaignId();
  const book = drafts.peek();
  const { pictures, faults } = await keepAll(files, await readCardList(newReader(), campaign), aim);
  // An editor may have been opened, saved or left while the files were read.
  const isEdited = (id: string) =>
    id === NEW_CARD
      ? document.querySelector(`[data-card="${id}"]`)
      : !replaced && book.read(editTopic(id), cardDraftSchema);
  if (pictures.length > 0 && card && isEdited(card)) addToDraft(book, card, pictures);
  else if (pictures.length > 0) {
    const isDone = await (card && card !== NEW_CARD
      ? addToCard(campaign, card, pictures, replaced)
      : makeCards(pictures, campaign));
    // The command's refusal is on the screen by now, and matters more.
    if (!isDone) return;
  }
  const untold = faults.length - FAULTS_TOLD;
  if (faults.length > 0)
    complain(
      [
        ...faults.slice(0, FAULTS_TOLD),
        ...(untold > 0 ? [`${plural(untold, 'other file')} could not be added either.`] : []),
      ].join(' '),
    );
}

let queue: Promise<unknown> = Promise.resolve();

/** Puts files on a card, or in its editor, or makes cards of them. One batch at a time, so a double paste makes one card. */
export function addPictures(files: readonly File[], aim: Aim): Promise<unknown> {
  queue = queue
    .then(() => whileAddingPictures(() => add(files, aim)))
    .catch((thrown) => complain(`The picture could not be added: ${causeOf(thrown)}`));
  return queue;
}
