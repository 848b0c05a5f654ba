import type { ArrivingPicture } from '../../engine/save/backup/arriving-pictures';
import { numeral, plural } from '../../engine/words';
import { Private } from '../kit/Veil';

const MOST_NAMED = 20;
const FAULTS = {
  damaged: 'is damaged',
  'too large': 'is larger than Sidetable keeps',
  'no picture': 'is not a picture',
};

function stillHere(pictures: readonly ArrivingPicture[]): string {
  const here = pictures.filter(({ isHere }) => isHere).length;
  if (here === 0) return '';
  return `This browser has ${here < pictures.length ? `${numeral(here)} of them` : here > 1 ? 'them all' : 'it'} already.`;
}

/** The pictures that a file names and cannot bring. */
export function PictureFaults({ pictures }: { pictures: readonly ArrivingPicture[] }) {
  const absent = pictures.filter(({ inFile }) => inFile === 'absent');
  const unsound = pictures.flatMap(({ inFile, ...picture }) =>
    inFile === 'sound' || inFile === 'absent' ? [] : { ...picture, inFile },
  );
  return (
    <>
      {absent.length > 0 && (
        <p class="mixed">
          This file lacks {plural(absent.length, 'picture')}. {stillHere(absent)}{' '}
          {absent.some(({ isHere }) => !isHere) && 'Pictures are in a backup’s zip, which you can also import later.'}
        </p>
      )}
      {unsound.length > 0 && (
        <div class="stack">
          <p class="mixed">
            Left out: {plural(unsound.length, 'picture')}. {stillHere(unsound)}
          </p>
          <Private what="their names">
            {unsound.slice(0, MOST_NAMED).map(({ hash, on, inFile }) => (
              <p class="hint" key={hash}>
                {on ? `${on.name || 'A picture'}, on ${on.card},` : 'One that is no longer on a card'} {FAULTS[inFile]}.
              </p>
            ))}
            {unsound.length > MOST_NAMED && <p class="hint">And {numeral(unsound.length - MOST_NAMED)} more.</p>}
          </Private>
        </div>
      )}
    </>
  );
}
