import { conditionWords } from '../../engine/model/condition';
import { isSameName } from '../../engine/rulesets/lookup';
import { numberFor } from '../../engine/sheets/changes';
import type { Character } from '../../engine/sheets/character';
import { filledIn } from '../../engine/sheets/dice';
import { type Field, isLoneTick, labelOf } from '../../engine/sheets/field';
import { isUnused } from '../../engine/sheets/outline';
import { termsOf } from '../../engine/sheets/readings';
import { groupedBy, range } from '../../engine/values';
import { numeral } from '../../engine/words';
import { Progress } from '../sheet/Gauges';
import { figuresOf } from '../sheet/Stats';
import './printed-sheet.css';

const MOST_BOXES = 12;
const MOST_TILES = 8;
/** Room to write in, under a list or a long text. */
const SPARE_LINES = 2;

interface FieldProps {
  field: Field;
  character: Character;
}

/** A sheet to play from with a pencil. */
export function PrintedSheet({ name, caption, character }: { name: string; caption: string; character: Character }) {
  const { credit } = character.ruleset;
  return (
    <article class="paper" aria-label={`${name}’s sheet`}>
      <header>
        <h2>{name}</h2>
        <p>{caption}</p>
      </header>
      <div class="paper-groups">
        {character.groups.map((group) => {
          const fields = group.fields.filter((field) => !isUnused(field));
          const runs = [...groupedBy(fields, ({ type }) => type === 'stat')].sort(
            ([one], [other]) => Number(other) - Number(one),
          );
          return (
            fields.length > 0 && (
              <section key={group.name}>
                {character.groups.length > 1 && <h3>{group.name || 'Other'}</h3>}
                {runs.map(([areStats, run]) => (
                  <div
                    key={areStats}
                    class={areStats ? (run.length > MOST_TILES ? 'paper-dense' : 'paper-tiles') : undefined}
                  >
                    {run.map((field) => (
                      <Printed
                        key={field.id}
                        field={field}
                        character={character}
                        isNamed={
                          field.type === 'list' && character.groups.length > 1 && isSameName(field.name, group.name)
                        }
                      />
                    ))}
                  </div>
                ))}
              </section>
            )
          );
        })}
      </div>
      {credit && (
        <footer>
          {credit.text ?? [character.ruleset.name, credit.designer, credit.terms].filter(Boolean).join(' · ')}
        </footer>
      )}
    </article>
  );
}

const Box = ({ on }: { on: boolean }) => <span class={on ? 'paper-box paper-on' : 'paper-box'} />;

/** `isNamed` where its group's heading has its name. */
function Printed({ field, character, isNamed }: FieldProps & { isNamed?: boolean }) {
  const { name, type, shape, rows } = field;
  const isRow = field.id.includes('/');
  const isBare = isNamed || isLoneTick(field) || (isRow && field.options.some(({ text }) => text));
  const terms = termsOf(character, field);
  const isSpacious = (type === 'list' && !isRow) || (shape.long && !field.words);
  return (
    <div class={`paper-field paper-${type}`}>
      <div class="paper-line">
        {!isBare && <b>{name}</b>}
        <Value field={field} character={character} />
        {terms && <small>{terms}</small>}
      </div>
      {isRow && shape.text && <p class="paper-words">{shape.text}</p>}
      {rows.map((row) => (
        <Printed key={row.id} field={row} character={character} />
      ))}
      {isSpacious && range(1, SPARE_LINES).map((line) => <div key={line} class="paper-spare" />)}
    </div>
  );
}

function Value({ field, character }: FieldProps) {
  const { name, type, shape, value, min, max } = field;
  switch (type) {
    case 'stat': {
      const { figure, detail } = figuresOf(character, field);
      const isUsual = shape.formula !== undefined && shape.labels !== undefined && value === min;
      return (
        <>
          {detail && !isUsual && <small>{detail}</small>}
          <span class="paper-figure">{figure}</span>
        </>
      );
    }
    case 'meter':
      return min === 0 && max !== undefined && max <= MOST_BOXES && Number.isInteger(value) ? (
        <span class="paper-boxes" role="img" aria-label={`${value} of ${max}`}>
          {range(1, max).map((box) => (
            <Box key={box} on={box <= value} />
          ))}
        </span>
      ) : (
        <span>
          <span class="paper-figure">{labelOf(shape.labels, value) ?? numeral(value)}</span>
          {max !== undefined && ` / ${numeral(max)}`}
        </span>
      );
    case 'track':
      return (
        <>
          <small>{shape.rank}</small>
          <Progress field={field} label={name} />
        </>
      );
    case 'ticks':
      return (
        <span class="paper-options">
          {field.options.map((option) => (
            <span key={option.name} class={option.text && shape.role !== 'conditions' ? 'paper-worded' : undefined}>
              <Box on={field.on.includes(option.name)} />
              <span>
                {!(option.text && /^\d+$/.test(option.name)) &&
                  conditionWords({ name: option.name, level: field.levels.get(option.name) })}
                {option.text && shape.role !== 'conditions' && <span class="paper-words"> {option.text}</span>}
              </span>
            </span>
          ))}
        </span>
      );
    case 'roll':
      return <span>{filledIn(shape.dice ?? '', (key) => numberFor({ character }, key) ?? 0)}</span>;
    default:
      return <span class="paper-written">{field.words}</span>;
  }
}
