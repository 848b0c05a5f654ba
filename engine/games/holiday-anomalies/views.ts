import { plainValue } from '../maybe-secret';
import { rearrangements } from './rework';
import { actionOdds, bonusesFor, hasReward, weirdnessBonus } from './roll';
import { ableAgents, isShowdown, peakOf, ranHigh, sceneOf, wonEarly } from './scene';
import { STATS } from './setup';
import { lastActionOf, type State } from './state';
import { canBeCalled } from './team';

function lastDice(state: State) {
  const last = lastActionOf(state);
  const roller = state.agents.find(({ id }) => id === last?.action.agent);
  return {
    /** Whose dice can still be rearranged. */
    roller: roller?.id,
    choosing: state.phase.name === 'goal' ? roller : undefined,
    rearrangements: rearrangements(state).map(({ faces, content: { outcome, tone }, scene: after, weirdness }) => ({
      faces,
      outcome,
      tone,
      chaos: 'chaos' in after ? after.chaos : undefined,
      weirdness,
    })),
  };
}

function named({ agents }: State, stored: State['answer']) {
  const answer = stored && plainValue(stored);
  const agent = agents.find(({ id }) => id === answer?.agent);
  return answer && agent && { ...answer, name: agent.name };
}

function lastRolls(state: State) {
  return state.mission.lastRolls?.flatMap((roll) => named(state, roll) ?? []) ?? [];
}

export function belongings(state: State, isShown: (item: { secret?: boolean }) => boolean) {
  const inScene = sceneOf(state) !== undefined;
  return {
    gadgets: state.gadgets.filter(isShown),
    legacies: state.legacies.filter(isShown).map((legacy) => ({ ...legacy, callable: inScene && canBeCalled(legacy) })),
  };
}

export function playersView(state: State) {
  const { phase, mission } = state;
  const scene = sceneOf(state);
  const able = scene ? ableAgents(state, scene) : [];
  const record = phase.name === 'debrief' ? phase : scene?.name === 'aftermath' ? scene : undefined;
  return {
    mission: {
      title: mission.title,
      kind: mission.kind,
      holiday: mission.holiday,
      place: mission.place,
      anomaly: mission.anomaly,
      cause: mission.known && mission.cause,
      clues: mission.clues,
      number: state.pastMissions.length + 1,
      calms: mission.calms ?? 0,
    },
    stage: scene?.name ?? ('debrief' as const),
    showdown: isShowdown(scene),
    meter: scene && scene.name !== 'aftermath' ? { chaos: scene.chaos, weirdness: weirdnessBonus(scene) } : undefined,
    peak: scene?.name === 'containment' ? peakOf(scene) : undefined,
    record: record && {
      contained: record.contained,
      peak: record.peak,
      finalChaos: record.finalChaos,
      easier: wonEarly(record),
      high: ranHigh(record),
      friendOwed: wonEarly(record) && !record.friendNamed,
    },
    handled: phase.name === 'debrief' ? phase.handled : undefined,
    agents: state.agents.map((agent) => ({
      ...agent,
      able: able.includes(agent),
      rewarded: scene !== undefined && hasReward(scene, agent),
      rolls: STATS.map((stat) => ({
        stat,
        value: agent.stats[stat],
        odds: actionOdds(scene ? bonusesFor(scene, agent, { kind: 'stat', stat }) : { answer: 0, wrinkle: 0 }),
      })),
    })),
    ...belongings(state, ({ secret }) => !secret),
    pastMissions: state.pastMissions,
    /** Nobody acts until dice are kept or rearranged, which may be the GM's secret ones. */
    paused: phase.name === 'goal',
    answer: named(state, state.answer),
    lastRolls: lastRolls(state),
    ...lastDice(state),
  };
}
export type PublicView = ReturnType<typeof playersView>;
