import { Pencil } from 'lucide-preact';
import { genreFolder, IMPROVISED, improvisingFolder } from '../../engine/model/genre';
import { IMPROVISING } from '../../engine/tables/packs';
import { GenreChips } from '../improvising/GenreChips';
import { Button } from '../kit/Button';
import { rollAsk } from '../store/mask';
import { genre } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { openFolder } from '../tables/open-folder';

export function Improvise({ showTables }: { showTables(): void }) {
  const change = async () => {
    if (!(await sendToCampaign('switchPack', { pack: IMPROVISING.id, on: true })).ok) return;
    openFolder.value = genreFolder(genre.peek());
    showTables();
  };
  return (
    <section class="stack" aria-labelledby="improvise">
      <div class="row spread">
        <h2 id="improvise" class="caption">
          Improvise
        </h2>
        <Button look="quiet" icon={Pencil} onClick={change}>
          Change its tables
        </Button>
      </div>
      <div class="likelihoods improvised">
        {IMPROVISED.map((what) => (
          <Button key={what} onClick={() => rollAsk({ kind: 'folder', folder: improvisingFolder(genre.peek(), what) })}>
            {what}
          </Button>
        ))}
      </div>
      <GenreChips />
    </section>
  );
}
