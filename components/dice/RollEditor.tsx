import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { isSecretCommand } from '../../engine/dice/recognise';
import { describeSeries, nameOfSeries, parseSeries } from '../../engine/dice/series';
import { warningOf } from '../../engine/dice/unrolled';
import type { Roll } from '../../engine/model/ask';
import { GM_ONLY, isSecret } from '../../engine/model/audience';
import { dialectSchema } from '../../engine/model/dialect';
import type { SavedRoll } from '../../engine/save/library';
import { NAME_LIMIT } from '../../engine/schemas';
import { newId } from '../../platform/new-id';
import { Form } from '../kit/Form';
import { complain, notify } from '../kit/Notices';
import { Sheet } from '../kit/Sheet';
import { Switch } from '../kit/Switch';
import { TextField } from '../kit/TextField';
import { mayShow } from '../kit/Veil';
import { deleteWithUndo } from '../rolls/delete-with-undo';
import { EditorButtons } from '../rolls/EditorButtons';
import { isPinned } from '../rolls/Pins';
import { useEdit } from '../rolls/use-edit';
import { library } from '../store/mirror';
import { send, sendToCampaign } from '../store/send';
import { DialectChips } from './DialectChips';

const EXAMPLE = '1d20+5';

const changeSchema = v.partial(
  v.object({ name: v.string(), typed: v.string(), dialect: dialectSchema, pinned: v.boolean(), secret: v.boolean() }),
);

async function store(roll: SavedRoll, pinned: boolean): Promise<boolean> {
  if (!(await send('saveRoll', roll)).ok) return false;
  const ask = { kind: 'savedRoll', id: roll.id } as const;
  if (pinned === isPinned(ask)) return true;
  return (await (pinned ? sendToCampaign('pin', { label: roll.name, ask }) : sendToCampaign('unpin', { ask }))).ok;
}

export function RollEditor({ roll: opened, close }: { roll: Roll & Partial<SavedRoll>; close(): void }) {
  const roll: typeof opened = library.value.rolls.find(({ id }) => id === opened.id) ?? opened;
  const [id] = useState(roll.id ?? newId);
  const ask = { kind: 'savedRoll', id } as const;
  const stored = {
    name: roll.name ?? '',
    typed: roll.formula,
    dialect: roll.dialect,
    pinned: isPinned(ask),
    secret: isSecret(roll.audience),
  };
  const topic = `saved roll ${roll.id ?? roll.formula.slice(0, 150)}`;
  const edit = useEdit(topic, stored, changeSchema, roll.id ? ['name', 'typed', 'dialect'] : undefined);
  const { set } = edit;
  const { name, typed, dialect, pinned, secret } = edit.value;
  const audience = secret ? 'gm' : stored.secret ? undefined : roll.audience;
  const formula = typed.trim();
  const read = parseSeries(formula, dialect);
  const isPrivate = secret || isSecretCommand(formula);
  const isVeiled = isPrivate && !mayShow(GM_ONLY);
  const unnamed = (read.ok ? nameOfSeries(read.value) : formula).slice(0, NAME_LIMIT);

  const save = async () => {
    if (!formula) return complain(`Type its dice, such as ${EXAMPLE}.`);
    const saved: SavedRoll = { id, name: name.trim() || unnamed, formula, dialect, audience };
    if (!(await store(saved, pinned))) return;
    edit.discard();
    close();
    if (!roll.id) notify(`Saved. Type ${isVeiled ? 'its name' : `“${saved.name}”`} to roll it.`);
  };

  const remove = async (gone: SavedRoll) => {
    if (
      await deleteWithUndo(
        isVeiled ? 'the roll' : gone.name,
        () => send('deleteRoll', { id }),
        () => send('saveRoll', gone),
      )
    )
      close();
  };

  return (
    <Sheet title={roll.id ? 'Edit roll' : 'Save a roll'} onClose={close}>
      <Form onSubmit={save}>
        <TextField
          label="Name"
          secret={isPrivate}
          first
          placeholder={isVeiled ? undefined : unnamed}
          limit={NAME_LIMIT}
          value={name}
          onInput={(name) => set({ name })}
        />
        <div class="stack">
          <TextField
            label="Dice"
            secret={isPrivate}
            placeholder={`Such as ${EXAMPLE}`}
            value={typed}
            problem={read.ok || !formula ? undefined : isVeiled ? 'These dice cannot be read.' : read.error.message}
            onInput={(typed) => set({ typed })}
          />
          {read.ok && !isVeiled && (
            <p class="hint">
              {describeSeries(read.value)}
              {read.value.gmOnly && '. Only you see it.'}
            </p>
          )}
          {read.ok && !isVeiled && <p class="hint mixed">{warningOf(read.value)}</p>}
        </div>
        <DialectChips value={dialect} onChange={(dialect) => set({ dialect })} />
        <Switch
          label="Secret"
          hint="Only you see it, each time that it is rolled."
          checked={secret}
          onChange={(secret) => set({ secret })}
        />
        <Switch
          label="Pinned"
          hint="One click away in the popup."
          checked={pinned}
          onChange={(pinned) => set({ pinned })}
        />
        {edit.overtaken}
        <EditorButtons
          draft={edit.draft}
          onDiscard={edit.discard}
          onDelete={roll.id ? () => remove({ ...roll, id, name: roll.name ?? unnamed }) : undefined}
        />
      </Form>
    </Sheet>
  );
}
