import { CornerDownLeft, Dices, Minus, Plus, X } from 'lucide-preact';
import { useId, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { aimOfSeat } from '../../engine/desk/fights/rules/aiming';
import type { Meaning, SheetOpening } from '../../engine/sheets/lines/meaning';
import { asOneLine } from '../../engine/sheets/lines/pasted';
import { readSeatLine } from '../../engine/sheets/lines/seat';
import type { SeenTable } from '../../seats/guest/view';
import { useDraft } from '../game-kit/drafts';
import { Button, IconButton } from '../kit/Button';
import { Die } from '../kit/Die';
import { Rows } from '../kit/Rows';
import { Odds } from '../sheet/Odds';
import { RollDialog } from '../sheet/Roll';
import { TRAY, withBonus, withDie } from './dice-tray';
import type { SeatState } from './seat-state';
import { LINE, linesSchema, UNSENT } from './unsent-lines';
import { ForHostAlone } from './Whispers';
import './seat-prompt.css';

const LAST = 'seat-last-roll';

const isRoll = ({ command }: Meaning) => command === 'ask' || command === 'rollCheck';

interface SeatPromptProps {
  seat: SeatState;
  table: SeenTable;
  /** Whose sheet Me has open, and so whom a line with no name means. */
  person?: string;
  trayOpen: boolean;
  showSheet(person: string): void;
}

/** Dice and a sheet's lines, by keyboard or by thumb: each tap in the tray adds to the same line. */
export function SeatPrompt({ seat, table, person, trayOpen, showSheet }: SeatPromptProps) {
  const [line, setLine] = useDraft(LINE, '');
  const [last, setLast] = useDraft(LAST, '');
  const [unsent, setUnsent] = useDraft(UNSENT, [], linesSchema);
  const waiting = seat.waitingLines.value;
  const [opened, open] = useState<Extract<SheetOpening, { kind: 'roll' }>>();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);

  const read = (text: string) => {
    const own = table.company.find(({ id }) => id === table.me);
    const rollers = seat.rollers.value;
    const sheetless = own?.plays.filter(({ id }) => !seat.sheets.value.some((sheet) => sheet.id === id));
    const { dialect } = table;
    const aim = aimOfSeat(seat.projection.value?.fight);
    return readSeatLine(text, {
      dialect,
      aim,
      ruleset: seat.ruleset.value,
      rollers,
      person,
      sheetless,
      name: own?.name,
      host: seat.host.value,
      rollsInSecret: seat.rollsInSecret,
    });
  };
  const send = (text: string, key?: string) => seat.send('line', { text, person, key });
  const bringBack = (place: number) => {
    setUnsent(unsent.toSpliced(place, 1, ...(line.trim() ? [line] : [])));
    setLine(unsent[place] ?? '');
    input.current?.focus();
  };
  const submit = (picked?: Meaning) => {
    const text = seat.drafts.read(LINE, v.string())?.trim();
    const meaning = text && (picked ?? read(text).suggestions[0]);
    if (!meaning || meaning.problem) return;
    setLine('');
    if (meaning.opens) return meaning.opens.kind === 'sheet' ? showSheet(meaning.opens.id) : open(meaning.opens);
    if (isRoll(meaning) && !picked) setLast(text);
    // A line that is typed ahead was previewed against a sheet that lacks the lines before it.
    void send(text, picked || waiting.length === 0 ? meaning.key : undefined);
  };
  const paste = (event: ClipboardEvent & { currentTarget: HTMLInputElement }) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/\S\s*[\r\n]\s*\S/.test(text)) return;
    event.preventDefault();
    const box = event.currentTarget;
    box.setRangeText(asOneLine(text), box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
    setLine(box.value);
  };

  const reading = line.trim() ? read(line) : undefined;
  const [first, ...rest] = reading?.suggestions ?? [];
  const others = rest.filter(({ problem }) => !problem);
  const isReady = first !== undefined && !first.problem;
  const rolls = !first || isRoll(first);
  const words = [first?.label, reading?.problem ?? first?.problem ?? first?.hint, reading?.warning];
  const access = opened && seat.accessTo(opened.person);
  return (
    <>
      <form
        class="seat-prompt stack"
        aria-label="Dice"
        aria-busy={waiting.length > 0}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {trayOpen && (
          <div class="seat-tray">
            {TRAY.map((sides) => (
              <Button
                key={sides}
                look="quiet"
                repeatable
                aria-label={`Add a die: ${sides} sides`}
                onClick={() => setLine(withDie(line, sides))}
              >
                <span aria-hidden>
                  <Die die={{ sides, face: sides }} />
                </span>
              </Button>
            ))}
          </div>
        )}
        <div class={trayOpen || reading ? 'seat-preview row' : 'unseen'}>
          <p id={id} class={isReady ? 'grow' : 'hint grow'} aria-live="polite">
            {reading ? words.filter(Boolean).join('. ') : 'Tap dice, or type a roll.'}
          </p>
          {trayOpen && reading && (!first || first.command === 'ask') && (
            <>
              <IconButton label="Subtract 1" icon={Minus} repeatable onClick={() => setLine(withBonus(line, -1))} />
              <IconButton label="Add 1" icon={Plus} repeatable onClick={() => setLine(withBonus(line, 1))} />
              <IconButton label="Clear the dice" icon={X} onClick={() => setLine('')} />
            </>
          )}
          {trayOpen && !reading && last && (
            <Button look="chip" onClick={() => send(last)}>
              <span class="truncate">Again: {last}</span>
            </Button>
          )}
        </div>
        {first?.details && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus
          <div class="seat-details stack" tabIndex={0}>
            {first.details.kind === 'chances' && <Odds prepared={first.details.prepared} />}
            {first.details.kind === 'rows' && <Rows rows={first.details.rows} />}
          </div>
        )}
        {others.length > 0 && (
          <fieldset class="seat-details row wrap" aria-label="Or else">
            {others.map((other) => (
              <Button
                key={other.key}
                look={isReady || other !== others[0] ? 'chip' : 'main'}
                onClick={() => submit(other)}
              >
                {other.label}
              </Button>
            ))}
          </fieldset>
        )}
        {waiting.length > 0 && <p class="seat-details seat-waiting hint truncate">Waiting: {waiting.join(' · ')}</p>}
        {unsent.length > 0 && (
          <fieldset class="seat-details row wrap" aria-label="Not sent">
            <span class="hint" aria-hidden>
              Not sent
            </span>
            {unsent.map((text, place) => (
              <Button key={place} look="chip" onClick={() => bringBack(place)}>
                <span class="truncate">{text}</span>
              </Button>
            ))}
            <IconButton label="Forget what was not sent" icon={X} onClick={() => setUnsent(undefined)} />
          </fieldset>
        )}
        {!reading && seat.rollsInSecret() && (
          <p class="seat-details seat-secret-note hint">
            Your rolls are for the {seat.host.value} alone, unless called for.
          </p>
        )}
        <div class="row">
          <ForHostAlone seat={seat} />
          <input
            ref={input}
            class="input grow"
            aria-label="Roll or ask"
            aria-describedby={id}
            placeholder="Roll or ask"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterkeyhint="send"
            value={line}
            onInput={({ currentTarget }) => setLine(currentTarget.value)}
            onPaste={paste}
            onKeyDown={({ key }) => key === 'ArrowUp' && !line && setLine(last)}
          />
          <Button
            look={isReady ? 'main' : 'plain'}
            type="submit"
            icon={rolls ? Dices : CornerDownLeft}
            aria-label={rolls ? 'Roll the dice' : undefined}
            disabled={!isReady}
            data-fresh={line ? '' : undefined}
          >
            {rolls ? 'Roll' : first.opens ? 'Open' : first.command === 'whisper' ? 'Send' : 'Save'}
          </Button>
        </div>
      </form>
      {access && <RollDialog access={access} attempt={opened.attempt} onClose={() => open(undefined)} />}
    </>
  );
}
