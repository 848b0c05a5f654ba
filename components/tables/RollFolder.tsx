import { Dices } from 'lucide-preact';
import { nameOfFolder } from '../../engine/improvising/lines';
import type { TableListing } from '../../engine/tables/listing';
import { IMPROVISING, packOfFolder } from '../../engine/tables/packs';
import { Button } from '../kit/Button';
import { PinButton } from '../rolls/Pins';
import { rollAsk } from '../store/mask';

export function RollFolder({ folder, within }: { folder: string; within: readonly TableListing[] }) {
  if (!folder || within.filter((listing) => listing.folder === folder).length < 2) return null;
  const ask = { kind: 'folder', folder } as const;
  return (
    <>
      <div class="row">
        <Button class="grow" icon={Dices} onClick={() => rollAsk(ask)}>
          Roll this folder
        </Button>
        <PinButton pin={{ label: nameOfFolder(folder), ask }} />
      </div>
      {packOfFolder(folder) === IMPROVISING && (
        <p class="hint">
          Open a table and edit a copy, and yours is rolled in its place. A new table here adds a line.
        </p>
      )}
    </>
  );
}
