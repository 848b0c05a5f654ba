// What a paste or a drop means for pictures. Every surface starts with this, and loads the rest when one comes.
import type { Audience } from '../../engine/model/audience';
import { complain } from '../kit/Notices';

const isPicture = ({ type, name }: File) =>
  type.startsWith('image/') || /\.(?:png|jpe?g|webp|gif|avif|hei[cf]|svg|bmp|tiff?)$/i.test(name);
const isPdf = ({ name }: File) => /\.pdf$/i.test(name);

/** A card's element has its id in `data-card`, and `data-passing` if it has come by itself, as a fight's actor's does. */
export function cardMeantBy({ target }: Event): string | undefined {
  const under = target instanceof Element ? target.closest<HTMLElement>('[data-card]') : null;
  return (under ?? document.querySelector<HTMLElement>('[data-card]:not([data-passing])'))?.dataset.card;
}

/** What is pasted or dropped into a card's secret part is as secret as that. */
export function audienceMeantBy({ target }: Event): Audience {
  return target instanceof Element && target.closest('.card-secret, .card-secret-field') ? 'gm' : 'everyone';
}

/** Among notes or tables, pictures are their import's. A PDF that is given to a card is refused as the picture it was meant as. */
export function arePictures(files: readonly File[], card: string | undefined): boolean {
  return (
    files.every((file) => isPicture(file) || isPdf(file)) && files.some((file) => card !== undefined || isPicture(file))
  );
}

/** With no `card`, each becomes a card. */
export async function offerPictures(files: readonly File[], card?: string, audience?: Audience): Promise<void> {
  await (await import('./add-pictures')).addPictures(files, { card, audience });
}

export function choosePictures(take: (files: File[]) => unknown, multiple = true): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*', multiple });
  picker.addEventListener('change', () => picker.files?.length && take([...picker.files]));
  picker.click();
}

/** A page's picture and no words, as markup. Such a document loads nothing that it names. */
function isPictureAlone(html: string): boolean {
  if (!/<img\b/i.test(html)) return false;
  return !new DOMParser().parseFromString(html, 'text/html').body.textContent?.trim();
}

/** A spreadsheet or a word processor adds a picture of the text. A browser or a file manager adds the picture's address or name. */
function isMeantAsText(data: DataTransfer): boolean {
  const text = data.getData('text/plain').trim();
  const html = data.getData('text/html');
  if (!text) return false;
  if (html) return !isPictureAlone(html);
  const isAddress = (line: string) =>
    /^(?:https?|file|data|blob):\S+$/.test(line) || [...data.files].some(({ name }) => line.endsWith(name));
  return !text.split(/[\r\n]+/).every(isAddress);
}

const NOT_FETCHED =
  'That is only a picture’s address, and Sidetable fetches nothing from the web. Copy the picture itself and paste it, or save it and drop the file.';

export function onPicturePaste(event: ClipboardEvent): void {
  const data = event.clipboardData;
  const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
  if (!data || (sheet && !sheet.querySelector('[data-card]'))) return;
  const files = [...data.files];
  const card = cardMeantBy(event);
  if (files.length === 0 && !data.getData('text/plain').trim() && isPictureAlone(data.getData('text/html')))
    complain(NOT_FETCHED);
  if (!arePictures(files, card) || isMeantAsText(data)) return;
  event.preventDefault();
  event.stopPropagation();
  void offerPictures(files, card, audienceMeantBy(event));
}

/** For a drop without files. A link to anything else is left to the field that it falls on. */
export function refusePictureAddress(event: DragEvent): void {
  const address = event.dataTransfer?.getData('text/uri-list').trim() ?? '';
  const isOfPicture = /^data:image\/|\.(?:png|jpe?g|webp|gif|avif|svg)(?:[?#]|$)/i.test(address);
  if (!isOfPicture && !isPictureAlone(event.dataTransfer?.getData('text/html') ?? '')) return;
  event.preventDefault();
  complain(NOT_FETCHED);
}
