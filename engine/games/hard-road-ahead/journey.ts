import * as v from 'valibot';
import { refuse } from '../../result';
import { textSchema } from '../../schemas';
import { present } from '../../values';
import { plural, shortened } from '../../words';
import { withSecrecyOf } from '../maybe-secret';
import {
  type BasisView,
  EASES,
  ITEMS,
  LOVED_TRACKS,
  move,
  PARTS,
  PASSES_TO_GO_HOME,
  type State,
  shift,
  theYoung,
} from './state';

/** The journal has the whole of a reflection. State keeps enough of it for the story at the end. */
const THOUGHT_KEPT = 160;
const optionalText = v.optional(textSchema, '');
const reflection = v.object({ thought: optionalText, answer: optionalText, as: v.optional(v.picklist(PARTS)) });

/** A seat speaks its own half, as the host does with `as`. The host without it speaks for both. */
export const reflect = move<v.InferOutput<typeof reflection>, 'reflection'>({
  name: 'Reflect',
  during: ['reflection'],
  input: reflection,
  by: ({ phase, input: { thought, answer, as } }) =>
    PARTS.filter((part) => (as ?? part) === part && part !== phase.spoken && !(part === 'young' ? answer : thought)),
  against: (view: BasisView) => view.step,
  offers: () => [{ label: 'Reflect and walk on', input: { thought: '', answer: '' } }],
  play({ state, phase, input: { thought, answer, as }, turn }) {
    const speaker = PARTS.find((part) => part === (turn.actor ?? as));
    if (speaker && speaker === phase.spoken) return refuse('spoken', `${state[speaker]} has spoken already.`);
    if (thought) present(state.chronicle.at(-1)).thought = withSecrecyOf(turn, shortened(thought, THOUGHT_KEPT));
    state.phase = speaker && !phase.spoken ? { name: 'reflection', spoken: speaker } : { name: 'road' };
    const rows = [
      { label: state.young, text: thought },
      { label: state.world, text: answer },
    ].filter(({ text }) => text);
    turn.tell({ ...(speaker && { who: state[speaker] }), title: 'A reflection by the roadside', rows });
  },
});

/** Why the Young Person cannot go home yet, if they cannot. */
export function keptFromHome({ passed, items }: State): string | undefined {
  const left = PASSES_TO_GO_HOME - passed;
  if (left > 0) return `Home is ${plural(left, 'passed quest')} away.`;
  return ITEMS.some((item) => items[item] > 0) ? undefined : 'There is no going home without an item.';
}

export function afterItems({ tracks, items }: State): State['tracks'] {
  const after = { ...tracks };
  for (const item of ITEMS) after[EASES[item]] = Math.max(0, tracks[EASES[item]] - items[item]);
  return after;
}

export function prognosis(tracks: State['tracks']): 'well' | 'uncertain' {
  const levels = LOVED_TRACKS.map((track) => tracks[track]);
  return levels.some((level) => level > 1) || levels.every((level) => level === 1) ? 'uncertain' : 'well';
}

/** What is not needed stays in the bag, where a correction can still call on it. */
export function handOver(state: State): string[] {
  return ITEMS.flatMap((item) => {
    const given = Math.min(state.items[item], state.tracks[EASES[item]]);
    state.items[item] -= given;
    return given > 0 ? `${given} ${item}: ${shift(state, EASES[item], -given)}` : [];
  });
}

export const goHome = move({
  name: 'Go home',
  during: ['road'],
  input: v.object({}),
  by: theYoung,
  offers: ({ state }) => (keptFromHome(state) ? [] : [{ label: 'Go home', input: {} }]),
  play({ state, turn }) {
    const reason = keptFromHome(state);
    if (reason) return refuse('not-yet', reason);
    state.phase = { name: 'home' };
    const changes = handOver(state);
    for (const item of ITEMS) if (state.items[item] > 0) changes.push(`${state.items[item]} ${item} to spare`);
    const well = prognosis(state.tracks) === 'well';
    const outcome = `${state.loved} ${well ? 'will get well' : 'lives, for now'}`;
    turn.tell({ who: state.young, title: 'Comes home', outcome, tone: well ? 'good' : 'mixed', changes });
  },
});

export const epilogue = move({
  name: 'Tell the epilogue',
  during: ['home'],
  input: v.object({ cost: optionalText }),
  by: theYoung,
  offers: () => [{ label: 'End the story', input: { cost: '' } }],
  play({ state, phase, input: { cost }, turn }) {
    phase.epilogue = withSecrecyOf(turn, cost);
    turn.tell({ who: state.young, title: 'Epilogue', rows: cost ? [{ label: 'The journey cost', text: cost }] : [] });
  },
});
