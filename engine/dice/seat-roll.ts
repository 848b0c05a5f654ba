import type { Dialect } from '../model/dialect';
import { Refusal, unwrap } from '../result';
import { sum } from '../values';
import { parseSeries, type RollSeries } from './series';
import type { Dice } from './source';

/** Every player is sent a seat's rolls, and the host keeps them, so they are held to what a game can need. */
const SEAT_LIMITS = { characters: 200, rolls: 20, dice: 200 };

function checkSeatDice(count: number): void {
  if (count <= SEAT_LIMITS.dice) return;
  throw new Refusal('too-many-dice', `A seat rolls ${SEAT_LIMITS.dice} dice at most, counting explosions and rerolls.`);
}

/** Dice for one command of a seat's, which stop at its limit. */
export function seatDice(dice: Dice): Dice {
  let thrown = 0;
  return {
    roll(batch) {
      thrown += batch.count;
      checkSeatDice(thrown);
      return dice.roll(batch);
    },
  };
}

/** Throws a Refusal for a roll that is not a seat's to make. */
export function parseSeatRoll(text: string, dialect: Dialect): RollSeries {
  if (text.length > SEAT_LIMITS.characters) {
    throw new Refusal('too-long', `A seat’s roll can be ${SEAT_LIMITS.characters} characters at most.`);
  }
  const series = unwrap(parseSeries(text, dialect));
  if (sum(series.rolls.map(({ times }) => times)) > SEAT_LIMITS.rolls) {
    throw new Refusal('too-many-rolls', `A seat makes ${SEAT_LIMITS.rolls} rolls at most in one line.`);
  }
  checkSeatDice(sum(series.rolls.map(({ times, fewestDice }) => times * fewestDice)));
  return series;
}
