import * as v from 'valibot';
import { refuse } from '../../result';
import { changed } from '../../words';
import type { Turn } from '../turn';
import { isShowdown, openContainment, peakOf, type Seen, thisScene, wonEarly } from './scene';
import { type Brief, briefSchema, MISSION_KINDS } from './setup';
import { HANDLINGS, move, type State } from './state';

export function tellBrief({ title, kind, place, anomaly }: Brief, number: number, turn: Turn): void {
  const scene = [place, anomaly].filter(Boolean).join(': ') || 'Investigation opens at Chaos 0';
  turn.tell({ title: `Mission ${number}: ${kind}`, outcome: title, changes: [scene] });
}

/** Lets the players know the cause, if there is one that they do not know. Answers with the words to tell. */
export function disclose({ mission }: State, how: 'told' | 'meltdown', secret: boolean): { narration?: string } {
  if (!mission.cause || mission.known) return {};
  if (!secret) mission.known = how;
  return { narration: mission.cause };
}

export const refuseMasked = () =>
  refuse('masked', 'The next move is set to be secret. Take the mask off to tell the players.');

export const revealCause = move({
  name: 'Reveal the cause',
  during: ['investigation', 'containment', 'aftermath', 'debrief'],
  input: v.object({}),
  against: thisScene,
  play({ state, turn }) {
    if (turn.secret) return refuseMasked();
    const { narration } = disclose(state, 'told', false);
    if (!narration) return refuse('no-secret', 'This mission has no cause left to reveal.');
    turn.tell({ title: 'The truth comes out', outcome: 'The cause', narration });
  },
});

export const calm = move({
  name: 'Calm the Chaos',
  during: ['investigation', 'containment'],
  input: v.object({}),
  against: (view: Seen) => [thisScene(view), view.mission.calms],
  offers: ({ phase }) => (phase.chaos > 0 && !isShowdown(phase) ? [{ label: 'Calm: Chaos −1', input: {} }] : []),
  play({ state: { mission }, phase, turn }) {
    if (phase.chaos === 0) return refuse('no-chaos', 'Chaos is already at 0.');
    if (isShowdown(phase)) return refuse('showdown', 'Chaos stays at 10 through the showdown.');
    if (phase.name === 'containment') phase.earlierPeak = peakOf(phase);
    phase.chaos -= 1;
    mission.calms = (mission.calms ?? 0) + 1;
    const changes = [changed('Chaos', phase.chaos + 1, phase.chaos)];
    turn.tell({ title: 'The team makes headway', outcome: 'Calmer', tone: 'good', changes });
  },
});

export const endInvestigation = move({
  name: 'End the Investigation',
  during: ['investigation'],
  input: v.object({ clues: v.boolean(), cause: v.optional(v.boolean()) }),
  against: thisScene,
  offers: () => [
    { label: 'End Investigation with useful clues', input: { clues: true } },
    { label: 'End Investigation with the cause revealed', input: { clues: true, cause: true } },
    { label: 'End Investigation empty-handed', input: { clues: false } },
  ],
  play({ state, input, turn }) {
    const clues = input.clues || input.cause;
    state.mission.clues = clues ? 'found' : 'missed';
    state.phase = openContainment(clues ? state.agents.map((agent) => agent.id) : []);
    turn.tell({
      title: 'Investigation ends',
      outcome: clues ? 'On the trail' : 'Empty-handed',
      tone: clues ? 'good' : 'mixed',
      changes: ['Containment opens at Chaos 0', ...(clues ? ['Each agent’s first action gets +2 on both dice'] : [])],
      ...(input.cause && disclose(state, 'told', turn.secret)),
    });
  },
});

export const endContainment = move({
  name: 'End the Containment',
  during: ['containment'],
  input: v.object({ contained: v.boolean() }),
  against: thisScene,
  offers: () => [
    { label: 'Declare the anomaly contained', input: { contained: true } },
    { label: 'Declare the anomaly lost', input: { contained: false } },
  ],
  play({ state, phase, input: { contained }, turn }) {
    const record = { contained, peak: peakOf(phase), finalChaos: phase.chaos };
    state.phase = { name: 'aftermath', ...record, friendNamed: false };
    turn.tell({
      title: 'Containment ends',
      outcome: contained ? 'Contained' : 'It got away',
      tone: contained ? 'good' : 'bad',
      changes: [
        `Chaos peaked at ${record.peak} and ended at ${record.finalChaos}`,
        ...(wonEarly(record) ? ['An easier Aftermath, and a grateful friend'] : []),
      ],
    });
  },
});

export const debrief = move({
  name: 'Hold the debrief',
  during: ['aftermath'],
  input: v.object({ handled: v.picklist(HANDLINGS) }),
  against: thisScene,
  offers: () => HANDLINGS.map((handled) => ({ label: `Debrief: handled ${handled}`, input: { handled } })),
  play({ state, phase, input: { handled }, turn }) {
    state.phase = { ...phase, name: 'debrief', handled };
    const tone = ({ well: 'good', 'so-so': 'mixed', badly: 'bad' } as const)[handled];
    turn.tell({ title: 'Debrief at headquarters', outcome: `Handled ${handled}`, tone });
  },
});

export function untitledMission(state: Pick<State, 'pastMissions'>): Brief {
  return { title: `Case no. ${state.pastMissions.length + 2}`, kind: MISSION_KINDS[0] };
}

export const nextMission = move({
  name: 'Start the next mission',
  during: ['debrief'],
  input: briefSchema,
  against: thisScene,
  offers: ({ state }) => [{ label: 'Start the next mission', input: untitledMission(state) }],
  play({ state, phase, input, turn }) {
    state.pastMissions.push({ title: state.mission.title, contained: phase.contained });
    state.mission = input;
    state.phase = { name: 'investigation', chaos: 0 };
    tellBrief(input, state.pastMissions.length + 1, turn);
  },
});
