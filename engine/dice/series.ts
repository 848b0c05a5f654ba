import type { Dialect } from '../model/dialect';
import { asFailure, ok, Refusal, type Result, unwrap } from '../result';
import { sum } from '../values';
import { OPENS_WITH_ADVANTAGE, parseWithAdvantage } from './advantage';
import { describeDice } from './describe';
import type { Formula } from './formula';
import { checkDiceCount, checkLength } from './limits';
import { COMMAND, looksLikeDice, narrowed } from './recognise';

const MOST_ROLLS = 100;
const REPEAT = /^(\d+)\s*#\s*(?=\S)/;
/** One inside a label belongs to the label. */
const SEMICOLON = /[;；](?![^[]*\])/;

export interface RepeatedRoll extends Formula {
  times: number;
}

/** One roll or several, as a table types them: in the hosts' notation, with `adv`, `dis`, `6#` and `;` around them. */
export interface RollSeries {
  rolls: RepeatedRoll[];
  /** One secret roll makes the whole result secret. */
  gmOnly: boolean;
}

function repeatIn(text: string): RegExpExecArray | undefined {
  const repeat = REPEAT.exec(text);
  return repeat && looksLikeSeries(text.slice(repeat[0].length).replaceAll('#', ' ')) ? repeat : undefined;
}

export function looksLikeSeries(typed: string): boolean {
  const text = narrowed(typed.trimStart().slice(0, 1000));
  return looksLikeDice(text) || OPENS_WITH_ADVANTAGE.test(text) || repeatIn(text) !== undefined;
}

/** The text of each roll. Words after a semicolon go on with the comment. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (const piece of text.split(SEMICOLON).filter((each) => each.trim() !== '')) {
    pieces.push(pieces.length === 0 || looksLikeSeries(piece) ? piece : `${pieces.pop()};${piece}`);
  }
  return pieces.length > 0 ? pieces.map((piece) => piece.trim()) : [''];
}

export function parseSeries(text: string, dialect: Dialect): Result<RollSeries> {
  try {
    checkLength(text);
    const rolls = piecesOf(text).map((piece) => readRoll(narrowed(piece), dialect));
    if (rolls.some(({ times }) => times < 1) || sum(rolls.map(({ times }) => times)) > MOST_ROLLS) {
      throw new Refusal('too-many-rolls', `A line makes from 1 to ${MOST_ROLLS} rolls.`);
    }
    checkDiceCount(sum(rolls.map(({ times, fewestDice }) => times * fewestDice)));
    return ok({ rolls, gmOnly: rolls.some(({ gmOnly }) => gmOnly) });
  } catch (thrown) {
    return asFailure(thrown);
  }
}

function readRoll(piece: string, dialect: Dialect): RepeatedRoll {
  COMMAND.lastIndex = 0;
  const command = COMMAND.exec(piece)?.[0] ?? '';
  const rest = piece.slice(command.length).trimStart();
  const repeat = repeatIn(rest);
  const once = repeat ? `${command} ${rest.slice(repeat[0].length)}` : piece;
  return { ...unwrap(parseWithAdvantage(once, dialect)), times: Number(repeat?.[1] ?? 1) };
}

export function rollText({ times, text }: RepeatedRoll): string {
  return times > 1 ? `${times}#${text}` : text;
}

/** What a pin or a saved roll is called when nobody names it. */
export function nameOfSeries({ rolls }: RollSeries): string {
  return rolls[0]?.comment ?? rolls.map(rollText).join('; ');
}

export function describeSeries({ rolls }: RollSeries): string {
  return rolls.map((roll) => describeDice(roll) + (roll.times > 1 ? `, ${roll.times} times` : '')).join('; then ');
}
