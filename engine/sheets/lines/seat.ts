import { COMMAND, isSecretCommand } from '../../dice/recognise';
import { parseSeatRoll } from '../../dice/seat-roll';
import { describeSeries, looksLikeSeries } from '../../dice/series';
import { warningOf } from '../../dice/unrolled';
import { meaningsOfWhisper } from '../../dice/whispered';
import { type Ask, askKey } from '../../model/ask';
import type { Dialect } from '../../model/dialect';
import { afterLooseWhisper, type hostsTitle, WHISPER_COMMAND, wordsForHost } from '../../model/whisper';
import { asFailure } from '../../result';
import type { Ruleset } from '../../rulesets/format';
import { entryOf, NO_RULESET } from '../../rulesets/lookup';
import { folded } from '../../words';
import type { Roller } from '../changes';
import { BLANK_SHEET, characterOf } from '../character';
import { readTyped } from '../typed';
import { characterLine, newCharacter, restLine } from './changing';
import type { Aim, AtHand, Meaning } from './meaning';
import { AS_NEW, readSheetLine } from './read';

/** All that a seat's line is read against. Its page and the worker each make it of what that seat may see. */
export interface AtSeat {
  dialect: Dialect;
  ruleset?: Ruleset;
  /** Its own, and then those that it shares. */
  rollers?: readonly Roller[];
  aim?: Aim;
  /** The one on screen, whom a line with no name means. Left out, it is the first. */
  person?: string;
  /** The people whom it plays who have no sheet yet. */
  sheetless?: AtHand['people'];
  /** The player's, for a character that nobody has named. */
  name?: string;
  /** What the host is called. Left out, it is the GM. */
  host?: ReturnType<typeof hostsTitle>;
  /** Whether this person's rolls are for the host alone, whatever the line says. Without a person, it asks of plain dice. */
  rollsInSecret?(person?: string): boolean;
}

export interface SeatReading {
  suggestions: Meaning[];
  /** Why Enter does nothing. */
  problem?: string;
  warning?: string;
}

const MOST_SUGGESTIONS = 6;
const LONGEST_LINE = 20_000;
/** A pasted character's first line, which may be their name. */
const TITLED = /^(#{1,6} |name: ?)?\**([^|:*\d]+?)\** \| (.+)$/is;

const refused = (problem: string) => ({ suggestions: [], problem });
const isDice = (text: string) => looksLikeSeries(text) && !text.includes('@');
const hostAt = ({ host = 'GM' }: AtSeat) => `the ${host}`;

export function readSeatLine(typed: string, seat: AtSeat): SeatReading {
  const text = typed.trim();
  if (text.length > LONGEST_LINE) return refused('That is too long for one line.');
  if (WHISPER_COMMAND.test(text)) return readWhisper(text.replace(WHISPER_COMMAND, ''), seat);
  const loose = afterLooseWhisper(text);
  if (loose && wordsForHost(loose) !== undefined) return readWhisper(loose, seat);

  COMMAND.lastIndex = 0;
  const command = COMMAND.exec(text)?.[0] ?? '';
  const rest = text.slice(command.length).trim();
  const secretRolls = isSecretCommand(command) && rest && !isDice(rest) ? sheetRollsInSecret(rest, seat) : [];
  if (secretRolls.length > 0) return { suggestions: secretRolls };
  if (isDice(text)) return readDice(text, seat);

  const reading = readSheets(text, seat);
  const isKept = ({ command, person }: Meaning) => command === 'rollCheck' && seat.rollsInSecret?.(person);
  const suggestions = reading.suggestions.map((each) => (isKept(each) ? inSecret(each, seat) : each));
  return { ...reading, suggestions };
}

function inSecret(roll: Meaning, seat: AtSeat): Meaning {
  return { ...roll, label: `${roll.label}, for ${hostAt(seat)} alone`, input: { ...roll.input, audience: 'gm' } };
}

function sheetRollsInSecret(text: string, seat: AtSeat): Meaning[] {
  const rolls = readSheets(text, seat).suggestions.filter(({ command }) => command === 'rollCheck');
  return rolls.map((roll) => inSecret(roll, seat));
}

function readWhisper(addressed: string, seat: AtSeat): SeatReading {
  const { dialect, host = 'GM' } = seat;
  const text = wordsForHost(addressed);
  if (text === undefined) {
    return refused(
      `A seat can whisper only to the ${host}, and not to another player. Type /w ${folded(host)} and your words.`,
    );
  }
  const meanings = meaningsOfWhisper(text, { whom: hostAt(seat), dialect, rollsFirst: true });
  const rolls = text && !isDice(text) ? sheetRollsInSecret(text, seat).filter(({ problem }) => !problem) : [];
  const all = looksLikeSeries(text) ? [...rolls, ...meanings] : [...meanings, ...rolls];
  return { suggestions: all.slice(0, MOST_SUGGESTIONS) };
}

function readSheets(text: string, seat: AtSeat): SeatReading {
  const { dialect, ruleset = NO_RULESET, rollers = [], sheetless = [] } = seat;
  const people = rollers.map(({ id = '', name = '' }) => ({ id, name }));
  const at: AtHand = {
    people,
    dialect,
    aim: seat.aim,
    usual: (people.find(({ id }) => id === seat.person) ?? people[0])?.id,
    rollerOf: (id) => rollers.find((each) => each.id === id) ?? { character: characterOf(ruleset, BLANK_SHEET) },
  };
  const [, command, rest = ''] = /^\/(character|rest)\b:?\s*(.*)$/is.exec(text) ?? [];
  if (command?.toLowerCase() === 'character') return { suggestions: characterLine(rest, at, sheetless) };
  if (command)
    return {
      suggestions: restLine(
        rest,
        at,
        people.map((each) => ({ ...each, isOfParty: true })),
      ),
    };

  const { meanings, slips } = readSheetLine(text, at, true);
  // A mistyped command is no name for a new field.
  if (text.startsWith('/') && !looksLikeSeries(text) && !meanings.some(({ fit }) => fit > AS_NEW))
    return refused(`A seat’s commands are /r, /gr, /w ${folded(seat.host ?? 'GM')}, /character and /rest.`);
  const suggestions = [...meanings, ...slips].slice(0, MOST_SUGGESTIONS);
  if (suggestions.length > 0) return { suggestions };
  // A player who has no sheet is given one by their first field.
  const [played] = sheetless;
  const name = people.length === 0 ? (played?.name ?? seat.name) : undefined;
  const { fields, unread } = readTyped(characterOf(ruleset, { fields: [] }), text, dialect);
  if (name && !text.endsWith('?') && fields.length > 0) {
    const [, label, title = '', lines = ''] = TITLED.exec(text) ?? [];
    const isName = title && (label || unread[0]?.typed === title) && !entryOf(ruleset.kinds, title);
    return { suggestions: newCharacter(at, isName && !played ? title : name, isName ? lines : text, played?.id) };
  }
  return refused('A seat rolls dice, such as 2d6+3, or types a field, such as Dex +3. Put questions to the host.');
}

function readDice(formula: string, seat: AtSeat): SeatReading {
  const { dialect } = seat;
  try {
    const ask: Ask = { kind: 'dice', formula, dialect };
    const read = parseSeatRoll(formula, dialect);
    const label = `Roll ${describeSeries(read)}`;
    const roll: Meaning = { key: askKey(ask), label, sort: 'Dice', command: 'ask', input: { ask } };
    const isKept = read.gmOnly || seat.rollsInSecret?.();
    return {
      suggestions: [isKept ? inSecret(roll, seat) : { ...roll, label: `${label}, for everyone to see` }],
      warning: warningOf(read),
    };
  } catch (thrown) {
    return { suggestions: [], problem: asFailure(thrown).error.message };
  }
}
