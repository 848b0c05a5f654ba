import { Trash2 } from 'lucide-preact';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Amount, Shape } from '../../engine/model/field';
import { ranksOf, restsOf } from '../../engine/rulesets/lookup';
import { NAME_LIMIT } from '../../engine/schemas';
import type { SheetEdit } from '../../engine/sheets/edits';
import type { Field, Option } from '../../engine/sheets/field';
import { isCalled, isPart, isRow, roleNamed, TRACK_TICKS } from '../../engine/sheets/field';
import { rechargeRange } from '../../engine/sheets/readings';
import { plainOptions } from '../../engine/values';
import { capitalised, wholeNumberIn } from '../../engine/words';
import { useDraft, useDraftBook } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { Form } from '../kit/Form';
import { Sheet } from '../kit/Sheet';
import { Stepper } from '../kit/Stepper';
import { Switch } from '../kit/Switch';
import { TextField } from '../kit/TextField';
import type { OpenAccess } from './access';
import { Counter } from './Gauges';
import { figuresOf, isSettable } from './Stats';
import { sheetTopic, Words } from './Words';

interface EditorProps {
  access: OpenAccess;
  field: Field;
  onClose(): void;
}

/** A field's number and its choices, which count at once, and its name and shape, which are saved together. */
export function FieldEditor({ access, field, onClose }: EditorProps) {
  const { edit, roller } = access;
  const { id, name, type, shape, own, value } = field;
  const { ruleset } = roller.character;
  const reshape = (change: Shape, ...unset: ('refill' | 'recharge' | 'role')[]) =>
    edit({ do: 'shape', field: id, change, unset });
  const roles = own && !isRow(field) ? ROLES[type] : undefined;
  return (
    <Sheet title={name} onClose={onClose}>
      {shape.text && !own && <p class="ruleset-words">{shape.text}</p>}
      {((type === 'meter' && !access.isPattern) || (type === 'stat' && isSettable(field))) && (
        <div class="row">
          <span class="grow">
            Now{' '}
            <span class="hint">
              {type === 'stat' &&
                (shape.formula ?? shape.labels) &&
                Object.values(figuresOf(roller.character, field)).join(' ')}
            </span>
          </span>
          <Counter field={field} label={`${name} now`} edit={edit} />
        </div>
      )}
      {type === 'track' && (
        <>
          <div class="row spread">
            <span>
              Ticks <span class="hint">four fill a box</span>
            </span>
            <Stepper
              label="Ticks"
              value={value}
              max={TRACK_TICKS}
              onChange={(value) => edit({ do: 'set', field: id, value })}
            />
          </div>
          {(own || shape.rank) && (
            <Chips
              label="Rank"
              showLabel
              options={plainOptions(Object.keys(ranksOf(ruleset)))}
              value={shape.rank}
              onChange={(rank) => reshape({ rank })}
            />
          )}
        </>
      )}
      {type === 'text' && isRow(field) && (
        <Words
          class="input"
          topic={sheetTopic(roller.id, id)}
          label={`Note on ${name}`}
          placeholder="A note"
          words={field.words}
          save={(text, was) => edit({ do: 'set', field: id, value: text, was })}
        />
      )}
      {type === 'meter' && own && (
        <Chips
          label="Refills"
          showLabel
          options={[
            { value: undefined, label: 'Never' },
            { value: 'turn', label: 'Each turn' },
            ...plainOptions(restsOf(ruleset)),
          ]}
          value={shape.refill === 'rest' ? restsOf(ruleset).at(-1) : shape.refill}
          onChange={(refill) => (refill ? reshape({ refill }) : reshape({}, 'refill'))}
        />
      )}
      {type === 'meter' && own && !shape.role && (
        <Chips
          label="Recharges on a d6, at its turn"
          showLabel
          options={[
            { value: undefined, label: 'No' },
            ...[4, 5, 6].map((value) => ({ value, label: rechargeRange(value) })),
          ]}
          value={shape.recharge}
          onChange={(recharge) => (recharge ? reshape({ recharge }) : reshape({}, 'recharge'))}
        />
      )}
      {roles && (
        <Chips
          label="A fight takes it for"
          showLabel
          options={[
            ...(roleNamed(name) ? [] : [{ value: undefined, label: 'Nothing' }]),
            ...roles.map((value) => ({ value, label: capitalised(value) })),
          ]}
          value={shape.role}
          onChange={(role) => (role ? reshape({ role }) : reshape({}, 'role'))}
        />
      )}
      {!isRow(field) && !access.isPattern && (
        <Switch
          label="Public"
          hint="The other players see it too."
          checked={field.public}
          onChange={(isPublic) => reshape({ public: isPublic })}
        />
      )}
      <ShapeForm access={access} field={field} onClose={onClose} />
      {own && (
        <Button
          icon={Trash2}
          onClick={() => {
            onClose();
            void edit({ do: 'remove', field: id });
          }}
        >
          Remove {name}
        </Button>
      )}
    </Sheet>
  );
}

const ROLES: Partial<Record<Field['type'], NonNullable<Shape['role']>[]>> = {
  meter: ['hit points', 'temporary hit points'],
  stat: ['defence', 'initiative'],
  text: ['resistances', 'immunities', 'weaknesses'],
};

const LABELS = {
  name: 'Name',
  min: 'Least',
  max: 'Most',
  formula: 'Worked out as',
  dice: 'Dice',
  save: 'Targets save with',
  dc: 'Against DC',
  uses: 'Uses',
  cost: 'How many it uses',
  options: 'What can be ticked, one on a line',
  text: 'Words',
};
type Key = keyof typeof LABELS;
const NUMBERS: Key[] = ['min', 'max', 'dc', 'cost'];

/** What a field of the sheet's own can be turned into. */
const SWAPS = [
  [
    { value: 'stat', label: 'A stat', detail: 'rolled' },
    { value: 'meter', label: 'A meter', detail: 'spent and filled' },
  ],
  [
    { value: 'text', label: 'Words' },
    { value: 'roll', label: 'A roll', detail: 'dice or a save' },
  ],
] as const;

const EXAMPLES: Partial<Record<Key, string>> = {
  formula: 'floor((@value - 10) / 2)',
  dice: 'd20+@dex',
  save: 'Dex',
  dc: '14',
  cost: '1',
};
const ROLL_KEYS = ['dice', 'save', 'dc', 'half', 'uses', 'cost'] as const;

const typedSchema = v.record(v.string(), v.string());

/** A ruleset's field keeps its name, and its formula. */
function keysOf({ type, own, shape }: Field): Key[] {
  const byType: Partial<Record<Field['type'], Key[]>> = {
    meter: own ? ['min', 'max'] : ['max'],
    stat: own ? ['formula', 'dice'] : [],
    roll: own ? ['dice', 'save', 'dc', 'uses', 'cost'] : ['dice'],
    ticks: ['options'],
  };
  const named: Key[] = own || shape.rename ? ['name'] : [];
  return [...named, ...(byType[type] ?? []), ...(own && type !== 'stat' ? (['text'] as const) : [])];
}

function writtenOf({ name, shape, options }: Field, key: Key): string {
  if (key === 'options') return options.map((option) => option.name).join('\n');
  return key === 'name' ? name : String(shape[key] ?? '');
}

function readAs({ options }: Field, key: Key, typed: string): Amount | (string | Option)[] {
  if (NUMBERS.includes(key)) return wholeNumberIn(typed) ?? typed;
  if (key !== 'options') return typed;
  const names = typed.split('\n').flatMap((line) => line.trim() || []);
  return names.map((name) => options.find((option) => option.name === name && option.text) ?? name);
}

function ShapeForm({ access, field, onClose }: EditorProps) {
  const { id, type, own, shape } = field;
  const book = useDraftBook();
  const topic = sheetTopic(access.roller.id, `shape of ${id}`);
  const [typed, setTyped] = useDraft(topic, {}, typedSchema);
  const [next, setNext] = useState(type);
  const [half, setHalf] = useState(!!shape.half);
  const swaps = own && SWAPS.slice(0, isRow(field) ? 2 : 1).find((pair) => pair.some(({ value }) => value === type));
  const textOf = (key: Key) => typed[key] ?? writtenOf(field, key);
  const meters = access.roller.character.fields.filter(
    (each) => each.type === 'meter' && !isPart(each) && !each.shape.role,
  );
  const isNeedless = (key: Key) =>
    (key === 'uses' && meters.length === 0 && !shape.uses) || (key === 'cost' && !textOf('uses'));
  const keys = keysOf({ ...field, type: next }).filter((key) => !isNeedless(key));
  if (keys.length === 0) return null;

  const changed = keys.filter((key) => textOf(key).trim() !== writtenOf(field, key));
  const problemWith = (key: Key) => {
    const text = textOf(key).trim();
    if (key === 'cost' && text && !((wholeNumberIn(text) ?? 0) > 0)) return 'Type a whole number, such as 2.';
    return key === 'dc' && !text && textOf('save').trim() ? 'A save needs its DC.' : undefined;
  };
  const save = async () => {
    const given = changed.filter((key) => textOf(key).trim() && (own || key !== 'name'));
    const edit: SheetEdit = {
      do: 'shape',
      field: id,
      change: {
        type: next,
        ...(half && { half }),
        ...Object.fromEntries(given.map((key) => [key, readAs(field, key, textOf(key).trim())])),
      },
      unset: [
        ...changed.filter((key) => key !== 'name').filter((key) => !textOf(key).trim()),
        ...(shape.half && !half ? (['half'] as const) : []),
        ...(type === 'roll' && next === 'text' ? ROLL_KEYS : []),
      ],
    };
    const name = textOf('name').trim();
    const isRenamed = !own && changed.includes('name');
    if (isRenamed && !(await access.send('nameField', { field: shape.name, name })).ok) return;
    if (await book.spend([topic], () => access.edit(edit))) onClose();
  };
  return (
    <Form class="stack shape-form" onSubmit={save}>
      {swaps && <Chips<Field['type']> label="It is" showLabel options={swaps} value={next} onChange={setNext} />}
      {keys.map((key) => (
        <Fragment key={key}>
          {key === 'uses' ? (
            <Chips
              label={LABELS.uses}
              showLabel
              options={[{ value: '', label: 'Nothing' }, ...plainOptions(meters.map((meter) => meter.name))]}
              value={meters.find((meter) => isCalled(meter, textOf(key)))?.name ?? textOf(key)}
              onChange={(uses) => setTyped({ ...typed, uses })}
            />
          ) : (
            <TextField
              class={NUMBERS.includes(key) || key === 'save' ? 'shape-bound' : undefined}
              label={LABELS[key]}
              rows={key === 'options' || key === 'text' ? 3 : 1}
              placeholder={EXAMPLES[key] && `such as ${EXAMPLES[key]}`}
              limit={key === 'name' || key === 'save' ? NAME_LIMIT : undefined}
              problem={problemWith(key)}
              value={textOf(key)}
              onInput={(text) => setTyped({ ...typed, [key]: text })}
            />
          )}
          {key === 'dc' && textOf('save').trim() && (
            <Switch label="Half damage on a save" checked={half} onChange={setHalf} />
          )}
        </Fragment>
      ))}
      {!own && keys.includes('max') && (
        <p class="hint">Type a number or a formula. Left empty, it is the ruleset’s again.</p>
      )}
      <Button look="main" type="submit" disabled={changed.length === 0 && next === type && half === !!shape.half}>
        Save
      </Button>
    </Form>
  );
}
