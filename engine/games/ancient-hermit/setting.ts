import * as v from 'valibot';
import { refuse } from '../../result';
import { byId } from '../../schemas';
import { present } from '../../values';
import { isSecretValue, plainValue, withSecrecyOf } from '../maybe-secret';
import { freshId } from './circle';
import { factSchema, move } from './state';

const MOST_FACTS = 100;

interface Known {
  setting: readonly { id: number; text: string }[];
}

export const addFact = move({
  name: 'Add a fact to the setting',
  /** `force` names the GM whose roll of nature gave the fact. */
  input: v.object({ text: factSchema, force: v.optional(v.number()) }),
  by: ({ state, input }) => (input.force === undefined ? state.circle.map(({ id }) => id) : [input.force]),
  against: ({ setting }: Known, { text }) => setting.filter((fact) => fact.text === text.trim()).length,
  play({ state, input: { text, force }, turn }) {
    const author = state.circle.find(({ id }) => id === (force ?? Number(turn.actor)));
    const stored = force === undefined ? undefined : author?.part?.nature;
    const roll = plainValue(stored);
    if (force !== undefined && (!roll || roll.gaveFact)) {
      return refuse('no-roll', 'Each of this season’s rolls of nature gives one fact at most.');
    }
    if (state.setting.length >= MOST_FACTS) {
      return refuse('setting-full', `The setting holds ${MOST_FACTS} facts. Remove one to make room.`);
    }
    if (roll) roll.gaveFact = true;
    state.setting.push({ id: freshId(state), text: withSecrecyOf(turn, text) });
    const label = roll && !isSecretValue(stored) ? roll.event : 'New fact';
    turn.tell({ who: author?.name, title: 'The setting grows', rows: [{ label, text }] });
  },
});

export const removeFact = move({
  name: 'Remove a fact',
  input: byId,
  against: ({ setting }: Known, input) => setting.some(({ id }) => id === input.id),
  play({ state, input, turn }) {
    const fact = state.setting.find(({ id }) => id === input.id);
    if (!fact) return refuse('not-there', 'That fact is no longer in the setting.');
    state.setting = state.setting.filter((other) => other !== fact);
    turn.tell({
      title: 'The setting forgets',
      rows: [{ label: 'No longer true', text: present(plainValue(fact.text)) }],
      ...(isSecretValue(fact.text) && { audience: 'gm' }),
    });
  },
});
