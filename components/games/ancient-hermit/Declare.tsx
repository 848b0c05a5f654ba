import { CloudSun } from 'lucide-preact';
import { shortNamesIn } from '../../../engine/games/ancient-hermit/short-names';
import type { Sides } from '../../../engine/games/ancient-hermit/state';
import { percent } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { Button } from '../../kit/Button';
import { Die } from '../../kit/Die';
import { useActsFor } from './acting';
import type { Props, ViewProps } from './props';

export function Declare({ view, me, play }: Props) {
  const [gm] = view.queue;
  // The button must keep room for what it does.
  const shortName = shortNamesIn(view.circle, 7);
  const mine = useActsFor(me)(gm?.id);
  return (
    <>
      <p>
        <b class="accent">{gm?.name}</b>
        {mine ? ': a Seeker’s die, or nature?' : ' takes a Truth Seeker’s die, or is nature.'}
      </p>
      <SeekersDice view={view} take={mine ? (role) => play('declare', { role }) : undefined} />
      {mine && (
        <Actions>
          <Button look="main" icon={CloudSun} onClick={() => play('declare', { role: 'nature' })}>
            <span class="truncate">{`${gm?.id}` === me ? 'Be' : `${gm && shortName(gm.id)} is`} a Force of Nature</span>
          </Button>
        </Actions>
      )}
    </>
  );
}

/** Without `take`, they are only to look at. */
export function SeekersDice({ view, take }: ViewProps & { take?(sides: Sides): unknown }) {
  return (
    <fieldset class="hermit-dice" aria-label="Truth Seeker’s dice">
      <span class="hermit-key">
        <span>
          Odds before <br />
          nature
        </span>
        <b aria-hidden>Finds</b> <span aria-hidden>No punch</span>
      </span>
      {view.dice.map(({ sides, free, finds, good }) => {
        const face = (
          <>
            <span aria-hidden>
              <Die die={{ sides, face: sides }} />
            </span>
            <span class="unseen">
              Seek with the d{sides}: {free && 'finds'}
            </span>{' '}
            {free ? percent(finds) : 'taken'}
            {free && (
              <span class="hermit-second">
                <span class="unseen">, no punch</span> {percent(good)}
              </span>
            )}
          </>
        );
        return take ? (
          <Button key={sides} class="hermit-pick" disabled={!free} onClick={() => take(sides)}>
            {face}
          </Button>
        ) : (
          <span key={sides} class={free ? 'hermit-pick' : 'hermit-pick hermit-taken'}>
            {face}
          </span>
        );
      })}
    </fieldset>
  );
}
