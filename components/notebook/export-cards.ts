import { readCardList, readLegibleCards } from '../../engine/desk/cards/boxes';
import { plural } from '../../engine/words';
import { saveFile } from '../backup/save-file';
import { complain, notify } from '../kit/Notices';
import { campaign } from '../store/mirror';
import { newReader } from '../store/storage';
import { zipOfCards } from './vault-files';

export async function exportCards(progress: (done: number) => void): Promise<void> {
  const head = campaign.peek();
  if (!head) return;
  const reader = newReader();
  const list = await readCardList(reader, head.id);
  const legible = new Map((await readLegibleCards(reader, head.id)).map((card) => [card.id, card]));
  const cards = list.flatMap(({ id }) => legible.get(id) ?? []);
  const { words } = await saveFile(`${head.name} notebook.zip`, await zipOfCards(cards, progress));
  const lost = list.length - cards.length;
  if (lost > 0) complain(`${words} It lacks ${plural(lost, 'card')} that cannot be read.`);
  else notify(`${words} It holds your secrets too.`);
}
