import { readCardList, readLegibleCards } from '../../engine/desk/cards/boxes';
import { ATTACHMENTS, filesOfPictures } from '../../engine/desk/cards/text/gallery';
import { filesOfNotebook } from '../../engine/desk/cards/text/note-file';
import { GM_ONLY } from '../../engine/model/audience';
import { hashesOn } from '../../engine/model/picture';
import { soundPicture } from '../../engine/save/backup/named-pictures';
import { readCast } from '../../engine/save/sheets';
import { listedFew, plural } from '../../engine/words';
import { pictureStore } from '../../platform/picture-store';
import { saveFile } from '../backup/save-file';
import { complain, notify } from '../kit/Notices';
import { mayShow } from '../kit/Veil';
import { campaign } from '../store/mirror';
import { newReader } from '../store/storage';
import { zipOfFiles } from './vault-files';

export async function exportCards(progress: (done: number) => void): Promise<void> {
  const head = campaign.peek();
  if (!head) return;
  const reader = newReader();
  const list = await readCardList(reader, head.id);
  const legible = new Map((await readLegibleCards(reader, head.id)).map((card) => [card.id, card]));
  const cards = list.flatMap(({ id }) => legible.get(id) ?? []);
  const cast = await readCast(reader, head);
  const pictures = new Map<string, Blob>();
  for (const hash of hashesOn(cards)) {
    const picture = await soundPicture(pictureStore, hash);
    if (picture) pictures.set(hash, picture);
  }
  const names = filesOfPictures(cards, new Set(pictures.keys()));
  const files = [
    ...filesOfNotebook(cards, cast, names),
    ...[...pictures].map(([hash, picture]) => ({ path: `${ATTACHMENTS}/${names.get(hash)}`, picture })),
  ];
  const { words } = await saveFile(`${head.name} notebook.zip`, await zipOfFiles(files, progress));

  const lost = list.length - cards.length;
  const lacking = cards.flatMap(({ name: card, pictures: own = [] }) =>
    own.flatMap(({ hash, name }) => (pictures.has(hash) ? [] : `${name} of ${card}`)),
  );
  const named = mayShow(GM_ONLY) ? `: ${listedFew(lacking)}` : '';
  const faults = [
    lost > 0 && `It lacks ${plural(lost, 'card')} that cannot be read.`,
    lacking.length > 0 && `It lacks ${plural(lacking.length, 'picture')} that this browser no longer has${named}.`,
    cast.problems[0]?.message,
  ].filter(Boolean);
  if (faults.length > 0) complain([words, ...faults].join(' '));
  else notify(`${words} It holds your secrets too.`);
}
