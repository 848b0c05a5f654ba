import { Plus } from 'lucide-preact';
import * as v from 'valibot';
import { BASE_LEVEL, MAX_NPC_LEVEL } from '../../../engine/games/sherpa/sheet';
import { NAME_LIMIT } from '../../../engine/schemas';
import { useDraft } from '../../game-kit/drafts';
import { useHost } from '../../game-kit/host-tools';
import { Button } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { SheetButton } from '../../kit/Sheet';
import { Switch } from '../../kit/Switch';
import { TextField } from '../../kit/TextField';
import { Private } from '../../kit/Veil';
import { Labelled } from './Labelled';
import type { Props } from './props';

const UNNAMED = 'Stranger';
const TOPIC = 'new npc';
const npcSchema = v.object({ name: v.string(), level: v.number(), unseen: v.boolean() });

export function NpcButton({ play, onAdded }: Pick<Props, 'play'> & { onAdded?(): void }) {
  return (
    <SheetButton look="chip" icon={Plus} label="Add NPC" face="NPC">
      {(close) => (
        <NewNpc
          play={play}
          onAdded={() => {
            close();
            onAdded?.();
          }}
        />
      )}
    </SheetButton>
  );
}

export function NewNpc({ play, onAdded }: Pick<Props, 'play'> & { onAdded(): void }) {
  const [npc, setNpc] = useDraft(TOPIC, { name: '', level: BASE_LEVEL + 1, unseen: false }, npcSchema);
  const secretMove = useHost()?.nextMoveIsSecret() === true;
  const add = async () =>
    (await play('addNpc', { ...npc, name: npc.name.trim() || UNNAMED }, { spends: [TOPIC] })) && onAdded();
  return (
    <Form onSubmit={add}>
      <TextField
        label="Name"
        first
        secret={npc.unseen || secretMove}
        limit={NAME_LIMIT}
        placeholder={UNNAMED}
        value={npc.name}
        onInput={(name) => setNpc({ ...npc, name })}
      />
      <Private what="their level">
        <Labelled
          label="Level"
          hint="For everything. 4 is average, 8 a master"
          min={1}
          max={MAX_NPC_LEVEL}
          value={npc.level}
          onChange={(level) => setNpc({ ...npc, level })}
        />
      </Private>
      <Switch
        label="Hidden until you bring them on"
        checked={npc.unseen}
        onChange={(unseen) => setNpc({ ...npc, unseen })}
      />
      <Button look="main" type="submit">
        {npc.unseen ? 'Keep them ready' : 'Bring them in'}
      </Button>
    </Form>
  );
}
