import * as v from 'valibot';
import { refuse } from '../../result';
import { present } from '../../values';
import { withSecrecyOf } from '../maybe-secret';
import { keptFromHome } from './journey';
import { type BasisView, IN_A_QUEST, move, QUEST_KINDS, type Quest, sceneSchema, theWorld, theYoung } from './state';

const FRAMING: Record<Quest['kind'], string> = {
  'A social trap': 'Someone wants something, and no answer is safe',
  'A task': 'An errand, a search or a troubling request',
  'An inner struggle': 'A doubt takes a shape that can be seen',
};

export const setOut = move({
  name: 'Begin a quest',
  during: ['road'],
  input: v.object({}),
  // With home in reach, the World waits for the Young Person to choose.
  by: ({ state, phase }) => (phase.pressingOn || keptFromHome(state) ? theWorld() : []),
  offers: () => [{ label: 'Begin a quest', input: {} }],
  play({ state, turn }) {
    const face = turn.die({ label: 'Kind of quest', who: state.world, person: 'world', sides: 6 });
    const kind = present(QUEST_KINDS[Math.ceil(face / 2) - 1]);
    state.phase = { name: 'quest', quest: { kind, rolls: [], progress: 0, thoughtOfThem: false } };
    const title = `Quest ${state.chronicle.length + 1}`;
    turn.tell({ who: state.world, title, outcome: kind, dice: [{ sides: 6, face }], changes: [FRAMING[kind]] });
  },
});

export const pressOn = move({
  name: 'Press on',
  during: ['road'],
  input: v.object({}),
  by: theYoung,
  offers: ({ state, phase }) => (phase.pressingOn || keptFromHome(state) ? [] : [{ label: 'Press on', input: {} }]),
  play({ state, phase, turn }) {
    if (phase.pressingOn || keptFromHome(state)) return refuse('no-choice', 'The road goes on already.');
    phase.pressingOn = true;
    turn.tell({ who: state.young, title: 'Could turn for home', outcome: 'Presses on' });
  },
});

export const setScene = move({
  name: 'Set the scene',
  during: IN_A_QUEST,
  input: sceneSchema,
  by: theWorld,
  against: ({ quest }: BasisView) => quest?.scene,
  play({ state, phase: { quest }, input, turn }) {
    const { text, timer } = input;
    if (!text && !timer) return refuse('no-scene', 'Write the scene, or what is running out.');
    quest.scene = withSecrecyOf(turn, input);
    const changes = timer ? [`Running out: ${timer}`] : [];
    turn.tell({ who: state.world, title: 'Sets the scene', changes, ...(text && { narration: text }) });
  },
});
