import { useLayoutEffect } from 'preact/hooks';
import { causeOf } from '../../engine/result';
import { lazyComponent } from '../kit/lazy';
import { complain } from '../kit/Notices';
import {
  arePictures,
  audienceMeantBy,
  cardMeantBy,
  offerPictures,
  onPicturePaste,
  refusePictureAddress,
} from '../notebook/offered-pictures';
import { openTab } from '../store/open-tab';
import { type Importing, importing } from '../tables/importing';

const ImportSheet = lazyComponent<Importing>(async () => (await import('./ImportingSheet')).ImportingSheet);

function carriesFiles(event: DragEvent): boolean {
  return !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;
}

const carriesAddress = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('text/uri-list');

/** The import sheet, and the drop of files anywhere on the surface that opens it. Pictures go to a card instead. */
export function Importer() {
  useLayoutEffect(() => {
    // What an address leads to can be read only once it is dropped.
    const allow = (event: DragEvent) => (carriesFiles(event) || carriesAddress(event)) && event.preventDefault();
    const take = (event: DragEvent) => {
      if (!carriesFiles(event) || event.dataTransfer?.files.length === 0) return refusePictureAddress(event);
      event.preventDefault();
      const open = importing.peek();
      const as = open ? open.as : openTab.peek() === 'Notebook' ? 'cards' : undefined;
      const card = cardMeantBy(event);
      const show = (files: File[]) => {
        if (!open && arePictures(files, card)) void offerPictures(files, card, audienceMeantBy(event));
        else importing.value = { as, folder: open?.folder, files };
      };
      const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
      if (entries.every(({ isFile }) => isFile)) return show([...(event.dataTransfer?.files ?? [])]);
      import('./dropped-folders')
        .then(({ filesAmong }) => filesAmong(entries))
        .then(show, (thrown) => complain(`That folder cannot be read: ${causeOf(thrown)}`));
    };
    addEventListener('dragover', allow);
    addEventListener('drop', take);
    addEventListener('paste', onPicturePaste, { capture: true });
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', take);
      removeEventListener('paste', onPicturePaste, { capture: true });
    };
  }, []);
  return importing.value ? <ImportSheet {...importing.value} /> : null;
}
