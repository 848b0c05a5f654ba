import { Dices, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { conditionWords } from '../../engine/model/condition';
import { isSameName } from '../../engine/rulesets/lookup';
import { numberFor } from '../../engine/sheets/changes';
import { fullName, type Group } from '../../engine/sheets/character';
import { filledIn, inShort } from '../../engine/sheets/dice';
import type { Option } from '../../engine/sheets/field';
import { type Field, isLoneTick, labelOf, TRACK_TICKS } from '../../engine/sheets/field';
import { isRollable } from '../../engine/sheets/moves';
import { isUnused } from '../../engine/sheets/outline';
import { termsOf } from '../../engine/sheets/readings';
import { groupedBy, sum } from '../../engine/values';
import { Button, IconButton } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import type { Drawing } from './access';
import { Boxes, Counter, fitsBoxes, Progress } from './Gauges';
import { RollButton } from './Roll';
import { figuresOf, Stats } from './Stats';
import { sheetTopic, Words } from './Words';

interface FieldProps {
  field: Field;
  drawing: Drawing;
  /** It is one of a row's parts. */
  isPart?: boolean;
}

/** Its stats lie together as tiles, and its other fields on one card. */
export function FieldGroup({ group: { name, text, fields }, drawing }: { group: Group; drawing: Drawing }) {
  const shown = drawing.isEditing ? fields : fields.filter((field) => !isUnused(field));
  if (shown.length === 0) return null;
  const goesWithoutSaying =
    shown.length === 1 || shown.some((field) => isSameName(field.name, name) || isSameName(`${field.type}s`, name));
  return (
    <div class="sheet-group">
      {name && <h3 class={goesWithoutSaying ? 'unseen' : undefined}>{name}</h3>}
      {text && drawing.isEditing && <p class="ruleset-words">{text}</p>}
      {[...groupedBy(shown, ({ type }) => type === 'stat')].map(([areStats, own]) =>
        areStats ? (
          <Stats key="stats" stats={own} drawing={drawing} />
        ) : (
          <div key="lines" class="sheet-card">
            {own.map((field) => (
              <Line key={field.id} field={field} drawing={drawing} />
            ))}
          </div>
        ),
      )}
    </div>
  );
}

function Name({ field, drawing, detail }: FieldProps & { detail?: string }) {
  return (
    <button
      type="button"
      class="field-name"
      aria-label={`Change ${[spokenName(field, drawing), detail].filter(Boolean).join(' ')}`}
      title={field.shape.text}
      onClick={() => drawing.correct(field)}
    >
      {field.name} {detail && <span class="hint">{detail}</span>}
    </button>
  );
}

const spokenName = (field: Field, { access }: Drawing) => fullName(access.roller.character, field);

function List({ field, drawing }: FieldProps) {
  const { name, rows } = field;
  return (
    <>
      <div class="sheet-line list-head">
        <Name field={field} drawing={drawing} detail={rows.length === 0 ? 'none yet' : undefined} />
        <IconButton label={`Add to ${name}`} icon={Plus} aria-haspopup="dialog" onClick={() => drawing.addRow(field)} />
      </div>
      {rows.length > 0 && (
        <ul aria-label={name}>
          {rows.map((row) => (
            <li key={row.id} class={row.rows.length > 0 ? 'list-row list-row-card' : 'list-row'}>
              <Row field={row} drawing={drawing} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Row({ field, drawing }: FieldProps) {
  const isPlain = field.type === 'text' || field.type === 'list';
  return (
    <>
      {isPlain ? (
        <div class="sheet-line">
          <Name field={field} drawing={drawing} detail={field.words} />
          <RollIcon field={field} drawing={drawing} />
        </div>
      ) : (
        <Line field={field} drawing={drawing} />
      )}
      {field.shape.text && <p class="ruleset-words">{field.shape.text}</p>}
      {field.rows.map((part) => (
        <Line key={part.id} field={part} isPart drawing={drawing} />
      ))}
    </>
  );
}

/** For a field whose own press does something else. */
function RollIcon({ field, drawing }: FieldProps) {
  if (!isRollable(field)) return null;
  const label = `Roll ${spokenName(field, drawing)}`;
  return (
    <RollButton
      access={drawing.access}
      attempt={{ field: field.id }}
      class="button button-icon roll-icon"
      label={label}
    >
      <Dices size={16} aria-hidden />
    </RollButton>
  );
}

function Line(props: FieldProps) {
  const { field, drawing } = props;
  const { access } = drawing;
  const { id, type, shape, value, max = 0 } = field;
  const label = spokenName(field, drawing);
  const terms = termsOf(access.roller.character, field);
  const gauge = { field, label, edit: access.edit };
  switch (type) {
    case 'meter':
      return (
        <div class="sheet-line">
          <span class="row line-start">
            <Name {...props} detail={labelOf(shape.labels, value) ?? (terms || undefined)} />
            <RollIcon {...props} />
          </span>
          {!fitsBoxes(field) && field.min === 0 && max > 0 && (
            <span class="points" aria-hidden>
              <span style={{ width: `${(value / max) * 100}%` }} />
            </span>
          )}
          {fitsBoxes(field) ? <Boxes {...gauge} /> : <Counter {...gauge} />}
        </div>
      );
    case 'track':
      return (
        <div class="sheet-line track">
          <Name {...props} detail={shape.rank?.toLowerCase()} />
          <Progress field={field} label={label} />
          <Button
            repeatable
            aria-label={`Mark ${label}`}
            disabled={value >= TRACK_TICKS}
            onClick={() => access.edit({ do: 'add', field: id, by: 1 })}
          >
            Mark
          </Button>
          <RollIcon {...props} />
        </div>
      );
    case 'list':
      return <List {...props} />;
    case 'ticks':
      return <Ticks {...props} />;
    case 'text':
      return (
        <div class={shape.long ? 'sheet-line text-line text-long' : 'sheet-line text-line'}>
          <Name {...props} />
          <Words
            topic={sheetTopic(access.roller.id, id)}
            label={label}
            words={field.words}
            placeholder={shape.text ?? 'none'}
            long={shape.long}
            suggestions={field.options.map(({ name }) => name)}
            save={(text, was) => access.edit({ do: 'set', field: id, value: text, was })}
          />
        </div>
      );
    default: {
      const reading =
        type === 'stat'
          ? Object.values(figuresOf(access.roller.character, field)).filter(Boolean).join(' ')
          : [inShort(filledIn(shape.dice ?? '', (key) => numberFor(access.roller, key) ?? 0)), terms]
              .filter(Boolean)
              .join(' · ');
      if (drawing.isEditing || !isRollable(field))
        return (
          <div class="sheet-line">
            <Name {...props} detail={reading} />
          </div>
        );
      return (
        <div class="sheet-line">
          <RollButton
            access={access}
            attempt={{ field: id }}
            class="roll-line"
            onCorrect={() => drawing.correct(field)}
          >
            <span>{field.name}</span> <b>{reading}</b>
            <Dices size={16} aria-hidden />
          </RollButton>
        </div>
      );
    }
  }
}

/** More ticks than these, or more of their words, are folded down to those that are on. */
const MOST_CHIPS = 6;
const MOST_LETTERS = 300;

function Ticks(props: FieldProps) {
  const { field, drawing, isPart } = props;
  const { id, options, on, levels } = field;
  const [isUnfolded, setUnfolded] = useState(false);
  /** One that is cleared stays in its place, for a second thought. */
  const [pressed, setPressed] = useState<string[]>([]);
  const isWorded = options.some(({ text }) => text);
  const folds = options.length > MOST_CHIPS || sum(options.map(({ text = '' }) => text.length)) > MOST_LETTERS;
  const shown = folds && !isUnfolded ? options.filter((each) => [...on, ...pressed].includes(each.name)) : options;
  const tick = (option: Option, isOn: boolean) => {
    setPressed(isUnfolded ? [] : [...pressed, option.name]);
    void drawing.access.edit({ do: 'tick', field: id, option: option.name, on: isOn });
  };
  // A row's abilities, and a tick that has its field's name, need no heading.
  const isBare = !drawing.isEditing && ((isPart && isWorded && !folds) || isLoneTick(field));
  const fold = folds && (
    <Button
      look="quiet"
      class="ticks-fold"
      aria-label={`${isUnfolded ? 'Fewer' : 'Choose'} ${spokenName(field, drawing)}`}
      aria-expanded={isUnfolded}
      onClick={() => setUnfolded(!isUnfolded)}
    >
      {isUnfolded ? 'Fewer' : 'Choose'}
    </Button>
  );
  return (
    <fieldset class="sheet-line ticks" aria-label={spokenName(field, drawing)}>
      {!isBare && <Name {...props} detail={shown.length === 0 ? 'none' : undefined} />}
      {fold}
      {shown.length > 0 && (
        <div class={isWorded ? 'worded-ticks' : 'chips'}>
          {shown.map((option) => {
            const isOn = on.includes(option.name);
            const name = conditionWords({ name: option.name, level: levels.get(option.name) });
            return isWorded ? (
              <label key={option.name} class="worded-tick">
                <input type="checkbox" checked={isOn} onChange={() => tick(option, !isOn)} />
                <span>
                  {!(option.text && /^\d+$/.test(option.name)) && <strong>{name}</strong>} {option.text}
                </span>
              </label>
            ) : (
              <Toggle key={option.name} checked={isOn} onChange={(next) => tick(option, next)}>
                {name}
              </Toggle>
            );
          })}
        </div>
      )}
    </fieldset>
  );
}
