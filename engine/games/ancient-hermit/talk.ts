import * as v from 'valibot';
import { present } from '../../values';
import { visitor } from './circle';
import { type BasisView, momentOf } from './moment';
import { lineSchema, move } from './state';

type AtTheHovel = BasisView & { visitor?: { question: string; answer: string } };

const words = v.object({ text: v.pipe(lineSchema, v.nonEmpty('Write something first, or just say it aloud.')) });

export const ask = move({
  name: 'Ask the question',
  during: ['visit'],
  input: words,
  by: ({ phase }) => [phase.seeker],
  against: (view: AtTheHovel) => [momentOf(view), view.visitor?.question],
  prepares: true,
  play({ state, phase, input: { text }, turn }) {
    if (!turn.secret) phase.question = text;
    turn.tell({ who: present(visitor(state)).name, title: `Asks ${state.hermit.name}`, narration: text });
  },
});

export const answer = move({
  name: 'Answer the question',
  during: ['visit'],
  input: words,
  by: ({ state }) => [state.hermit.playedBy],
  against: (view: AtTheHovel) => [momentOf(view), view.visitor?.answer],
  prepares: true,
  play({ state, phase, input: { text }, turn }) {
    if (!turn.secret) phase.answer = text;
    turn.tell({ who: state.hermit.name, title: `Answers ${present(visitor(state)).name}`, narration: text });
  },
});
