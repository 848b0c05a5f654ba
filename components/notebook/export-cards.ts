import { readCardList, readLegibleCards } from '../../engine/desk/cards/records';
import { zipOfCards } from '../../engine/desk/cards/text/vault';
import { asFailure } from '../../engine/result';
import { plural } from '../../engine/words';
import { saveFile } from '../backup/save-file';
import { complain, notify } from '../kit/Notices';
import { campaign } from '../store/mirror';
import { newReader } from '../store/storage';

export async function exportCards(): Promise<void> {
  const [head, reader] = [campaign.peek(), newReader()];
  if (!head) return;
  try {
    const cards = await readLegibleCards(reader, head.id);
    const lost = (await readCardList(reader, head.id)).length - cards.length;
    const { words } = await saveFile(
      `${head.name} notebook.zip`,
      new Blob([zipOfCards(cards)], { type: 'application/zip' }),
    );
    if (lost > 0) complain(`${words} It lacks ${plural(lost, 'card')} that cannot be read.`);
    else notify(`${words} It holds your secrets too.`);
  } catch (thrown) {
    complain(asFailure(thrown).error.message);
  }
}
