import { Diff, RotateCw } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import * as v from 'valibot';
import { TARGET } from '../../engine/checks/check';
import type { Due } from '../../engine/desk/fights/rules/row-rolls';
import type { Action } from '../../engine/sheets/actions';
import type { Roller } from '../../engine/sheets/changes';
import { fieldById } from '../../engine/sheets/character';
import type { Question } from '../../engine/sheets/questions';
import { listed, signed } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { PopoverButton } from '../kit/Popover';
import { Asked, tryToPrepare } from '../sheet/Roll';
import './action-chips.css';

// What a row of a fight can roll, as the host and a seat both draw it.

type Values = Record<string, number>;

const choicesSchema = v.object({ turn: v.string(), values: v.record(v.string(), v.number()) });

interface ActionChipsProps {
  roller: Roller;
  actions: readonly Action[];
  due?: readonly Due[];
  /** Advantage and the like are kept until this changes. */
  turn: string;
  /** About how many letters there is room for. The other actions are behind a button. */
  room: number;
  onAction(action: Action, values: Values): unknown;
  onDue?(due: Due, values: Values): unknown;
  /** Before the rolls. */
  lead?: ComponentChildren;
  /** Under the actions that had no room. */
  more?: ComponentChildren;
  /** After them all. */
  children?: ComponentChildren;
}

/** A chip's padding, in letters. */
const PADDING = 3;

const usesOf = ({ draw, isOffTurn }: Action) => {
  if (!draw) return '';
  if (isOffTurn) return draw.cost > 1 ? `costs ${draw.cost}` : '';
  return draw.max === 1 && draw.left > 0 ? '' : `${draw.left}/${draw.max}`;
};

/** The first that fit. A meter's count is allowed for in advance, so that spending it moves nothing. */
function fitting(actions: readonly Action[], room: number): Action[] {
  let used = 0;
  return actions.filter(({ name, reading, draw }, place) => {
    used += name.length + reading.length + (draw ? PADDING : 0) + PADDING;
    return place === 0 || used <= room;
  });
}

/** Advantage and the like, which are kept until `turn` changes. */
export function useChoices(turn: string, person = 'foe'): [Values, (values: Values) => void] {
  const [chosen, setChosen] = useDraft(`roll choices ${person}`, undefined, choicesSchema);
  return [chosen?.turn === turn ? chosen.values : {}, (values) => setChosen({ turn, values })];
}

export function ActionChips(props: ActionChipsProps) {
  const { roller, actions, due = [], turn, room, onAction, onDue, lead, more, children } = props;
  const [values, choose] = useChoices(turn, roller.id);
  // What rolls dice comes first, then what only calls for a save, and last what is words alone.
  const rank = ({ field, reading }: Action) => {
    const { save, dice } = fieldById(roller.character, field)?.shape ?? {};
    return reading === '' ? 2 : Number(save !== undefined && !dice);
  };
  const sorted = actions.toSorted((one, other) => rank(one) - rank(other));
  const shown = fitting(sorted, room);
  const rest = sorted.slice(shown.length);
  const moreFace = rest.length > 0 ? `${rest.length} more` : 'More';
  const rechargeOf = ({ draw }: Action) => due.find(({ key }) => key === draw?.meter);
  const chip = (action: Action, after?: () => void) => {
    const { field, name, reading, text, canPay } = action;
    const recharge = !after && !canPay && rechargeOf(action);
    if (recharge) {
      const least = fieldById(roller.character, recharge.key)?.shape.recharge;
      const faces = least === 6 ? '6' : `${least}–6`;
      return (
        <Button
          key={field}
          class="action-chip action-due"
          icon={RotateCw}
          aria-label={`${name} ${faces}: roll its recharge`}
          title={recharge.label}
          onClick={() => onDue?.(recharge, {})}
        >
          {name} <small>{faces}</small>
        </Button>
      );
    }
    const roll = () => {
      after?.();
      return onAction(action, values);
    };
    return (
      <Button key={field} class="action-chip" title={text} aria-disabled={!canPay || undefined} onClick={roll}>
        {name} {action.sort === 'attack' ? reading : <small>{reading}</small>} <small>{usesOf(action)}</small>
      </Button>
    );
  };
  return (
    <fieldset class="action-chips" aria-label={`${roller.name}’s rolls`}>
      {lead}
      {due
        .filter((each) => !shown.some((action) => !action.canPay && rechargeOf(action) === each))
        .map((each) => (
          <Button key={each.key} class="action-chip action-due" onClick={() => onDue?.(each, values)}>
            {each.label}
          </Button>
        ))}
      {shown.map((action) => chip(action))}
      {(rest.length > 0 || more) && (
        <PopoverButton class="action-chip" label={`${moreFace} of ${roller.name}`} face={moreFace}>
          {(close) => (
            <div class="action-rest stack">
              {rest.length > 0 && <div class="action-chips">{rest.map((action) => chip(action, close))}</div>}
              {more}
            </div>
          )}
        </PopoverButton>
      )}
      <span class="action-tools">
        <Choices
          questions={questionsOf(roller, actions, values)}
          onAnswer={(key, value) => choose({ ...values, [key]: value })}
        />
        {children}
      </span>
    </fieldset>
  );
}

/** What its attacks ask, but for the number to reach, which is the target's. */
function questionsOf(roller: Roller, actions: readonly Action[], values: Values): Question[] {
  const attack = actions.find(({ sort }) => sort === 'attack');
  const prepared = attack && tryToPrepare(roller, { field: attack.field, values });
  return prepared?.ok ? prepared.value.questions.filter(({ key }) => key !== TARGET) : [];
}

/** A penalty goes by its number, and the rest by their first letters: “Adv”. */
const shortly = ({ name, value }: { name: string; value: number }) =>
  Math.abs(value) > 1 ? signed(value) : name.slice(0, 3);

interface ChoicesProps {
  questions: readonly Question[];
  onAnswer(key: string, value: number): void;
}

/** The first two options of the first question that has some are a press each. A button opens all of the questions. */
function Choices({ questions, onAnswer }: ChoicesProps) {
  if (questions.length === 0) return null;
  const first = questions.find(({ options }) => options);
  const quick = first?.options?.filter(({ value }) => value !== first.start).slice(0, 2) ?? [];
  const isQuick = (question: Question) => question === first && quick.some(({ value }) => value === first.value);
  const others = questions
    .filter((question) => question.value !== question.start && !isQuick(question))
    .map(({ options, value = 0 }) => options?.find((option) => option.value === value)?.name ?? signed(value));
  const label = listed(questions.map(({ name }) => name));
  return (
    <>
      {first &&
        quick
          .toSorted((one, other) => other.value - one.value)
          .map(({ name, value }) => (
            <Button
              key={name}
              look="quiet"
              aria-label={`${shortly({ name, value })}: ${name}`}
              title={name}
              aria-pressed={first.value === value}
              onClick={() => onAnswer(first.key, first.value === value ? (first.start ?? 0) : value)}
            >
              {shortly({ name, value })}
            </Button>
          ))}
      <PopoverButton
        look="quiet"
        class={others.length > 0 ? 'action-changed' : undefined}
        icon={others.length > 0 ? undefined : Diff}
        label={[label, ...others].join(': ')}
        face={others.join(', ')}
      >
        {() => (
          <div class="action-rest stack">
            {questions.map((question) => (
              <Asked key={question.key} question={question} onAnswer={(value = 0) => onAnswer(question.key, value)} />
            ))}
          </div>
        )}
      </PopoverButton>
    </>
  );
}
