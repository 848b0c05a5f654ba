import type { Row } from '../../model/entry';
import { present } from '../../values';
import { plainValue, withSecrecyOf } from '../maybe-secret';
import { EVENT_KINDS, eventSchema, inBrief, move, type State, type WorldEvent } from './state';

export const tellEvent = move({
  name: 'Tell the World Event',
  during: ['event'],
  input: eventSchema,
  by: () => ['nature'],
  offers: () => EVENT_KINDS.map((kind) => ({ label: `World Event: ${kind}`, input: { kind } })),
  play({ state, phase, input, turn }) {
    state.events[state.events.length - 1] = input.text ? { ...input, text: withSecrecyOf(turn, input.text) } : input;
    state.phase = phase.step;
    turn.tell({
      who: state.nature,
      title: `World Event ${state.events.length}`,
      outcome: input.kind ?? 'The world turns',
      tone: 'bad',
      changes: [eventReach(state, input)],
      ...(input.text && { narration: input.text }),
    });
  },
});

export function eventReach({ affairs }: State, { affair }: WorldEvent): string {
  return affair === undefined ? 'It upends the world' : `It complicates “${inBrief(present(affairs[affair]))}”`;
}

export function isBlank({ kind, text, affair }: WorldEvent): boolean {
  return !kind && !text && affair === undefined;
}

/** Every World Event of which something was said. */
export function toldEvents(state: State): (Row & { affair?: number })[] {
  return state.events.flatMap((event, index) => {
    const { kind, affair } = event;
    const text = plainValue(event.text);
    if (isBlank({ kind, text, affair })) return [];
    const label = `World Event ${index + 1}`;
    return { label, text: text || kind || 'The world turned', hint: eventReach(state, event), affair };
  });
}

export function recalledIn(state: State, index: number): Row[] {
  return toldEvents(state).flatMap(({ label, text, affair }) => (affair === index ? { label, text } : []));
}
