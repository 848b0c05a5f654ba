import * as v from 'valibot';
import type { View } from '../../../engine/games/ancient-hermit/views';
import { present } from '../../../engine/values';
import { listed } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { Button } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { useActsFor, useDraftNow } from './acting';
import type { Props } from './props';

export function useFirst(view: View) {
  return useDraftNow(view, 'first', undefined, v.optional(v.number()));
}

export function Tie({ view, me, play }: Props) {
  const { queue } = view;
  const [[chosen, choose], actsFor] = [useFirst(view), useActsFor(me)];
  const first = present(queue.find(({ id }) => id === chosen) ?? queue[0]);
  return (
    <>
      <p>
        <b class="accent">{listed(queue.map(({ name }) => name))}</b> reach the door together. Who gets in first?
      </p>
      {queue.some(({ id }) => actsFor(id)) && (
        <>
          <Chips
            label="Who goes first"
            options={queue.map(({ id, name }) => ({ value: id, label: name }))}
            value={first.id}
            onChange={choose}
          />
          <Actions>
            <Button look="main" onClick={() => play('goFirst', { seeker: first.id }, { spends: ['first'] })}>
              <span class="truncate">{first.name} goes first</span>
            </Button>
          </Actions>
        </>
      )}
    </>
  );
}
