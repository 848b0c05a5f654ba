import { Dices } from 'lucide-preact';
import * as v from 'valibot';
import type { CharacterDraft } from '../../../engine/games/white-iron/drafts';
import { npcDraftSchema } from '../../../engine/games/white-iron/drafts';
import { spareNpcName } from '../../../engine/games/white-iron/forming';
import { isSuggestedNpc, suggestedNpc } from '../../../engine/games/white-iron/prompts';
import { named } from '../../../engine/games/white-iron/roster';
import { PARAGRAPH_LIMIT } from '../../../engine/games/white-iron/state';
import type { Townsperson } from '../../../engine/games/white-iron/views';
import { NAME_LIMIT } from '../../../engine/schemas';
import { useDraft } from '../../game-kit/drafts';
import { Button } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { TextField } from '../../kit/TextField';
import type { ControlProps } from './props';

export type WrittenNpc = CharacterDraft['npcs'][number];
export const UNWRITTEN: WrittenNpc = { name: '', description: '' };

const editsSchema = v.partial(npcDraftSchema);

interface NpcFieldsProps {
  /** Tells one NPC's fields from another's in the same form. */
  label?: string;
  npc: WrittenNpc;
  spareName?: string;
  first?: boolean;
  onChange(npc: WrittenNpc): void;
}

export function NpcFields({ label = 'NPC', npc, spareName, first, onChange }: NpcFieldsProps) {
  const suggest = () =>
    onChange({ ...npc, description: suggestedNpc(crypto.getRandomValues(new Uint16Array(1))[0] ?? 0) });
  // A suggestion replaces another, and never what someone has written.
  const isOwn = npc.description.trim() !== '' && !isSuggestedNpc(npc.description);
  return (
    <div class="stack">
      <div class="iron-npc-naming row">
        <TextField
          class="grow"
          label={`${label}’s name`}
          first={first}
          placeholder={spareName}
          limit={NAME_LIMIT}
          value={npc.name}
          onInput={(name) => onChange({ ...npc, name })}
        />
        <Button icon={Dices} aria-label={`Suggest ${label}`} repeatable disabled={isOwn} onClick={suggest}>
          Suggest
        </Button>
      </div>
      <TextField
        label={`About ${label}`}
        hideLabel
        rows={3}
        placeholder="Who are they, what are they to the character, and what do they long for?"
        limit={PARAGRAPH_LIMIT}
        value={npc.description}
        onInput={(description) => onChange({ ...npc, description })}
      />
    </div>
  );
}

export function NewNpc({ view, play, character, close }: ControlProps & { character: number; close(): void }) {
  const topic = `npc for ${character}`;
  const [npc, setNpc] = useDraft(topic, UNWRITTEN, npcDraftSchema);
  const spare = spareNpcName([...view.npcs, ...view.characters]);
  const add = async () =>
    (await play('addNpc', { character, npc: named(npc.name.trim() || spare, npc.description) }, { spends: [topic] })) &&
    close();
  return (
    <Form class="stack" onSubmit={add}>
      <NpcFields npc={npc} spareName={spare} first onChange={setNpc} />
      <Button look="main" type="submit">
        Add to the town
      </Button>
    </Form>
  );
}

export function RewriteNpc({ npc, play, close }: Pick<ControlProps, 'play'> & { npc: Townsperson; close(): void }) {
  const topic = `npc ${npc.id}`;
  // Only what was changed is kept, so that it cannot bring back a name that has been corrected since.
  const [edits, setEdits] = useDraft(topic, undefined, editsSchema);
  const written = { name: edits?.name ?? npc.name, description: edits?.description ?? npc.description };
  const setWritten = (next: WrittenNpc) =>
    setEdits({
      name: next.name === npc.name ? undefined : next.name,
      description: next.description === npc.description ? undefined : next.description,
    });
  const [name, description] = [written.name.trim() || npc.name, written.description.trim()];
  const save = async () => {
    const unchanged = name === npc.name && description === npc.description;
    if (unchanged || (await play('describeNpc', { id: npc.id, name, description }, { spends: [topic] }))) close();
  };
  return (
    <Form class="stack" onSubmit={save}>
      <NpcFields npc={written} spareName={npc.name} onChange={setWritten} />
      <Button look="main" type="submit">
        Tell the table
      </Button>
      {edits && <Button onClick={() => setEdits(undefined)}>Discard changes</Button>}
    </Form>
  );
}
