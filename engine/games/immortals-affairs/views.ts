import { plainValue } from '../maybe-secret';
import { justFinished } from './affairs';
import { dreamEffects, UNDERSTANDING_WORDS } from './dream';
import { isJustInTime } from './endings';
import { eventReach, recalledIn, toldEvents } from './events';
import { pressure } from './pressure';
import { EVENT_CHANCE, ODDS } from './reading';
import { isOpen, isUnsettled, lastAttempt, PARTS, type State, stepOf, UNDERSTANDINGS } from './state';

/** This game has no secrets but the words of a secret move, which are gone from the state that players are shown. */
export function playersView(state: State) {
  const { phase } = state;
  const step = stepOf(state);
  const affairs = state.affairs.map((affair, index) => ({
    ...affair,
    index,
    inPlay: phase.name !== 'ended' && step.name === 'affair' && step.affair === index,
    lastAttempt: lastAttempt(affair),
    recalled: recalledIn(state, index),
  }));
  const effects = dreamEffects(state);
  const answers = step.name === 'dream' ? step.answers : undefined;
  return {
    stage: phase.name,
    /** Tells this step from every other, for the drafts and moves that are made in it. */
    step: `${phase.name} ${'affair' in step ? step.affair : ''} ${phase.name === 'event' ? state.events.length : ''}`,
    cut: state.cut,
    immortal: state.immortal,
    nature: state.nature,
    approaches: state.approaches,
    affairs,
    current: affairs.find((affair) => affair.inPlay),
    finished: affairs.find(({ index }) => state.affairs[index] === justFinished(state)),
    /** The affairs that the Immortal can pick from now. */
    pickable: affairs.filter(phase.name === 'gift' ? isUnsettled : isOpen),
    events: state.events.map((event) => ({ ...event, text: plainValue(event.text), reach: eventReach(state, event) })),
    toldEvents: toldEvents(state),
    justInTime: isJustInTime(state),
    pressure: pressure(state),
    blessed: state.blessed,
    difficult: state.difficult && phase.name !== 'ended' && step.name !== 'dream',
    odds: { ...ODDS, event: EVENT_CHANCE },
    dreams: UNDERSTANDINGS.map((id) => ({
      id,
      ...UNDERSTANDING_WORDS[id],
      effect: effects[id].text,
      saidBy: PARTS.filter((part) => answers?.[part] === id),
    })),
    ending: phase.name === 'ended' ? phase.ending : undefined,
  };
}
export type PublicView = ReturnType<typeof playersView>;
