import { useLayoutEffect } from 'preact/hooks';
import { causeOf } from '../../engine/result';
import { lazyComponent } from '../kit/lazy';
import { complain } from '../kit/Notices';
import { openTab } from '../store/open-tab';
import { type Importing, importing } from '../tables/importing';

const ImportSheet = lazyComponent<Importing>(async () => (await import('./ImportingSheet')).ImportingSheet);

function carriesFiles(event: DragEvent): boolean {
  return !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;
}

/** The import sheet, and the drop of files anywhere on the surface that opens it. */
export function Importer() {
  useLayoutEffect(() => {
    const allow = (event: DragEvent) => carriesFiles(event) && event.preventDefault();
    const take = (event: DragEvent) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      const open = importing.peek();
      const as = open ? open.as : openTab.peek() === 'Notebook' ? 'cards' : undefined;
      const show = (files: File[]) => {
        importing.value = { as, folder: open?.folder, files };
      };
      const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
      if (entries.every(({ isFile }) => isFile)) return show([...(event.dataTransfer?.files ?? [])]);
      import('./dropped-folders')
        .then(({ filesAmong }) => filesAmong(entries))
        .then(show, (thrown) => complain(`That folder cannot be read: ${causeOf(thrown)}`));
    };
    addEventListener('dragover', allow);
    addEventListener('drop', take);
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', take);
    };
  }, []);
  return importing.value ? <ImportSheet {...importing.value} /> : null;
}
