import * as v from 'valibot';
import { refuse } from '../../result';
import { byId, nameSchema } from '../../schemas';
import { isSecretValue, plainValue } from '../maybe-secret';
import { refuseMasked } from './mission';
import { SCENES, type Seen, thisScene } from './scene';
import { MAX_AGENTS, type Recruit, recruitSchema } from './setup';
import { idsOf, LEGACIES, move, newId, QUALITIES, type State, secretIf } from './state';

const UNLESS_CHOOSING = [...SCENES, 'debrief'] as const;
const CALLABLE: readonly string[] = ['Friend', 'Helper', 'Ally'];
const gone = () => refuse('not-there', 'That is no longer with the team.');

const toGmIf = (secret: boolean | undefined) => (secret ? { audience: 'gm' as const } : {});

function belongingOf({ gadgets, legacies }: State, id: number) {
  return [...gadgets, ...legacies].find((item) => item.id === id);
}

export function failedInventionOf({ failedInvention }: State): string | undefined {
  return failedInvention && plainValue(failedInvention);
}

export function enlist(state: State, recruit: Recruit): number {
  const id = recruit.id ? Number(recruit.id) : newId(state);
  state.agents.push({ ...recruit, id, present: true });
  return id;
}

export function canBeCalled(legacy: State['legacies'][number]): boolean {
  return CALLABLE.includes(legacy.kind);
}

export const join = move({
  name: 'Add an agent',
  during: UNLESS_CHOOSING,
  input: recruitSchema,
  by: ({ input }) => (input.id ? [input.id] : []),
  against: (view: Seen, { id }) => id ?? view.agents.length,
  play({ state, phase, input, turn }) {
    if (idsOf(state).includes(Number(input.id))) return refuse('joined', 'That agent is on the team already.');
    if (state.agents.length >= MAX_AGENTS) return refuse('team-full', `A team has ${MAX_AGENTS} agents at most.`);
    const id = enlist(state, input);
    if (phase.name === 'containment' && state.mission.clues === 'found') phase.rewarded.push(id);
    turn.tell({ who: input.name, title: 'Joins the team' });
  },
});

export const leave = move({
  name: 'Retire an agent',
  during: UNLESS_CHOOSING,
  input: byId,
  against: thisScene,
  play({ state, input, turn }) {
    const agent = state.agents.find(({ id }) => id === input.id);
    if (!agent) return gone();
    state.agents = state.agents.filter((other) => other !== agent);
    turn.tell({ who: agent.name, title: 'Leaves the team' });
  },
});

export const attend = move({
  name: 'Step in or out',
  during: UNLESS_CHOOSING,
  input: byId,
  against: (view: Seen, input) => view.agents.find(({ id }) => id === input.id)?.present,
  play({ state, input, turn }) {
    const agent = state.agents.find(({ id }) => id === input.id);
    if (!agent) return gone();
    agent.present = !agent.present;
    turn.tell({ who: agent.name, title: agent.present ? 'Is back in the scene' : 'Is away from the scene' });
  },
});

export const keepFlawed = move({
  name: 'Keep a flawed gadget',
  during: SCENES,
  input: v.object({}),
  offers: ({ state }) => {
    const name = failedInventionOf(state);
    return name
      ? [{ label: `Keep ${name}, flawed`, input: {}, ...secretIf(isSecretValue(state.failedInvention)) }]
      : [];
  },
  play({ state, turn }) {
    const name = failedInventionOf(state);
    if (!name) return refuse('no-invention', 'No invention has just failed.');
    const secret = turn.secret || isSecretValue(state.failedInvention);
    state.gadgets.push({ id: newId(state), name, quality: 'flawed', ...secretIf(secret) });
    state.failedInvention = undefined;
    turn.tell({ title: 'New gadget, flawed', outcome: name, tone: 'mixed', ...toGmIf(secret) });
  },
});

export const addGadget = move({
  name: 'Issue a gadget',
  during: UNLESS_CHOOSING,
  input: v.object({ name: nameSchema, quality: v.picklist(QUALITIES) }),
  against: (view: Seen) => view.gadgets.length,
  play({ state, input, turn }) {
    state.gadgets.push({ id: newId(state), ...input, ...secretIf(turn.secret) });
    turn.tell({ title: `New gadget, ${input.quality}`, outcome: input.name });
  },
});

export const addLegacy = move({
  name: 'Name what carries over',
  during: UNLESS_CHOOSING,
  input: v.object({ kind: v.picklist(LEGACIES), name: nameSchema }),
  against: (view: Seen) => view.legacies.length,
  play({ state, phase, input, turn }) {
    state.legacies.push({ id: newId(state), ...input, ...secretIf(turn.secret) });
    if (input.kind === 'Friend' && 'friendNamed' in phase) phase.friendNamed = true;
    turn.tell({ title: `New ${input.kind.toLowerCase()}`, outcome: input.name });
  },
});

export const callOn = move({
  name: 'Call on a friend',
  during: SCENES,
  input: byId,
  offers: ({ state }) =>
    state.legacies
      .filter(canBeCalled)
      .map(({ id, name, secret }) => ({ label: `Call on ${name}`, input: { id }, ...secretIf(secret) })),
  play({ state, input, turn }) {
    const legacy = state.legacies.filter(canBeCalled).find(({ id }) => id === input.id);
    if (!legacy) return gone();
    if (!turn.secret) delete legacy.secret;
    turn.tell({ title: `The team calls on their ${legacy.kind.toLowerCase()}`, outcome: legacy.name, tone: 'good' });
  },
});

export const revealBelonging = move({
  name: 'Reveal what carries over',
  during: UNLESS_CHOOSING,
  input: byId,
  against: thisScene,
  play({ state, input, turn }) {
    if (turn.secret) return refuseMasked();
    const item = belongingOf(state, input.id);
    if (!item?.secret) return refuse('no-secret', 'That is no secret any more.');
    delete item.secret;
    turn.tell({ title: `New ${'kind' in item ? item.kind.toLowerCase() : 'gadget'}`, outcome: item.name });
  },
});

export const remove = move({
  name: 'Remove what carried over',
  during: UNLESS_CHOOSING,
  input: byId,
  against: thisScene,
  play({ state, input, turn }) {
    const item = belongingOf(state, input.id);
    if (!item) return gone();
    state.gadgets = state.gadgets.filter((gadget) => gadget !== item);
    state.legacies = state.legacies.filter((legacy) => legacy !== item);
    turn.tell({ title: `${item.name} is out of the story`, ...toGmIf(item.secret) });
  },
});
