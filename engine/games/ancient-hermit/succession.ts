import * as v from 'valibot';
import { refuse } from '../../result';
import { present } from '../../values';
import { plural } from '../../words';
import type { Turn } from '../turn';
import { batonHolder, hermitsPlayer } from './circle';
import { freshHermit, openSeason } from './flow';
import { momentOf } from './moment';
import { move, type NewHermit, newHermitSchema, type State, statsFor } from './state';

const NAMES = [
  'Old Bracken',
  'Mother Lichen',
  'Grey Tarn',
  'Uncle Scree',
  'Widow Sedge',
  'Brother Flint',
  'Granny Rook',
  'Nobody Home',
  'Sister Thistle',
  'Mad Alder',
  'Aunt Drizzle',
  'The Other Cuthbert',
];
const USUAL_X = 2;

/** So that nobody has to type to go on. */
export function readyHermit(legends: number): NewHermit {
  return { name: present(NAMES[legends % NAMES.length]), ...statsFor(USUAL_X) };
}

/** Opens a hermit's first Spring. Ruling: the baton starts on their right. */
export function welcome(state: State, turn: Turn): void {
  const { name, wisdom, teeth, remoteness, playedBy } = state.hermit;
  const baton = openSeason(state, 'Spring', playedBy);
  turn.tell({
    who: hermitsPlayer(state)?.name,
    title: 'Is the hermit',
    outcome: name,
    changes: [`Wisdom ${wisdom}, Teeth ${teeth}, Remoteness ${remoteness}`, ...baton],
  });
}

export function retireHermit(state: State, turn: Turn): void {
  const { name, seasons } = state.hermit;
  state.phase = { name: 'legend', fate: 'retired', player: present(hermitsPlayer(state)).name };
  turn.tell({
    who: name,
    title: `Retires after ${plural(seasons, 'season')}`,
    outcome: 'A living legend',
    tone: 'good',
  });
}

export const retire = move({
  name: 'Retire into legend',
  during: ['end'],
  input: v.object({}),
  by: ({ state }) => [state.hermit.playedBy],
  against: momentOf,
  offers: () => [{ label: 'Retire into legend', input: {} }],
  play: ({ state, turn }) => retireHermit(state, turn),
});

export const succeed = move({
  name: 'Make the next hermit',
  during: ['legend'],
  input: newHermitSchema,
  by: ({ state }) => (state.baton === undefined ? [] : [state.baton]),
  against: momentOf,
  offers({ state }) {
    const heir = batonHolder(state);
    return heir ? [{ label: `Make ${heir.name} the next hermit`, input: readyHermit(state.legends.length + 1) }] : [];
  },
  play({ state, phase: { fate, player }, input, turn }) {
    const heir = batonHolder(state);
    if (!heir) return refuse('no-gm', 'There is no GM to make the next hermit. Add someone to the circle.');
    const { name, seasons, goodAdvice, badAdvice, sayings } = state.hermit;
    state.legends.push({ name, seasons, goodAdvice, badAdvice, sayings, fate, player });
    state.hermit = freshHermit(input, heir.id);
    welcome(state, turn);
  },
});
