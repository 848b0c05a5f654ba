import * as v from 'valibot';
import { refuse } from '../../result';
import { textSchema } from '../../schemas';
import { changed, numeral } from '../../words';
import type { Turn } from '../turn';
import { checkParagraph } from './roster';
import { type Annal, FULL_POOL, MAX_LEVEL, move, type State } from './state';

export function canLevel({ annal, level }: State): boolean {
  return annal.levelGained === undefined && level < MAX_LEVEL;
}

/** Puts this year's share on top of a pool. `settleExperience` then gives any level. */
export function poolExperience(state: State, pool: number, share: number): void {
  state.experience = Math.max(0, pool + share);
  state.levelledFrom = state.experience >= FULL_POOL && canLevel(state) ? Math.max(0, pool) : undefined;
}

/** Not when a level came some other way, or under an earlier version, which did not note the pool that it emptied. */
export function canRepool({ annal, levelledFrom }: State): boolean {
  return annal.levelGained === undefined || levelledFrom !== undefined;
}

/** For a corrected share. A level that it no longer pays for is taken back. */
export function repool(state: State, was: number, share: number, turn: Turn): void {
  const { levelledFrom, level, experience } = state;
  if (levelledFrom !== undefined) {
    if (levelledFrom + share >= FULL_POOL) return;
    state.level = Math.max(1, level - 1);
    state.annal.levelGained = undefined;
    turn.tell({ title: 'The level is taken back', outcome: `Level ${state.level}` });
  }
  poolExperience(state, experience + (levelledFrom ?? -was), share);
  turn.tell({ title: 'The pool follows', changes: [changed('Experience pool', experience, state.experience)] });
}

export function settleExperience(state: State, turn: Turn): void {
  if (state.experience < FULL_POOL || !canLevel(state)) return;
  const lost = state.experience - FULL_POOL;
  state.level += 1;
  state.annal.levelGained = state.level;
  state.experience = 0;
  turn.tell({
    title: 'The party gains a level',
    outcome: `Level ${state.level}`,
    tone: 'good',
    changes: ['The Experience pool empties', ...(lost > 0 ? [`${numeral(lost)} over the top is lost`] : [])],
  });
}

export const spend = move({
  name: 'Say what Experience was spent on',
  during: ['drain', 'downtime', 'thawing'],
  input: v.object({
    character: v.number(),
    text: v.pipe(textSchema, v.nonEmpty('Say what the Experience was spent on.')),
  }),
  by: ({ input }) => [input.character],
  against: ({ thisYear }: { thisYear: Pick<Annal, 'year' | 'spentOn'> }, { character }) => [
    thisYear.year,
    thisYear.spentOn.find((said) => said.character === character)?.text,
  ],
  play({ state: { characters, annal }, input: { character, text }, turn }) {
    const tooLong = checkParagraph(turn, text);
    if (tooLong) return tooLong;
    const name = characters.find(({ id }) => id === character)?.name;
    if (!name) return refuse('not-there', 'That character is no longer in the party.');
    annal.spentOn = [...annal.spentOn.filter((said) => said.character !== character), { character, name, text }];
    turn.tell({ who: name, title: 'Spends their Experience', narration: text });
  },
});
