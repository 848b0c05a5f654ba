import { clamp, copyOf, present } from '../../values';
import { isSecretValue, plainValue, withSecrecyOf } from '../maybe-secret';
import { resolve } from './resolve';
import { otherOrders } from './roll';
import { isShowdown, sceneOf } from './scene';
import { lastActionOf, MAX_CHAOS, newId, type State, secretIf } from './state';

/** The last action, had its dice fallen this way. */
function reworked(state: State, faces: readonly number[]) {
  const { before, action, correction = 0 } = present(lastActionOf(state));
  const resolution = resolve(state, before, action, faces);
  const { scene } = resolution;
  if ('chaos' in scene) scene.chaos = clamp(scene.chaos + correction, 0, MAX_CHAOS);
  return resolution;
}

export function rearrangements(state: State) {
  return otherOrders(lastActionOf(state)?.faces ?? []).map((faces) => ({ faces, ...reworked(state, faces) }));
}

/** Gives the last action these faces. The caller puts the scene that comes of them in place. */
export function apply(state: State, faces: readonly number[]) {
  const last = present(lastActionOf(state));
  const { agent, using } = last.action;
  const { scene, yes, weirdness, content } = reworked(state, faces);
  const { outcome, tone } = content;
  const secret = isSecretValue(state.lastAction);
  const answer = withSecrecyOf({ secret }, { agent, using: using.kind, outcome, tone, weirdness });
  state.answer = answer;
  if (isShowdown(last.before)) {
    const others = state.mission.lastRolls?.filter((roll) => plainValue(roll)?.agent !== agent) ?? [];
    state.mission.lastRolls = [...others, answer];
  }
  state.failedInvention = using.kind === 'invention' && !yes ? withSecrecyOf({ secret }, using.name) : undefined;
  // What earlier faces invented stays as the GM may since have corrected it.
  const earlier = state.gadgets.find(({ id }) => id === last.invented);
  state.gadgets = state.gadgets.filter((gadget) => gadget !== earlier);
  if (using.kind === 'invention' && yes) {
    const gadget = earlier ?? { id: newId(state), name: using.name, quality: 'working' };
    last.invented = gadget.id;
    state.gadgets.push({ ...gadget, ...secretIf(secret) });
    content.changes?.push(`New gadget: ${gadget.name}`);
  }
  return { scene, content };
}

/** Works the last action out again, as if the dice had fallen this way. */
export function applyAgain(state: State, faces: readonly number[]) {
  const { before } = present(lastActionOf(state));
  const { mission } = state;
  const standing = copyOf(present(sceneOf(state)));

  if (before.name === 'investigation') {
    mission.clues = undefined;
    if (mission.known === 'meltdown') mission.known = undefined;
  }
  const { scene, content } = apply(state, faces);
  // Of a scene, only Chaos depends on the faces. The rest stays as the GM may since have corrected it.
  state.phase = standing.name === scene.name ? { ...standing, ...('chaos' in scene && { chaos: scene.chaos }) } : scene;
  return content;
}
