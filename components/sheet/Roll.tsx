import { BellRing, Dices, EyeOff, Pencil } from 'lucide-preact';
import type { ComponentChildren, RefObject } from 'preact';
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TARGET } from '../../engine/checks/check';
import { SHEET_LIMITS } from '../../engine/model/field';
import { type Attempt, rollInput } from '../../engine/model/sheet';
import { asFailure, ok, type Result } from '../../engine/result';
import { type Prepared, prepare } from '../../engine/sheets/attempt';
import type { Roller } from '../../engine/sheets/changes';
import { inShort } from '../../engine/sheets/dice';
import type { NamedMove } from '../../engine/sheets/moves';
import { moveNamed, movesOf } from '../../engine/sheets/moves';
import type { Question } from '../../engine/sheets/questions';
import type { SpendChoice } from '../../engine/sheets/spends';
import { clamp } from '../../engine/values';
import { numeral, wholeNumberIn } from '../../engine/words';
import { Button, IconButton } from '../kit/Button';
import { Chips, Toggle } from '../kit/Chips';
import { FieldProblem, markedWith } from '../kit/FieldProblem';
import { stopAtRefusedField } from '../kit/refused-field';
import { Sheet } from '../kit/Sheet';
import { Stepper } from '../kit/Stepper';
import { Private } from '../kit/Veil';
import type { SheetAccess } from './access';
import { hasOdds, Odds } from './Odds';
import './roll.css';

export function tryToPrepare(roller: Roller, attempt: Attempt): Result<Prepared> {
  try {
    return ok(prepare(roller, attempt));
  } catch (thrown) {
    return asFailure(thrown);
  }
}

const roll = ({ send, roller }: SheetAccess, attempt: Attempt) =>
  send('rollCheck', { person: roller.id, ...rollInput(attempt) });

interface RollButtonProps {
  access: SheetAccess;
  attempt: Attempt;
  class: string;
  label?: string;
  /** Opens the correction of what is rolled. */
  onCorrect?(): void;
  children: ComponentChildren;
}

/** The first press shows the odds and the choices beside it, and the second rolls. With nothing to show, the first does. */
export function RollButton({ access, attempt, class: className, label, onCorrect, children }: RollButtonProps) {
  const [chosen, setChosen] = useState<Attempt>();
  const button = useRef<HTMLButtonElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  /** In this run of quick clicks, which rolls once however long it is. */
  const hasRolled = useRef(false);
  const close = () => {
    if (bar.current?.contains(document.activeElement)) button.current?.focus({ preventScroll: true });
    setChosen(undefined);
  };
  const rollNow = (meant: Attempt) => {
    if (stopAtRefusedField(bar.current)) return;
    // It is sent first, so that no drawing holds it up.
    void roll(access, meant);
    close();
  };
  const press = ({ detail }: MouseEvent) => {
    if (detail <= 1) hasRolled.current = false;
    if (hasRolled.current) return;
    const prepared = tryToPrepare(access.roller, attempt);
    const isAtOnce =
      prepared.ok && hasNothingToShow(prepared.value, attempt) && !(access.callFor && prepared.value.save);
    if (!chosen && !isAtOnce) return setChosen(attempt);
    hasRolled.current = true;
    rollNow(chosen ?? attempt);
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        class={className}
        aria-label={label}
        aria-haspopup="dialog"
        aria-expanded={chosen !== undefined}
        onClick={press}
        onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      >
        {children}
      </button>
      {chosen && (
        <RollBar bar={bar} beside={button} label={`Roll ${titleOf(access.roller, attempt)}`} onClose={close}>
          <RollPanel
            access={access}
            attempt={chosen}
            onChange={setChosen}
            onRoll={() => rollNow(chosen)}
            onLeave={close}
          >
            {attempt.move === undefined && <MoveChoice roller={access.roller} attempt={chosen} onChange={setChosen} />}
            {onCorrect && (
              <IconButton
                label={`Correct ${titleOf(access.roller, attempt)}`}
                icon={Pencil}
                onClick={() => {
                  close();
                  onCorrect();
                }}
              />
            )}
          </RollPanel>
        </RollBar>
      )}
    </>
  );
}

interface MoveChoiceProps {
  roller: Roller;
  attempt: Attempt;
  onChange(attempt: Attempt): void;
}

/** The moves that can use the stat that was tapped. */
function MoveChoice({ roller, attempt: { field, move }, onChange }: MoveChoiceProps) {
  const moves = useMemo(() => {
    const usesIt = ({ name, stats }: NamedMove) => {
      const prepared = stats && tryToPrepare(roller, { move: name });
      return prepared?.ok && prepared.value.stats.some(({ id }) => id === field);
    };
    return movesOf(roller.character).filter(usesIt);
  }, [roller.character, field]);
  if (moves.length < 2) return null;
  return (
    <select
      class="input roll-move"
      aria-label="For the move"
      value={move ?? ''}
      onChange={({ currentTarget }) => onChange({ field, move: currentTarget.value || undefined })}
    >
      <option value="">Move…</option>
      {moves.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function titleOf(roller: Roller, attempt: Attempt): string {
  const prepared = tryToPrepare(roller, attempt);
  return (prepared.ok && prepared.value.title) || attempt.move || 'the dice';
}

function hasNothingToShow(prepared: Prepared, { field }: Attempt): boolean {
  const { questions, spends, stats } = prepared;
  return !hasOdds(prepared) && questions.length + spends.length === 0 && (field !== undefined || stats.length < 2);
}

const GAP = 6;
const BAR_WIDTH = 380;
/** For the odds that appear once a target is typed. */
const ROOM_TO_GROW = 32;

interface RollBarProps {
  bar: RefObject<HTMLDivElement | null>;
  beside: RefObject<HTMLElement | null>;
  label: string;

  onClose(): void;
  children: ComponentChildren;
}

/**
 * It lies over the page, under or over its button, so that the button stays where the thumb is for a second press.
 * Where it fits on neither side it covers the button, rather than hide some of its choices.
 */
function RollBar({ bar, beside, label, onClose, children }: RollBarProps) {
  useLayoutEffect(() => {
    const own = bar.current;
    const button = beside.current;
    if (!own || !button) return;
    const place = () => {
      const { top, bottom, left, right } = button.getBoundingClientRect();
      const width = Math.min(BAR_WIDTH, innerWidth - 2 * GAP);
      own.style.width = `${width}px`;
      own.style.left = `${clamp((left + right - width) / 2, GAP, innerWidth - width - GAP)}px`;
      const needed = own.scrollHeight + ROOM_TO_GROW;
      const isBelow = bottom + needed <= innerHeight;
      const foot = needed <= top ? innerHeight - top : 0;
      own.style.top = isBelow ? `${bottom + GAP}px` : '';
      own.style.bottom = isBelow ? '' : `${foot + GAP}px`;
      own.style.maxHeight = `${innerHeight - (isBelow ? bottom : foot) - 2 * GAP}px`;
    };
    own.showPopover();
    place();
    own.querySelector<HTMLElement>('.button-main')?.focus({ preventScroll: true });
    const leave = ({ target }: Event) => {
      if (![own, button].some((each) => each.contains(target as Node))) onClose();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, leave, options);
    for (const type of ['scroll', 'resize']) addEventListener(type, place, options);
    addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        onClose();
      },
      options,
    );
    return () => listening.abort();
  }, []);
  return (
    <div ref={bar} class="roll-bar" popover="manual" role="dialog" aria-label={label} tabIndex={-1}>
      {children}
    </div>
  );
}

interface RollDialogProps {
  access: SheetAccess;
  attempt: Attempt;
  /** It shows numbers that the players may not know, so a shared screen veils it. */
  isPrivate?: boolean;
  onClose(): void;
}

/** A move's words and its roll, away from any sheet, as a result's offer opens them. */
export function RollDialog({ access, attempt, isPrivate = false, onClose }: RollDialogProps) {
  const [chosen, setChosen] = useState(attempt);
  useEffect(() => access.want?.('moves'), []);
  const words = moveNamed(access.roller.character.ruleset, attempt.move)?.text;
  const rollNow = () => {
    onClose();
    void roll(access, chosen);
  };
  return (
    <Sheet title={attempt.move ?? titleOf(access.roller, attempt)} onClose={onClose}>
      {words && <p class="ruleset-words">{words}</p>}
      <Private when={isPrivate} what="this roll">
        <RollPanel
          access={access}
          attempt={chosen}
          choosesStat
          onChange={setChosen}
          onRoll={rollNow}
          onLeave={onClose}
        />
      </Private>
    </Sheet>
  );
}

interface RollPanelProps {
  access: SheetAccess;
  attempt: Attempt;
  /** It offers the move's stats, and its dialog has the title. */
  choosesStat?: boolean;
  onChange(attempt: Attempt): void;
  onRoll(): void;
  /** It is not rolled here after all, but called for. */
  onLeave?(): void;
  /** Beside its title. */
  children?: ComponentChildren;
}

export function RollPanel({ access, attempt, choosesStat, onChange, onRoll, onLeave, children }: RollPanelProps) {
  const odds = useId();
  const result = tryToPrepare(access.roller, attempt);
  if (!result.ok) {
    // What was chosen can no longer be paid for, since the sheet has changed.
    return (
      <div class="stack">
        <p role="alert">{result.error.message}</p>
        {attempt.spends && <Button onClick={() => onChange({ ...attempt, spends: undefined })}>Spend nothing</Button>}
      </div>
    );
  }
  const prepared = result.value;
  const { title, questions, dice, damage, check, move, sort } = prepared;
  const isCallable = sort === 'save' || (dice !== undefined && !sort && !damage);
  const target = questions.find(({ key }) => key === TARGET);
  const rollOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.target as Element).matches('input, select')) return;
    event.preventDefault();
    if (!event.repeat && !stopAtRefusedField(event.currentTarget as Element)) onRoll();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Enter in any of its fields presses its main button
    <div class="roll-panel stack" onKeyDown={rollOnEnter}>
      {!choosesStat && (
        <div class="row roll-title">
          <strong class="grow">{title}</strong>
          {children}
        </div>
      )}
      <RollChoices {...{ prepared, attempt, choosesStat, onChange }} />
      <div class="roll-foot stack">
        <Private when={target !== undefined} what="the target and the odds">
          {target && <Asked question={target} onAnswer={(value) => onChange(withAnswer(attempt, TARGET, value))} />}
          <div id={odds} class="roll-odds" aria-live="polite">
            <Odds prepared={prepared} />
          </div>
        </Private>
        <div class="row">
          <Button
            look="main"
            class="roll-now"
            icon={access.rollsInSecret ? EyeOff : Dices}
            autofocus
            aria-describedby={odds}
            onClick={onRoll}
          >
            {move && !check ? 'Make the move' : access.rollsInSecret ? 'Roll in secret' : 'Roll'}{' '}
            {dice && <small>{inShort([dice, damage].filter(Boolean).join('; '))}</small>}
          </Button>
          {access.callFor && isCallable && (
            <Button
              icon={BellRing}
              aria-label="Call for this roll"
              aria-haspopup="dialog"
              onClick={() => {
                onLeave?.();
                access.callFor?.(access.roller, attempt);
              }}
            >
              Call
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

export function withAnswer(attempt: Attempt, key: string, value: number | undefined): Attempt {
  const { [key]: _, ...others } = attempt.values ?? {};
  return { ...attempt, values: value === undefined ? others : { ...others, [key]: value } };
}

interface RollChoicesProps extends Pick<RollPanelProps, 'attempt' | 'choosesStat' | 'onChange'> {
  prepared: Pick<Prepared, 'stats' | 'stat' | 'questions' | 'spends'>;
}

/** All that a roller chooses but the target. */
export function RollChoices({ prepared, attempt, choosesStat, onChange }: RollChoicesProps) {
  const { stats, stat, questions, spends } = prepared;
  const spend = (name: string, times: number) => {
    const others = (attempt.spends ?? []).filter((each) => each !== name);
    onChange({ ...attempt, spends: [...others, ...Array<string>(times).fill(name)] });
  };
  return (
    <>
      {choosesStat && stats.length > 0 && (
        <Chips
          label="With"
          options={stats.map(({ id, name, number }) => ({ value: id, label: name, detail: numeral(number) }))}
          value={stat?.id}
          onChange={(field) => onChange({ ...attempt, field })}
        />
      )}
      {questions
        .filter(({ key }) => key !== TARGET)
        .map((question) => (
          <Asked
            key={question.key}
            question={question}
            onAnswer={(value) => onChange(withAnswer(attempt, question.key, value))}
          />
        ))}
      {spends.length > 0 && (
        <fieldset class="chips chips-tiles roll-spends" aria-label="Spend">
          {spends.map((choice) => (
            <Spending key={choice.name} choice={choice} onChange={(times) => spend(choice.name, times)} />
          ))}
        </fieldset>
      )}
    </>
  );
}

/** Options with more letters than this do not fit beside their label as chips. */
const MOST_LETTERS = 32;

export function Asked({ question, onAnswer }: { question: Question; onAnswer(value: number | undefined): void }) {
  const { key, name, text, value, min = -SHEET_LIMITS.number, max = SHEET_LIMITS.number, options } = question;
  const control = () => {
    if (!options && key === TARGET) return <Target {...{ name, value, min, max, onAnswer }} />;
    if (!options) return <Stepper label={name} value={value ?? 0} min={min} max={max} onChange={onAnswer} />;
    if (options.length <= 5 && options.map((option) => option.name).join('').length <= MOST_LETTERS) {
      const chips = options.map((option) => ({ value: option.value, label: option.name }));
      return <Chips label={name} tiles options={chips} value={value} onChange={onAnswer} />;
    }
    return (
      <select
        class="input"
        aria-label={name}
        value={value ?? ''}
        onChange={({ currentTarget }) => onAnswer(wholeNumberIn(currentTarget.value))}
      >
        {question.start === undefined && <option value="">Not given</option>}
        {options.map((option) => (
          <option key={option.name} value={option.value}>
            {option.name}
          </option>
        ))}
      </select>
    );
  };
  return (
    <div class="roll-question row spread" title={text}>
      <span aria-hidden>{name}</span>
      {control()}
    </div>
  );
}

interface TargetProps extends Required<Pick<Question, 'name' | 'min' | 'max'>> {
  value?: number;
  onAnswer(value: number | undefined): void;
}

/** It can be left empty, which a stepper cannot. */
function Target({ name, value, min, max, onAnswer }: TargetProps) {
  const id = useId();
  const [typed, setTyped] = useState(value === undefined ? '' : String(value));
  const numberIn = (text: string) => {
    const number = wholeNumberIn(text);
    return number !== undefined && number >= min && number <= max ? number : undefined;
  };
  const range = [
    min > -SHEET_LIMITS.number ? ` from ${numeral(min)}` : '',
    max < SHEET_LIMITS.number ? ` up to ${numeral(max)}` : '',
  ].join('');
  const problem = typed && numberIn(typed) === undefined ? `${name} is a whole number${range}.` : undefined;
  return (
    <span class="roll-target">
      <input
        class="input"
        type="number"
        aria-label={name}
        placeholder="if known"
        value={typed}
        {...markedWith(id, problem)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onAnswer(numberIn(currentTarget.value));
        }}
      />
      <FieldProblem id={id} problem={problem} />
    </span>
  );
}

function Spending({ choice, onChange }: { choice: SpendChoice; onChange(times: number): void }) {
  const { name, text, cost, times, isOpen } = choice;
  return (
    <>
      <Toggle
        checked={times > 0}
        disabled={times === 0 && !isOpen}
        title={text}
        onChange={(on) => onChange(Number(on))}
      >
        {name}
        {times > 1 && ` ×${times}`} {cost && <small>{cost}</small>}
      </Toggle>
      {times > 0 && isOpen && (
        <Button look="chip" repeatable aria-label={`${name} once more`} onClick={() => onChange(times + 1)}>
          once more
        </Button>
      )}
    </>
  );
}
