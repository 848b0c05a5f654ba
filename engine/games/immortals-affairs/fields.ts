import {
  choiceField,
  type Field,
  nameField,
  numberField,
  ONWARD,
  reworks,
  textField,
  WORDS,
  YES_OR_NO,
} from '../fields';
import { isSecretValue, plainValue, withSecrecyOf } from '../maybe-secret';
import { redream, UNDERSTANDING_WORDS } from './dream';
import { isBlank } from './events';
import type { Affair } from './state';
import {
  APPROACHES,
  eventTextSchema,
  inBrief,
  isOpen,
  LAST_EVENT,
  MOST_ACTIONS,
  STATUS_WORDS,
  STATUSES,
  type State,
  titleSchema,
  UNDERSTANDINGS,
  type Understanding,
  type WorldEvent,
} from './state';

const STATUS_OPTIONS = STATUSES.map((value) => ({ value, label: STATUS_WORDS[value] }));
const APPROACH_OPTIONS = APPROACHES.map((value) => ({ value, label: value }));

const UNDERSTANDING_OPTIONS = UNDERSTANDINGS.map((value) => ({ value, label: UNDERSTANDING_WORDS[value].name }));

const STATUS = reworks('If it is in play and now over, its dream begins. A dream that it has had keeps its reward.');
const DREAM = reworks(
  'The affair that this dream settled is taken back, or one is given. Other rewards follow the latest dream alone.',
);
const EVENTS = reworks(
  'Lowering it takes back an event that waits to be told, then any that has no words, and then the latest, words and all.',
);

export function fields(state: State): Field[] {
  const { approaches } = state;
  return [
    eventCount(state),
    choiceField(state, 'blessed', {
      id: 'blessed',
      label: 'Next action needs no roll',
      options: YES_OR_NO,
      reach: ONWARD,
    }),
    choiceField(state, 'difficult', {
      id: 'difficult',
      label: 'Mother Nature is difficult',
      options: YES_OR_NO,
      reach: ONWARD,
    }),
    nameField(state, 'immortal', { id: 'immortal', label: 'The Immortal' }),
    nameField(state, 'nature', { id: 'nature', label: 'Mother Nature' }),
    ...state.affairs.flatMap((affair, index) => {
      const about = (key: string, label: string) => ({ id: `affair${index}.${key}`, label, of: inBrief(affair) });
      const { understanding } = affair;
      const max = isOpen(affair) ? Math.max(affair.actions, MOST_ACTIONS - 1) : MOST_ACTIONS;
      return [
        textField(affair, 'title', about('title', 'Affair'), titleSchema),
        {
          ...choiceField(affair, 'status', { ...about('status', 'Status'), options: STATUS_OPTIONS, reach: STATUS }),
          set(status: Affair['status']) {
            affair.status = status;
            // It is no longer as a dream left it, so no correction of that dream may take it back.
            for (const dreamt of state.affairs) if (dreamt.gift?.affair === index) dreamt.gift = undefined;
          },
        },
        numberField(affair, 'actions', { ...about('actions', 'Actions taken'), min: 0, max, reach: ONWARD }),
        ...(understanding
          ? [
              {
                ...choiceField({ understanding }, 'understanding', {
                  ...about('understanding', 'Its dream'),
                  options: UNDERSTANDING_OPTIONS,
                  reach: DREAM,
                }),
                set: (value: Understanding) => redream(state, index, value),
              },
            ]
          : []),
      ];
    }),
    ...told(state).flatMap((event, index) => eventFields(state, event, index)),
    ...approaches.map((approach, index) =>
      choiceField(approaches, index, {
        id: `approach${index}`,
        label: `Approach ${index + 1}`,
        reach: ONWARD,
        of: state.immortal,
        options: APPROACH_OPTIONS.filter(({ value }) => value === approach || !approaches.includes(value)),
      }),
    ),
  ];
}

/** All but the one that waits to be told. */
function told({ events, phase }: State): WorldEvent[] {
  return phase.name === 'event' ? events.slice(0, -1) : events;
}

const THE_WORLD = -1;

function eventFields({ affairs }: State, event: WorldEvent, index: number): Field[] {
  const about = (key: string, label: string) => ({ id: `event${index}.${key}`, label, of: `World Event ${index + 1}` });
  const secret = isSecretValue(event.text);
  const options = [
    { value: THE_WORLD, label: 'The world' },
    ...affairs.map((affair, value) => ({ value, label: inBrief(affair) })),
  ];
  return [
    {
      ...textField(
        { text: plainValue(event.text) ?? '' },
        'text',
        { ...about('text', 'What happened'), secret },
        eventTextSchema,
      ),
      set(text: string) {
        event.text = text || secret ? withSecrecyOf({ secret }, text) : undefined;
      },
    },
    {
      ...choiceField({ affair: event.affair ?? THE_WORLD }, 'affair', {
        ...about('affair', 'What it hit'),
        options,
        reach: WORDS,
      }),
      set(affair: number) {
        event.affair = affair === THE_WORLD ? undefined : affair;
      },
    },
  ];
}

function eventCount(state: State): Field<number> {
  const { events, phase } = state;
  return {
    ...numberField(events, 'length', { id: 'events', label: 'World Events', min: 0, max: LAST_EVENT, reach: EVENTS }),
    set(count) {
      // An event that waits to be told stays the latest, and is the first to go.
      while (events.length < count) events.splice(told(state).length, 0, {});
      if (events.length > count && phase.name === 'event') state.phase = phase.step;
      // With no blank one, the place is −1, which is the latest.
      while (events.length > count) events.splice(events.findLastIndex(isBlank), 1);
    },
  };
}
