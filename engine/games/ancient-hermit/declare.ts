import * as v from 'valibot';
import { refuse } from '../../result';
import { present } from '../../values';
import { listed, percent } from '../../words';
import { freeDice, roleName, yetToDeclare } from './circle';
import { momentOf } from './moment';
import { chanceToFind } from './odds';
import { move, roleSchema } from './state';

export const declare = move({
  name: 'Declare',
  during: ['declare'],
  input: v.object({ role: roleSchema }),
  by: ({ state }) => [present(yetToDeclare(state)[0]).id],
  against: momentOf,
  offers({ state }) {
    const { name } = present(yetToDeclare(state)[0]);
    return [
      { label: `Force of Nature: ${name}`, input: { role: 'nature' as const } },
      ...freeDice(state).map((role) => ({
        label: `Seeker with the d${role}: ${name}`,
        input: { role },
        odds: `Finds ${percent(chanceToFind(role, state.season.searchModifier, state.hermit.remoteness))} before nature`,
      })),
    ];
  },
  play({ state, input: { role }, turn }) {
    const gm = present(yetToDeclare(state)[0]);
    const free = freeDice(state);
    if (role !== 'nature' && !free.includes(role)) {
      const others = free.map((sides) => `d${sides}`);
      return refuse('die-taken', `The d${role} is taken this season. Take the ${listed(others, 'or')}.`);
    }
    gm.part = { role };
    turn.tell({ who: gm.name, title: `Declares for ${state.season.name}`, outcome: roleName(role) });
  },
});
