import { Pencil, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { correctedTo, FIGHT_NUMBERS, numberOn, withNumber } from '../../engine/creatures/corrections';
import type { Creature } from '../../engine/model/creature';
import { combatantNameSchema } from '../../engine/model/fight';
import { asFailure, refuse, unwrap } from '../../engine/result';
import { NO_RULESET } from '../../engine/rulesets/lookup';
import { check } from '../../engine/schemas';
import type { Character } from '../../engine/sheets/character';
import { characterOf, fieldById } from '../../engine/sheets/character';
import { requireDice } from '../../engine/sheets/dice';
import { edited } from '../../engine/sheets/edits';
import type { Field } from '../../engine/sheets/field';
import { heldId, isRow } from '../../engine/sheets/field';
import { termsOf } from '../../engine/sheets/readings';
import { checksum } from '../../engine/values';
import { numeral } from '../../engine/words';
import { Button } from '../kit/Button';
import { SheetButton } from '../kit/Sheet';
import { AddRow } from '../sheet/AddRow';
import type { OpenAccess } from '../sheet/access';
import { FieldEditor } from '../sheet/FieldEditor';
import { Stats } from '../sheet/Stats';
import { AddFields } from '../sheet/TypedFields';
import { useAhead } from '../sheet/use-edits';
import { sheetTopic, Words } from '../sheet/Words';
import './creature.css';

/** Keeps a corrected creature, and answers whether it did. `before` is what the correction was made to. */
export type OnCorrect = (after: Creature, before: Creature) => Promise<boolean>;

export interface Correcting {
  creature: Creature;
  /** Its sheet, for the controls that characters have too. */
  access: OpenAccess;
  change(how: (before: Creature) => Creature): Promise<boolean>;
}

/** `topic` tells this creature's half-typed words from any other's. */
export function useCorrecting(stored: Creature, topic: string, onCorrect?: OnCorrect): Correcting {
  const [creature, changeAhead] = useAhead(stored);
  const change: Correcting['change'] = (how) => changeAhead(how, onCorrect ?? (async () => false));
  const access: OpenAccess = {
    roller: { id: `creature ${checksum(topic)}`, character: characterOf(NO_RULESET, creature.sheet) },
    isPattern: true,
    send: async () => refuse('not-a-person', 'Only a character can be changed in that way.'),
    edit: (...edits) => change((before) => correctedTo(before, edited(NO_RULESET, before.sheet, edits))),
  };
  return { creature, access, change };
}

/** What a Refusal says, if `attempt` throws one. */
function problemOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (thrown) {
    return asFailure(thrown).error.message;
  }
}

export function NameBox({ creature, access, change }: Correcting) {
  return (
    <div class="grow creature-name">
      <Words
        topic={sheetTopic(access.roller.id, 'name')}
        label="Name"
        words={creature.name}
        problemIn={(text) => problemOf(() => unwrap(check(combatantNameSchema, text)))}
        save={(text) => change((before) => ({ ...before, name: text.trim() }))}
      />
    </div>
  );
}

/** Its armour class, hit points and initiative, each typed over where it stands. */
export function NumberBoxes({ creature: { sheet }, access, change }: Correcting) {
  return (
    <div class="creature-boxes" onFocusIn={({ target }) => target instanceof HTMLTextAreaElement && target.select()}>
      {FIGHT_NUMBERS.map((which) => (
        <div key={which.role} class="creature-box">
          <span class="hint" aria-hidden>
            {which.name}
          </span>
          <Words
            topic={sheetTopic(access.roller.id, which.role)}
            label={which.name}
            placeholder="not found"
            words={numberOn(sheet, which)}
            problemIn={(text) => problemOf(() => withNumber(sheet, which, text))}
            save={(text) => change((before) => correctedTo(before, withNumber(before.sheet, which, text)))}
          />
        </div>
      ))}
    </div>
  );
}

export const isFightNumber = ({ shape }: Field) => FIGHT_NUMBERS.some(({ role }) => role === shape.role);

/** Its rolls with their dice, or the `whole` of its sheet. A field's name opens the rest of what it has. */
export function FieldLines({ access, whole }: { access: OpenAccess; whole: boolean }) {
  const [opened, setOpened] = useState<string>();
  const [addedTo, setAddedTo] = useState<string>();
  const { character } = access.roller;
  const top = character.fields.filter((field) => !isRow(field) && !isFightNumber(field));
  const stats = top.filter(({ type }) => type === 'stat');
  const lists = top.filter(({ type }) => type === 'list');
  const lines = (fields: Field[]) =>
    fields
      .filter(({ type }) => whole || type === 'roll')
      .map((field) => <Line key={field.id} field={field} access={access} open={() => setOpened(field.id)} />);
  const loose = lines(top.filter(({ type }) => type !== 'stat' && type !== 'list'));
  const addAction = async () => {
    const actions = { name: 'Actions', type: 'list' } as const;
    if (lists[0] || (await access.edit({ do: 'put', field: actions }))) setAddedTo(lists[0]?.id ?? heldId(actions));
  };
  const field = fieldById(character, opened);
  // Cairn's, which stands in for an armour class.
  const armor = whole ? undefined : stats.find(({ name }) => name === 'Armor');
  return (
    <>
      {armor && <p class="hint">Armor {armor.number} comes off the damage of an attack.</p>}
      {loose.length > 0 && <ul>{loose}</ul>}
      {lists.map((list, place) => {
        const rows = lines(list.rows);
        return (
          rows.length > 0 && (
            <div key={list.id}>
              {(whole || place > 0) && <h3>{list.name}</h3>}
              <ul aria-label={list.name}>{rows}</ul>
            </div>
          )
        );
      })}
      {whole && (
        <>
          <div class="row wrap">
            <Button look="chip" icon={Plus} aria-haspopup="dialog" onClick={addAction}>
              Add an action
            </Button>
            {lists.slice(1).map(({ id, name }) => (
              <Button key={id} look="chip" icon={Plus} aria-haspopup="dialog" onClick={() => setAddedTo(id)}>
                Add to {name}
              </Button>
            ))}
            <SheetButton look="chip" icon={Plus} label="Add fields">
              {(close) => <AddFields access={access} first onDone={close} />}
            </SheetButton>
          </div>
          {stats.length > 0 && (
            <Stats
              stats={stats}
              drawing={{
                access,
                isEditing: true,
                correct: ({ id }) => setOpened(id),
                addRow: ({ id }) => setAddedTo(id),
              }}
            />
          )}
        </>
      )}
      {field && <FieldEditor access={access} field={field} onClose={() => setOpened(undefined)} />}
      {addedTo && <AddRow access={access} list={addedTo} onClose={() => setAddedTo(undefined)} />}
    </>
  );
}

/** How many a meter holds, and when it has them again: "3 a turn". */
export function allowanceOf(character: Character, field: Field): string {
  const { max = field.value, shape } = field;
  if (shape.recharge) return `${max > 1 ? `${numeral(max)}, ` : ''}${termsOf(character, field)}`;
  return `${numeral(max)}${shape.refill ? ` each ${shape.refill.toLowerCase()}` : ''}`;
}

function Line({ field, access, open }: { field: Field; access: OpenAccess; open(): void }) {
  const { id, name, type, shape } = field;
  const { character } = access.roller;
  const topic = sheetTopic(access.roller.id, id);
  const detail = type === 'meter' ? allowanceOf(character, field) : termsOf(character, field);
  const setDice = (dice: string) =>
    access.edit({ do: 'shape', field: id, ...(dice ? { change: { dice } } : { change: {}, unset: ['dice'] }) });
  return (
    <li class="creature-line">
      <button type="button" class="field-name" aria-label={`Change ${name} ${detail}`.trim()} onClick={open}>
        {name} {detail && <span class="hint">{detail}</span>} <Pencil size={11} aria-hidden />
      </button>
      {type === 'roll' && (
        <Words
          topic={topic}
          label={`Dice of ${name}`}
          placeholder="no dice"
          limit={1000}
          words={shape.dice ?? ''}
          problemIn={(text) => (text.trim() ? problemOf(() => requireDice(text.trim(), shape.dialect)) : undefined)}
          save={(text) => setDice(text.trim())}
        />
      )}
      {type === 'text' && !isRow(field) && (
        <Words
          topic={topic}
          label={name}
          words={field.words}
          save={(value) => access.edit({ do: 'set', field: id, value })}
        />
      )}
    </li>
  );
}
