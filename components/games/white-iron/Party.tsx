import { UserMinus } from 'lucide-preact';
import * as v from 'valibot';
import { formParty } from '../../../engine/games/white-iron/forming';
import { readPeople } from '../../../engine/games/white-iron/roster';
import { NAME_LIMIT } from '../../../engine/schemas';
import { present } from '../../../engine/values';
import { Correctable } from '../../game-kit/Correctable';
import { useDraft } from '../../game-kit/drafts';
import { Button, IconButton } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { SheetButton } from '../../kit/Sheet';
import { TextField } from '../../kit/TextField';
import { listProblem } from './list-problem';
import { NewNpc } from './NpcForm';
import type { ControlProps } from './props';

const newcomerSchema = v.object({ name: v.string(), list: v.string() });

export function Party({ view, play }: ControlProps) {
  const [typed, setTyped] = useDraft('newcomer', { name: '', list: '' }, newcomerSchema);
  const people = readPeople(typed.list);
  const newcomer = present(
    formParty([{ name: typed.name.trim(), npcs: [] }], people, [...view.characters, ...view.npcs])[0],
  );
  return (
    <>
      <ul class="stack">
        {view.characters.map(({ id, name }) => (
          <li key={id} class="row">
            <span class="display grow">
              <Correctable field={`${id}.name`} />
            </span>
            <SheetButton look="chip" label={`Add an NPC for ${name}`} face="Add an NPC">
              {(close) => <NewNpc view={view} play={play} character={id} close={close} />}
            </SheetButton>
            <IconButton label={`${name} leaves the party`} icon={UserMinus} onClick={() => play('leave', { id })} />
          </li>
        ))}
      </ul>
      <Form class="card stack" onSubmit={() => play('join', newcomer, { spends: ['newcomer'] })}>
        <TextField
          label="A new character"
          placeholder={newcomer.name}
          limit={NAME_LIMIT}
          value={typed.name}
          onInput={(name) => setTyped({ ...typed, name })}
        />
        <TextField
          label="Their three NPCs, one a line"
          rows={3}
          placeholder={newcomer.npcs.map(({ name }) => name).join('\n')}
          problem={listProblem(people)}
          value={typed.list}
          onInput={(list) => setTyped({ ...typed, list })}
        />
        <Button look="main" type="submit">
          Join the party
        </Button>
      </Form>
    </>
  );
}
