import { SlidersHorizontal, Trash2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { FIGHT_NUMBERS, numberOn } from '../../engine/creatures/corrections';
import { rollable, treeOf, withDice } from '../../engine/desk/cards/text/live-text';
import { rollerOfCreature, rollerOfRow } from '../../engine/desk/fights/rules/row-rolls';
import { plainText } from '../../engine/markdown/tree';
import { isSecret } from '../../engine/model/audience';
import type { Creature } from '../../engine/model/creature';
import { CREATURE_LIMITS } from '../../engine/model/creature';
import { type Combatant, labelOf, pointsOf } from '../../engine/model/fight';
import { type Action, actionsOf } from '../../engine/sheets/actions';
import type { Cast } from '../../engine/sheets/cast';
import { fieldById } from '../../engine/sheets/character';
import { filledIn } from '../../engine/sheets/dice';
import { type Field, isRow, parentOf } from '../../engine/sheets/field';
import { costOf, saveOf } from '../../engine/sheets/readings';
import { groupedBy, present } from '../../engine/values';
import { signed } from '../../engine/words';
import { sendOfSheet } from '../characters/host-access';
import { useDraft } from '../game-kit/drafts';
import { Button, IconButton } from '../kit/Button';
import { Form } from '../kit/Form';
import { Prose } from '../kit/Prose';
import { TextField } from '../kit/TextField';
import { RollInText } from '../rolls/RollInText';
import type { SheetAccess } from '../sheet/access';
import { Boxes, Counter, fitsBoxes } from '../sheet/Gauges';
import { RollButton } from '../sheet/Roll';
import { useEdits } from '../sheet/use-edits';
import { sheetTopic } from '../sheet/Words';
import { mask, nextAudience } from '../store/mask';
import { settings } from '../store/mirror';
import { callFor } from '../store/roll-calls';
import { cast } from '../store/sheets';
import {
  allowanceOf,
  type Correcting,
  FieldLines,
  isFightNumber,
  NameBox,
  NumberBoxes,
  type OnCorrect,
  useCorrecting,
} from './Corrections';
import { ReadAgain, rereading } from './ReadAgain';
import '../sheet/character.css';
import './creature.css';

interface CreatureViewProps {
  creature: Creature;
  /** The row in the fight whose numbers, rolls and meters stand in for the creature's own. */
  row?: Combatant;
  /** Rolls one of the row's actions, at one press. */
  onAction?(action: Action): unknown;
  /** Beside its name. */
  buttons?: ComponentChildren;
  /** Without it, nothing can be corrected. */
  onCorrect?: OnCorrect;
  /** For one that lies on a card, which has the name and draws the text. */
  card?: { id: string; text: ComponentChildren; removeStats(): unknown };
}

/** A whole creature. All of it is the GM's, and is its caller's to veil. */
export function CreatureView({ creature: stored, row, onAction, buttons, onCorrect, card }: CreatureViewProps) {
  const correcting = useCorrecting(stored, card?.id ?? stored.name, onCorrect);
  const [wantsEditing, setEditing] = useState(false);
  const { creature } = correcting;
  const isEditing = wantsEditing && onCorrect !== undefined;
  const name = row ? labelOf(row) : creature.name;
  return (
    <section class={card ? 'creature stack' : 'creature stack card'} aria-label={`${name}’s stat block`}>
      {!card && (
        <div class="row wrap">
          {isEditing ? <NameBox {...correcting} /> : <h2 class="grow">{name}</h2>}
          {buttons}
        </div>
      )}
      <div class="creature-parts">
        <div class="stack">
          <div class="row">
            {onCorrect ? <NumberBoxes {...correcting} /> : <Numbers creature={creature} row={row} />}
            {onCorrect && (
              <IconButton
                label="Correct its rolls and fields"
                icon={SlidersHorizontal}
                aria-pressed={isEditing}
                onClick={() => setEditing(!isEditing)}
              />
            )}
          </div>
          {isEditing ? (
            <>
              <FieldLines access={correcting.access} whole />
              {card && (
                <Button look="quiet" icon={Trash2} onClick={card.removeStats}>
                  Remove its stats, and keep the text
                </Button>
              )}
            </>
          ) : (
            cast.value && <Rolls cast={cast.value} creature={creature} row={row} onAction={onAction} />
          )}
        </div>
        <div class="stack">
          {card?.text ?? (isEditing ? <TextEditor {...correcting} /> : <CreatureText {...creature} />)}
        </div>
      </div>
    </section>
  );
}

function Numbers({ creature: { sheet }, row }: Pick<CreatureViewProps, 'creature' | 'row'>) {
  const ofRow = { defence: row?.armour?.toString(), 'hit points': row && pointsOf(row), initiative: undefined };
  return (
    <dl class="creature-boxes">
      {FIGHT_NUMBERS.map((which) => (
        <div key={which.role} class="creature-box">
          <dt class="hint">{which.name}</dt>
          <dd>{ofRow[which.role] || numberOn(sheet, which) || '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

const ABILITY = /^(?:str|dex|con|int|wis|cha|wil)$/i;

/** Out of a fight, its rolls are as secret as its numbers, and spend nothing. */
function Rolls({
  cast,
  creature,
  row,
  onAction,
}: Pick<CreatureViewProps, 'creature' | 'row' | 'onAction'> & { cast: Cast }) {
  const roller = row ? rollerOfRow(cast, row) : rollerOfCreature(cast.ruleset, creature);
  const whose = row ? { row: row.id } : { creature, audience: 'gm' as const };
  const access = useEdits({
    roller,
    callFor,
    rollsInSecret: isSecret(row && !row.hidden ? nextAudience('dice') : (mask.value ?? 'gm')),
    send: (command, input) => sendOfSheet(command, { ...input, ...whose, person: roller.id }),
  });
  const { character } = access.roller;
  const fields = character.fields.filter((field) => !isRow(field) && !isFightNumber(field));
  const stats = fields.filter(({ type }) => type === 'stat');
  const abilities = stats.filter(({ name }) => ABILITY.test(name));
  const others = stats.filter((stat) => !abilities.includes(stat));
  const traits = fields.filter(({ type, words }) => type === 'text' && words);
  const meters = fields.filter(({ type }) => type === 'meter');
  const actions = new Map(actionsOf(roller).map((action) => [action.field, action]));
  const listed = character.fields.filter(
    (field) => actions.has(field.id) || (isRow(field) && field.type === 'text' && (field.shape.text ?? field.words)),
  );
  const statButton = (field: Field, look: string) => (
    <RollButton key={field.id} access={access} attempt={{ field: field.id }} class={look}>
      <span>{field.name}</span> <b>{signed(field.number)}</b>
    </RollButton>
  );
  return (
    <>
      {abilities.length > 0 && (
        <div class="stats stats-tiles" style={{ '--columns': abilities.length }}>
          {abilities.map((field) => statButton(field, 'stat'))}
        </div>
      )}
      {others.length > 0 && (
        <div class="creature-chips">{others.map((field) => statButton(field, 'button button-chip'))}</div>
      )}
      {traits.length + meters.length > 0 && (
        <ul class="creature-traits">
          {traits.map(({ id, name, words }) => (
            <li key={id}>
              <span class="creature-label">{name}</span> {words}
            </li>
          ))}
          {meters.map((field) => {
            const Gauge = fitsBoxes(field) ? Boxes : Counter;
            return (
              <li key={field.id} class={row && 'creature-line'}>
                <span class="grow">
                  <span class="creature-label">{field.name}</span> {allowanceOf(character, field)}
                </span>
                {row && <Gauge field={field} label={field.name} edit={access.edit} />}
              </li>
            );
          })}
        </ul>
      )}
      {[...groupedBy(listed, (field) => fieldById(character, parentOf(field))?.name ?? 'Rolls')].map(([list, own]) => (
        <div key={list}>
          <h3>{list}</h3>
          <ul aria-label={list}>
            {own.map(({ id, name, shape, words }) => {
              const action = actions.get(id);
              return action ? (
                <ActionLine key={id} action={action} access={access} onAction={onAction} />
              ) : (
                <li key={id} class="creature-words">
                  <b>{name}.</b> {shape.text ?? words}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </>
  );
}

function ActionLine({
  action,
  access,
  onAction,
}: Pick<CreatureViewProps, 'onAction'> & { action: Action; access: SheetAccess }) {
  const { field: id, name, reading, sort, canPay } = action;
  const { character } = access.roller;
  const field = present(fieldById(character, id));
  const parts = filledIn(field.shape.dice ?? '', (key) => character.numberOf(key) ?? 0).split(/\s*;\s*/);
  const damage = parts.slice(sort === 'attack' ? 1 : 0).join(' + ');
  const figure = sort === 'attack' ? reading : saveOf(character, field);
  const effect = [damage, field.shape.half && 'half on a save', costOf(character, field), !canPay && 'spent'];
  const face = (
    <>
      {name} {figure && <b>{figure}</b>}
    </>
  );
  return (
    <li class="creature-line">
      {onAction ? (
        <Button look="chip" class="creature-action" onClick={() => onAction(action)}>
          {face}
        </Button>
      ) : (
        <RollButton access={access} attempt={{ field: id }} class="button button-chip creature-action">
          {face}
        </RollButton>
      )}
      <span class="creature-effect">{effect.filter(Boolean).join(', ')}</span>
    </li>
  );
}

/** Its stat block, whose dice roll in secret. */
export function CreatureText({ text }: Pick<Creature, 'text'>) {
  const { dialect } = settings.value;
  const nodes = useMemo(() => withDice(treeOf(text, {}), dialect), [text, dialect]);
  return (
    <Prose
      nodes={nodes}
      live={(node, label) => {
        const formula = node.type === 'dice' && rollable(node.formula, dialect);
        return formula ? (
          <RollInText ask={{ kind: 'dice', formula, dialect }} name={plainText(node.children)} secret>
            {label}
          </RollInText>
        ) : (
          label
        );
      }}
    />
  );
}

function TextEditor({ creature, access, change }: Correcting) {
  const [typed, setTyped] = useDraft(sheetTopic(access.roller.id, 'text'), undefined, v.string());
  const [readsAgain, setReadsAgain] = useState(false);
  const text = typed ?? creature.text;
  const save = async () => {
    const saved = (before: Creature) => ({ ...before, ...(readsAgain && rereading(before, before.text, text)), text });
    if (await change(saved)) setTyped(undefined);
  };
  return (
    <Form class="stack" onSubmit={save}>
      <TextField label="Its text" rows={12} limit={CREATURE_LIMITS.text} value={text} onInput={setTyped} />
      <ReadAgain stats={creature} before={creature.text} after={text} checked={readsAgain} onChange={setReadsAgain} />
      {text !== creature.text && (
        <div class="row">
          <Button onClick={() => setTyped(undefined)}>Discard</Button>
          <Button look="main" class="grow" type="submit">
            Save the text
          </Button>
        </div>
      )}
    </Form>
  );
}
