import * as v from 'valibot';
import { refuse } from '../../result';
import { present } from '../../values';
import { percent } from '../../words';
import { withSecrecyOf } from '../maybe-secret';
import { actionTitle, JOBS } from './resolve';
import { apply, applyAgain, rearrangements } from './rework';
import { actionOdds, bonusesFor, otherOrders, weirdnessBonus } from './roll';
import { ableAgents, SCENES, type Seen, thisScene } from './scene';
import { STATS } from './setup';
import { actionSchema, lastActionOf, move, type State } from './state';

const MOST_INVENTED = 40;

/** Dice that the GM rolled in secret are the GM's to settle. */
function whoseDice({ state: { lastAction } }: { state: State }): number[] {
  return lastAction && 'action' in lastAction ? [lastAction.action.agent] : [];
}

export const act = move({
  name: 'Roll an action',
  during: SCENES,
  input: actionSchema,
  by: ({ input }) => [input.agent],
  against: (view: Seen, { agent }) => [thisScene(view), view.agents.find(({ id }) => id === agent)?.actions],
  offers: ({ state, phase }) =>
    ableAgents(state, phase).flatMap((agent) =>
      STATS.map((stat) => {
        const using = { kind: 'stat', stat } as const;
        const odds = `Yes ${percent(actionOdds(bonusesFor(phase, agent, using)).yes)}`;
        return { label: `${agent.name}: ${stat}`, input: { agent: agent.id, using, forGoal: false }, odds };
      }),
    ),
  play({ state, phase, input, turn }) {
    const agent = state.agents.find(({ id }) => id === input.agent);
    if (!agent?.present) return refuse('agent-away', 'That agent is not in this scene.');
    if (!ableAgents(state, phase).includes(agent)) {
      return refuse('no-second-chance', `${agent.name} has had their last action in this showdown.`);
    }
    const { using } = input;
    const gadget = using.kind === 'gadget' ? state.gadgets.find(({ id }) => id === using.gadget) : undefined;
    if (using.kind === 'gadget' && (!gadget || (gadget.secret && turn.actor !== undefined))) {
      return refuse('unknown-gadget', 'The team does not have that gadget.');
    }
    if (using.kind === 'invention' && state.gadgets.length >= MOST_INVENTED) {
      return refuse('kit-full', `The team carries ${MOST_INVENTED} gadgets already. The GM can remove one.`);
    }
    const names = JOBS.slice(0, weirdnessBonus(phase) === undefined ? 2 : 3);
    const label = actionTitle(state, input);
    const faces = turn.roll({ label, who: agent.name, person: String(agent.id), count: names.length, sides: 6, names });
    state.lastAction = withSecrecyOf(turn, { action: input, faces, before: phase });
    if (!turn.secret) {
      agent.actions = (agent.actions ?? 0) + 1;
      if (using.kind === 'stat') agent.lastStat = using.stat;
      delete gadget?.secret;
    }
    const { scene, content } = apply(state, faces);
    // Secret dice always wait, or the players would learn that they are all alike.
    const waits = input.forGoal && (turn.secret || otherOrders(faces).length > 0);
    state.phase = waits ? { name: 'goal', scene } : scene;
    turn.tell(input.forGoal ? { ...content, title: `${label}, for their goal`, provisional: waits } : content);
  },
});

export const keepDice = move({
  name: 'Keep the dice',
  during: ['goal'],
  input: v.object({}),
  by: whoseDice,
  offers: () => [{ label: 'Keep the dice', input: {} }],
  play({ state, turn }) {
    const content = applyAgain(state, present(lastActionOf(state)).faces);
    turn.amend();
    turn.tell({ ...content, title: `${content.title}, for their goal` });
  },
});

export const rearrange = move({
  name: 'Rearrange the dice',
  input: v.object({ faces: v.array(v.number()) }),
  by: whoseDice,
  offers: ({ state }) =>
    rearrangements(state).map(({ faces, content }) => ({
      label: `Rearrange to ${faces.join(' ')}`,
      input: { faces },
      odds: content.outcome,
    })),
  play({ state, input, turn }) {
    const last = lastActionOf(state);
    if (!last) return refuse('too-late', 'Dice can be rearranged only until the next move.');
    if (!otherOrders(last.faces).some((order) => order.join() === input.faces.join())) {
      return refuse('other-faces', 'A rearrangement puts the same faces in another order.');
    }
    if (turn.secret) state.lastAction = withSecrecyOf(turn, last);
    const content = applyAgain(state, input.faces);
    turn.amend();
    turn.tell({ ...content, title: `${content.title}, rearranged for their goal` });
  },
});
