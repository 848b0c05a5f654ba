import type { Die, Tone } from '../../model/entry';
import { readWeirdness } from '../../oracles/weirdness';
import { copyOf, present } from '../../values';
import { changed, signed } from '../../words';
import type { GameEntry } from '../turn';
import { bonusesFor, readAction, weirdnessBonus } from './roll';
import { isShowdown } from './scene';
import { type Action, MAX_CHAOS, type Scene, type State } from './state';

export const JOBS = ['Answer', 'Wrinkle', 'Weirdness'];

export interface Resolution {
  scene: Scene;
  yes: boolean;
  weirdness?: string;
  content: GameEntry & { outcome: string; tone: Tone };
}

export function actionTitle(state: State, { using }: Action): string {
  if (using.kind === 'stat') return using.stat;
  if (using.kind === 'invention') return `Invents ${using.name}`;
  return `Uses ${present(state.gadgets.find((gadget) => gadget.id === using.gadget)).name}`;
}

/** What these faces come to. It changes nothing, so a rearrangement can be previewed with it. */
export function resolve(state: State, before: Scene, action: Action, faces: readonly number[]): Resolution {
  const agent = present(state.agents.find(({ id }) => id === action.agent));
  const bonuses = bonusesFor(before, agent, action.using);
  const { outcome, tone, yes, chaos, flourish } = readAction(faces, bonuses);
  const scene = copyOf(before);
  const changes = flourish ? [flourish] : [];

  const strangeness = weirdnessBonus(before) ?? 0;
  const weirdness = faces[2] === undefined ? undefined : readWeirdness(faces[2] + strangeness);
  if (weirdness) changes.push(`Weirdness: ${weirdness}`);

  if (scene.name === 'containment') {
    if (isShowdown(before)) scene.lastActionTaken.push(agent.id);
    // Ruling: a gadget roll neither takes nor spends the reward.
    if (action.using.kind === 'stat') scene.rewarded = scene.rewarded.filter((id) => id !== agent.id);
  }
  if (scene.name !== 'aftermath' && chaos > 0 && scene.chaos < MAX_CHAOS) {
    const raised = Math.min(MAX_CHAOS, scene.chaos + chaos);
    changes.push(changed('Chaos', scene.chaos, raised));
    scene.chaos = raised;
    if (isShowdown(scene)) changes.push('The final showdown begins');
  }

  const added = [bonuses.answer, bonuses.wrinkle, strangeness];
  const dice = faces.map((face, job): Die => {
    const bonus = added[job];
    return { sides: 6, face, label: bonus ? `${JOBS[job]} ${signed(bonus)}` : JOBS[job] };
  });
  const title = actionTitle(state, action);
  return { scene, yes, weirdness, content: { who: agent.name, title, outcome, tone, dice, changes } };
}
