import type { LeftOutFile } from '../../engine/desk/cards/picture-plan';
import { withoutIds } from '../../engine/desk/cards/text/vault';
import { groupedBy } from '../../engine/values';
import { listedFew } from '../../engine/words';
import { Paged } from '../tables/Paged';

/** Files that an import leaves out, by their cause. */
export function LeftOutFiles({ files }: { files: readonly LeftOutFile[] }) {
  return (
    <Paged items={[...groupedBy(files, ({ cause }) => cause)]} step={5} what="causes" class="arrivals card">
      {([cause, some]) => (
        <li key={cause}>
          <b>
            {listedFew(
              some.map(({ path }) => withoutIds(path)),
              10,
            )}
          </b>
          <span class="hint bad">{cause}</span>
        </li>
      )}
    </Paged>
  );
}
