import { chanceOf, everyRoll } from '../../dice/chance';
import type { Tone } from '../../model/entry';
import { readAnswer, wordAnswer } from '../../oracles/question';
import { remembered } from '../../values';
import type { Action, Agent, Scene } from './state';

const REWARD = 2;

export interface Bonuses {
  answer: number;
  wrinkle: number;
}

export interface Reading {
  outcome: string;
  tone: Tone;
  yes: boolean;
  chaos: number;
  flourish?: string;
}

export function hasReward(scene: Scene, agent: Agent): boolean {
  return scene.name === 'containment' && scene.rewarded.includes(agent.id);
}

export function bonusesFor(scene: Scene, agent: Agent, using: Action['using']): Bonuses {
  if (using.kind !== 'stat') return { answer: 0, wrinkle: 0 };
  const reward = hasReward(scene, agent) ? REWARD : 0;
  return { answer: agent.stats[using.stat] + reward, wrinkle: reward };
}

/** Undefined when no Weirdness die is rolled. Ruling: Chaos before the roll decides. */
export function weirdnessBonus(scene: Scene): number | undefined {
  if (scene.name === 'aftermath' || scene.chaos < 3) return undefined;
  return scene.chaos >= 7 ? 2 : scene.chaos >= 5 ? 1 : 0;
}

/** Ruling: doubles are read from the natural Answer and Wrinkle dice, whatever the bonus. */
export function readAction([answer = 0, wrinkle = 0]: readonly number[], bonuses: Bonuses): Reading {
  if (answer === 1 && wrinkle === 1) {
    return { outcome: 'Catastrophe!', tone: 'bad', yes: false, chaos: 1, flourish: 'No, and humiliatingly so' };
  }
  if (answer === 6 && wrinkle === 6) {
    const flourish = 'Yes, so hugely that it starts new trouble';
    return { outcome: 'Runaway success!', tone: 'good', yes: true, chaos: 0, flourish };
  }
  const read = readAnswer(answer + bonuses.answer, wrinkle + bonuses.wrinkle);
  return { ...wordAnswer(read), yes: read.yes, chaos: read.yes ? 0 : read.wrinkle === 'and' ? 2 : 1 };
}

const ROLLS = everyRoll(2, 6);
const WORST_TO_BEST = [
  'Catastrophe!',
  'No, and…',
  'No',
  'No, but…',
  'Yes, but…',
  'Yes',
  'Yes, and…',
  'Runaway success!',
];

export interface ActionOdds {
  yes: number;
  outcomes: { outcome: string; tone: Tone; chance: number }[];
}

export const actionOdds = remembered((bonuses: Bonuses): ActionOdds => {
  const readings = ROLLS.map((faces) => readAction(faces, bonuses));
  return {
    yes: chanceOf(readings, (reading) => reading.yes),
    outcomes: WORST_TO_BEST.flatMap((outcome) => {
      const alike = readings.filter((reading) => reading.outcome === outcome);
      return alike[0] ? [{ outcome, tone: alike[0].tone, chance: alike.length / readings.length }] : [];
    }),
  };
});

/** A gadget's roll takes no bonus. */
export const GADGET_ODDS = actionOdds({ answer: 0, wrinkle: 0 });

/** Every other order that these faces can stand in. */
export function otherOrders(faces: readonly number[]): number[][] {
  const orders = (rest: readonly number[]): number[][] =>
    rest.length === 0
      ? [[]]
      : [...new Set(rest)].flatMap((face) =>
          orders(rest.toSpliced(rest.indexOf(face), 1)).map((tail) => [face, ...tail]),
        );
  return orders(faces).filter((order) => order.join() !== faces.join());
}
