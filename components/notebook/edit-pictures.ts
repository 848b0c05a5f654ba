import type { CardPicture } from '../../engine/model/picture';
import { sendToCampaign } from '../store/send';

/** Puts `change` in the place of `was` on a card, as one undo step. Its other pictures stay. */
export function editPictures(id: string, was: CardPicture[], change: CardPicture[], campaign?: string) {
  return sendToCampaign('editCard', { id, change: { pictures: change }, was: { pictures: was } }, campaign);
}
