import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Ruleset } from '../../engine/rulesets/format';
import { entryOf } from '../../engine/rulesets/lookup';
import { NAME_LIMIT } from '../../engine/schemas';
import { type Character, characterOf, fieldById, type Group } from '../../engine/sheets/character';
import { edited, type SheetEdit } from '../../engine/sheets/edits';
import { type Field, withinRange } from '../../engine/sheets/field';
import { plainOptions } from '../../engine/values';
import { numeral, shortened } from '../../engine/words';
import { useDraft, useDraftBook } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { Form } from '../kit/Form';
import { TextField } from '../kit/TextField';
import { Private } from '../kit/Veil';
import type { SheetAccess } from './access';
import { columnsFor, figuresOf, isSettable } from './Stats';
import { TypedLines, useTyped } from './TypedFields';
import { sheetTopic } from './Words';
import './character.css';

const makingSchema = v.object({
  name: v.string(),
  sort: v.picklist(['character', 'npc', 'shared']),
  kind: v.optional(v.string()),
  /** By a stat's id, the place in its group's array of the number that it has been given. */
  given: v.record(v.string(), v.number()),
  /** By its name in the ruleset, what a stat is to be called. */
  called: v.record(v.string(), v.string()),
  lines: v.string(),
});
type Making = v.InferOutput<typeof makingSchema>;
const BLANK: Making = { name: '', sort: 'character', given: {}, called: {}, lines: '' };

interface MakeCharacterProps extends Pick<SheetAccess, 'send' | 'want'> {
  ruleset: Ruleset;
  /** Someone who has a name already, and no sheet. */
  person?: { id?: string; name: string; isNpc?: boolean };
  /** The GM can make an NPC too. */
  makesNpcs?: boolean;
  onMade?(name: string): void;
}

/** A name is all that it needs. Everything else can be chosen later, on the sheet. */
export function MakeCharacter({ ruleset, send, person, makesNpcs, onMade }: MakeCharacterProps) {
  const book = useDraftBook();
  const topic = sheetTopic(person?.id, `making ${person?.name}`);
  const [making, setMaking] = useDraft(topic, person?.isNpc ? { ...BLANK, sort: 'npc' } : BLANK, makingSchema);
  const set = (more: Partial<Making>) => setMaking({ ...making, ...more });
  const { sort, given, called, lines } = making;
  const kinds = Object.entries(ruleset.kinds ?? {}).filter(([, { shared = false }]) => shared === (sort === 'shared'));
  const [kind, { text: kindWords } = {}] =
    kinds.find(([name]) => name === making.kind) ?? ((sort === 'shared' && kinds[0]) || []);
  const plain = sort === 'shared' || (sort === 'npc' && !kind) || undefined;
  const start = useMemo(() => characterOf(ruleset, { kind, plain, fields: [] }), [ruleset, kind, plain]);
  const arrays = start.groups.filter(({ array }) => array?.length);
  const handedOut = arrays.flatMap((group) => editsFor(group, given));
  const character = useMemo(
    () => characterOf(ruleset, edited(ruleset, start.sheet, handedOut)),
    [start, JSON.stringify(handedOut)],
  );
  const unnamed = start.fields.filter(({ shape }) => shape.rename && !entryOf(ruleset.names, shape.name));
  const takesLines = start.groups.length === 0;
  const typed = useTyped(character, takesLines ? lines : '');
  const name = person?.name ?? making.name.trim();
  const make = async () => {
    for (const field of unnamed) {
      const chosen = called[field.name]?.trim();
      if (chosen && !(await send('nameField', { field: field.name, name: chosen })).ok) return;
    }
    // The form goes, so what it could not read stays on the sheet as words.
    const unread = typed.unread.map((line) => line.typed).join('\n');
    const leftOut: SheetEdit = { do: 'put', field: { name: 'Left out', type: 'text', long: true, value: unread } };
    const input = {
      ...{ name, person: person?.id, kind, plain },
      shared: sort === 'shared' || undefined,
      npc: sort === 'npc' || undefined,
      edits: [...handedOut, ...typed.edits, ...(unread ? [leftOut] : [])],
    };
    if (await book.spend([topic], async () => (await send('createCharacter', input)).ok)) onMade?.(name);
  };
  const sharedKinds = Object.entries(ruleset.kinds ?? {}).filter(([, { shared }]) => shared);
  return (
    <Private when={sort === 'npc'} what="this NPC">
      <Form class="stack roomy make-character" onSubmit={() => name && make()}>
        {!person && (
          <TextField label="Name" first limit={NAME_LIMIT} value={making.name} onInput={(name) => set({ name })} />
        )}
        {(makesNpcs || !person) && (
          <Chips<Making['sort']>
            label="It is"
            tiles
            options={[
              { value: 'character', label: 'Character' },
              ...(makesNpcs ? [{ value: 'npc' as const, label: 'NPC' }] : []),
              {
                value: 'shared',
                label: 'Shared',
                detail: sharedKinds.length === 1 ? sharedKinds[0]?.[0] : 'crew or ship',
              },
            ]}
            value={sort}
            onChange={(sort) => set({ sort })}
          />
        )}
        {kinds.length > (sort === 'shared' ? 1 : 0) && (
          <div class="stack">
            <Chips
              label="Kind"
              showLabel
              options={plainOptions(kinds.map(([name]) => name))}
              value={kind}
              onChange={(kind) => set({ kind })}
            />
            {kindWords && <p class="ruleset-words">{kindWords}</p>}
          </div>
        )}
        {unnamed.length > 0 && (
          <fieldset class="stack">
            <legend class="caption">The table names these, for everyone</legend>
            {unnamed.map(({ name }) => (
              <TextField
                key={name}
                label={`Another name for ${name}`}
                hideLabel
                placeholder={name}
                limit={NAME_LIMIT}
                value={called[name] ?? ''}
                onInput={(text) => set({ called: { ...called, [name]: text } })}
              />
            ))}
          </fieldset>
        )}
        {arrays.map((group) => (
          <HandOut key={group.name} {...{ group, character, given, called }} onChange={(given) => set({ given })} />
        ))}
        {takesLines && <TypedLines text={lines} typed={typed} onInput={(lines) => set({ lines })} />}
        <Button look="main" type="submit" disabled={!name}>
          {person ? `Give ${name} a sheet` : name ? `Make ${shortened(name, 24)}` : 'Make the character'}
        </Button>
      </Form>
    </Private>
  );
}

const takersIn = ({ fields }: Group) => fields.filter((field) => field.type === 'stat' && isSettable(field));

/** The places in the array that no stat has yet. */
function placesLeft(group: Group, given: Making['given']): number[] {
  const taken = takersIn(group).map(({ id }) => given[id]);
  return [...(group.array ?? []).keys()].filter((place) => !taken.includes(place));
}

/** Once only equal numbers are left, one for each stat that has none, there is nothing more to choose. */
function numbersOf(group: Group, given: Making['given']): Map<Field, number | undefined> {
  const { array = [] } = group;
  const left = placesLeft(group, given).map((place) => array[place]);
  const stats = takersIn(group);
  const lacking = stats.filter(({ id }) => given[id] === undefined);
  const rest = left.length >= lacking.length && new Set(left).size === 1 ? left[0] : undefined;
  return new Map(stats.map((field) => [field, array[given[field.id] ?? -1] ?? rest]));
}

function editsFor(group: Group, given: Making['given']): SheetEdit[] {
  return [...numbersOf(group, given)].flatMap(([field, number]) =>
    number === undefined ? [] : { do: 'set' as const, field: field.id, value: withinRange(field, number) },
  );
}

interface HandOutProps extends Pick<Making, 'given' | 'called'> {
  group: Group;
  character: Character;
  onChange(given: Making['given']): void;
}

/** Each tap gives a stat the next number, and a tap on a stat that has one takes it back. */
function HandOut({ group, character, given, called, onChange }: HandOutProps) {
  const numbers = [...numbersOf(group, given)];
  const left = numbers.every(([, number]) => number !== undefined) ? [] : placesLeft(group, given);
  const { steps } = takersIn(group)[0]?.shape ?? {};
  const [next, ...later] = left.map((place) => (steps ? 'd' : '') + numeral(group.array?.[place] ?? 0));
  // Equal numbers at the end are handed out by themselves.
  const chosen = later.slice(0, later.findLastIndex((number) => number !== later.at(-1)) + 1);
  const following = later.length - chosen.length > 2 ? [...chosen, `the rest ${later.at(-1)}`] : later;
  const tap = ({ id }: Field) => {
    const { [id]: had, ...others } = given;
    const [place] = placesLeft(group, given);
    onChange(had === undefined && place !== undefined ? { ...given, [id]: place } : others);
  };
  return (
    <fieldset class="stack">
      <legend class="caption">{group.name}</legend>
      <p role="status">
        {next === undefined ? (
          <span class="hint">All are handed out. Tap one to take its number back.</span>
        ) : (
          <>
            Tap the one that gets <strong class="accent">{next}</strong>{' '}
            {later.length > 0 && <span class="hint">then {following.join(', ')}</span>}
          </>
        )}
      </p>
      <div class="stats stats-tiles" style={{ '--columns': columnsFor(takersIn(group)) }}>
        {numbers.map(([field, number]) => {
          const { figure, detail } = figuresOf(character, fieldById(character, field.id) ?? field);
          const isBlank = number === undefined && numbers.length <= (group.array?.length ?? 0);
          return (
            <Button key={field.id} class="stat" aria-pressed={number !== undefined} onClick={() => tap(field)}>
              <span class="stat-name">{called[field.name]?.trim() || field.name}</span>{' '}
              <b aria-hidden={isBlank}>{isBlank ? '·' : figure}</b> {detail && !isBlank && <small>{detail}</small>}
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}
