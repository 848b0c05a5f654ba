import { listed } from '../../words';
import { isSecretValue, plainValue } from '../maybe-secret';
import { afterItems, keptFromHome, prognosis } from './journey';
import { overrulings } from './quest';
import { lovedCosts } from './reckoning';
import { efforts, pushable, thinkable } from './roll';
import {
  COLLAPSE_AT,
  DEATH_AT,
  ITEMS,
  LOVED_TRACKS,
  OWN_TRACKS,
  relievable,
  type State,
  stepOf,
  type Track,
} from './state';

export const PROGNOSIS_WORDS = { well: 'gets well', uncertain: 'lives, but the future is uncertain' } as const;

/** This game has no secrets but a secret move's dice and words, which are gone from the state that players are shown. */
export function playersView(state: State) {
  const { phase, young, world, loved, why, setting, needs, tracks, items, passed, chronicle, cut } = state;
  const step = stepOf(state);
  const gauge = <Name extends Track>(name: Name, fatal: number) => ({
    name,
    level: tracks[name],
    fatal,
    onTheBrink: tracks[name] + 1 === fatal,
  });
  return {
    stage: phase.name,
    step: `${phase.name} ${chronicle.length} ${'quest' in phase ? phase.quest.rolls.length : ''}`,
    ...{ young, world, loved, why, setting, needs, tracks, items, passed, cut },
    chronicle: chronicle.map((quest) => ({ ...quest, thought: plainValue(quest.thought) })),
    bag: listed(ITEMS.filter((item) => items[item] > 0).map((item) => `${items[item]} ${item}`)),
    ownTracks: OWN_TRACKS.map((name) => gauge(name, COLLAPSE_AT)),
    lovedTracks: LOVED_TRACKS.map((name) => gauge(name, DEATH_AT)),
    quest:
      'quest' in phase
        ? {
            ...phase.quest,
            rolls: phase.quest.rolls.map((roll) => plainValue(roll) ?? 0),
            scene: plainValue(phase.quest.scene),
            sceneIsSecret: isSecretValue(phase.quest.scene) && phase.quest.scene.hidden !== null,
            number: chronicle.length + 1,
            overrulings: overrulings(phase),
          }
        : undefined,
    efforts: phase.name === 'quest' ? efforts(state, phase.quest) : [],
    pushable: pushable(state),
    thinkable: phase.name === 'quest' ? thinkable(state, phase.quest) : [],
    lovedCosts: phase.name === 'cost' ? lovedCosts(phase.thoughtOf) : [],
    relievable: relievable(state),
    keptFromHome: keptFromHome(state),
    /** Home is in reach, and the Young Person has yet to choose. */
    atTheFork: phase.name === 'road' && !phase.pressingOn && !keptFromHome(state),
    spoken: phase.name === 'reflection' ? phase.spoken : undefined,
    /** How the loved one would fare if the Young Person were home now. */
    prognosis: prognosis(afterItems(state)),
    atHome: step.name === 'home',
    epilogue: step.name === 'home' ? plainValue(step.epilogue) : undefined,
    ending: phase.name === 'ended' ? phase.ending : undefined,
  };
}
export type PublicView = ReturnType<typeof playersView>;
