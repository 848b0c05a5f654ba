import { tools } from '../../desk';
import { findGame } from '../../games';
import { offersOf, situationOf } from '../../games/play';
import type { Board, Head } from '../../model/campaign';
import { boardSchema } from '../../model/campaign';
import type { Entry } from '../../model/entry';
import { areDistinct, range } from '../../values';
import { readState } from '../game-state';
import { pageOf } from '../journal';
import type { UndoStep } from '../steps';
import { across, UNDO_DEPTH } from '../steps';

// What a schema cannot see: numbers that no play gives, and parts that disagree. Each answer names the part at fault.

const isCount = (number: number) => Number.isSafeInteger(number) && number >= 0;
export const isDate = (at: number) => !Number.isNaN(new Date(at).getTime());

/** A state holds together if its game can show it and say what may be done in it. */
function holdsTogether(gameId: string | undefined, board: Board): boolean {
  const game = findGame(gameId);
  if (!game) return gameId !== undefined || board.game === undefined;
  const read = readState(game, { board });
  if (!read.ok) return read.error.code === 'newer-format';
  const state = read.value;
  if (!state) return true;
  try {
    game.view(state, { now: 0, night: 1 });
    game.fields(state);
    situationOf(game, state);
    offersOf(game, state);
    return areDistinct(game.parts(state));
  } catch {
    return false;
  }
}

export function faultInBoard(gameId: string | undefined, board: Board): string | undefined {
  const fault = tools.map((tool) => tool.faultIn?.(board)).find(Boolean);
  return fault ?? (holdsTogether(gameId, board) ? undefined : 'the state of the game');
}

/**
 * The steps, less the first one each way that leads to a board that no play gives. Undo and redo stop there, so it costs
 * no more than what lies beyond it. A backup is made without trying them, so it may well hold one.
 */
export function soundSteps({ gameId, board, steps }: Head, all: readonly (UndoStep | undefined)[]) {
  const sound = [...all];
  const next = steps.next - steps.oldest;
  for (const places of [range(0, next - 1).reverse(), range(next, all.length - 1)]) {
    let reached = board;
    for (const place of places) {
      const step = all[place];
      if (step && !step.board) continue;
      const beyond = step && across(boardSchema, reached, step.board);
      if (!beyond?.ok || faultInBoard(gameId, beyond.value)) {
        sound[place] = undefined;
        break;
      }
      reached = beyond.value;
    }
  }
  return sound;
}

export function faultInHead({ gameId, board, journal, steps, revision, lastReveal }: Head): string | undefined {
  if (![journal.count, journal.night].every(isCount) || !isDate(journal.lastAt)) return 'the length of the journal';
  const { oldest, next, end } = steps;
  if (![revision, oldest, next - oldest, end - next].every(isCount) || end - oldest > UNDO_DEPTH)
    return 'the count of undo steps';
  const named = [...board.lastMove, ...(lastReveal ? [lastReveal.entry] : [])];
  if (!named.every((number) => isCount(number) && number < journal.count)) return 'the length of the journal';
  return faultInBoard(gameId, board);
}

/** Entries may be missing only as far as the backup's `unreadable` records account for them. */
export function faultInJournal({ journal }: Head, entries: readonly Entry[], unreadable: number): string | undefined {
  const inOrder = ({ number }: Entry, at: number) => isCount(number) && number > (entries[at - 1]?.number ?? -1);
  if (!entries.every(inOrder)) return 'the order of the journal';
  if (!entries.every(({ at, night }) => isDate(at) && isCount(night))) return 'the dates in the journal';
  const last = entries.at(-1)?.number ?? -1;
  const lostPages = pageOf(journal.count - 1) + 1 - new Set(entries.map(({ number }) => pageOf(number))).size;
  const lost = Math.max(lostPages, last < journal.count - 1 ? 1 : 0);
  return last >= journal.count || lost > unreadable ? 'the length of the journal' : undefined;
}
