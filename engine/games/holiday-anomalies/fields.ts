import { plainOptions } from '../../values';
import { capitalised } from '../../words';
import {
  choiceField,
  type Field,
  nameField,
  numberField,
  ONWARD,
  onward,
  recordOnly,
  reworks,
  textField,
  YES_OR_NO,
} from '../fields';
import { peakOf } from './scene';
import { assignStat, lineSchema, STATS } from './setup';
import { type Agent, HANDLINGS, LEGACIES, lastActionOf, MAX_CHAOS, QUALITIES, type State } from './state';

const CHAOS = { min: 0, max: MAX_CHAOS };
const METER = {
  investigation: reworks('At 10, reality melts down. Dice that were rolled keep their Weirdness.'),
  containment: reworks('At 10 the showdown begins. Below 10 it is off, and its last actions are given back.'),
};
const STAT = reworks(
  'The stat that had this value takes the old one. A roll stands, unless its dice are yet to be kept or rearranged.',
);
const LABEL = recordOnly('It is a label, and changes no roll.');
const OUTCOME = onward('Whatever has been named as carrying over stays.');

/** The list of corrections veils a secret value, but not whose it is. */
const ownerOf = ({ name, secret }: { name: string; secret?: boolean }) =>
  secret ? { of: 'A secret', secret } : { of: name };

export function fields(state: State): Field[] {
  return [
    ...phaseFields(state),
    ...missionFields(state),
    ...state.agents.flatMap((agent) => agentFields(state, agent)),
    ...state.gadgets.flatMap((gadget) => [
      nameField(gadget, 'name', { id: `${gadget.id}.name`, label: 'Name', ...ownerOf(gadget) }),
      choiceField(gadget, 'quality', {
        id: `${gadget.id}.quality`,
        label: 'Quality',
        ...ownerOf(gadget),
        options: plainOptions(QUALITIES),
        reach: LABEL,
      }),
    ]),
    ...state.legacies.flatMap((legacy) => [
      nameField(legacy, 'name', { id: `${legacy.id}.name`, label: 'Name', ...ownerOf(legacy) }),
      choiceField(legacy, 'kind', {
        id: `${legacy.id}.kind`,
        label: 'Kind',
        ...ownerOf(legacy),
        options: plainOptions(LEGACIES),
        reach: ONWARD,
      }),
    ]),
  ];
}

function missionFields({ mission }: State): Field[] {
  const line = (id: 'holiday' | 'place' | 'anomaly' | 'cause', secret?: boolean): Field<string> => ({
    ...textField({ text: mission[id] ?? '' }, 'text', { id, label: capitalised(id), secret }, lineSchema),
    set(text) {
      mission[id] = text || undefined;
    },
  });
  return [
    nameField(mission, 'title', { id: 'title', label: 'Mission' }),
    nameField(mission, 'kind', { id: 'kind', label: 'Kind of mission' }),
    line('holiday'),
    line('place'),
    line('anomaly'),
    line('cause', !mission.known),
  ];
}

function phaseFields(state: State): Field[] {
  const phase = state.phase.name === 'goal' ? state.phase.scene : state.phase;
  if ('contained' in phase) {
    if (state.phase.name === 'goal') return [];
    return [
      choiceField(phase, 'contained', { id: 'contained', label: 'Contained', reach: OUTCOME, options: YES_OR_NO }),
      numberField(phase, 'peak', { id: 'peak', label: 'Peak Chaos', reach: OUTCOME, ...CHAOS, min: phase.finalChaos }),
      numberField(phase, 'finalChaos', {
        id: 'finalChaos',
        label: 'Final Chaos',
        reach: OUTCOME,
        ...CHAOS,
        max: phase.peak,
      }),
      ...(phase.name === 'debrief'
        ? [
            choiceField(phase, 'handled', {
              id: 'handled',
              label: 'Handled',
              reach: OUTCOME,
              options: plainOptions(HANDLINGS),
            }),
          ]
        : []),
    ];
  }
  const chaos: Field<number> = {
    ...numberField(phase, 'chaos', { id: 'chaos', label: 'Chaos', reach: METER[phase.name], ...CHAOS }),
    set(value) {
      const last = lastActionOf(state);
      if (last?.before.name === phase.name) last.correction = (last.correction ?? 0) + value - phase.chaos;
      // Rearranging a meltdown away would take this correction with it.
      else state.lastAction = undefined;
      phase.chaos = value;
    },
  };
  if (state.phase.name !== 'containment') return [chaos];
  const peak = numberField(state.phase, 'earlierPeak', {
    id: 'peak',
    label: 'Peak Chaos',
    reach: OUTCOME,
    ...CHAOS,
    min: phase.chaos,
  });
  return [chaos, { ...peak, value: peakOf(state.phase) }];
}

function agentFields(state: State, agent: Agent): Field[] {
  const about = (key: string, label: string) => ({ id: `${agent.id}.${key}`, label, of: agent.name });
  const member = (key: string, label: string, ids: number[]): Field<boolean> => ({
    ...choiceField({ is: ids.includes(agent.id) }, 'is', { ...about(key, label), options: YES_OR_NO, reach: ONWARD }),
    set: (is) => (is ? ids.push(agent.id) : ids.splice(ids.indexOf(agent.id), 1)),
  });
  const { phase } = state;
  return [
    nameField(agent, 'name', about('name', 'Name')),
    textField(agent, 'goal', about('goal', 'Goal')),
    ...STATS.map(
      (stat): Field<number> => ({
        ...numberField(agent.stats, stat, { ...about(stat, stat), min: 0, max: 2, reach: STAT }),
        set: (value) => assignStat(agent.stats, stat, value),
      }),
    ),
    choiceField(agent, 'present', { ...about('present', 'In the scene'), options: YES_OR_NO, reach: ONWARD }),
    ...(phase.name === 'containment' ? [member('reward', 'Has the +2 reward', phase.rewarded)] : []),
    ...(phase.name === 'containment' && phase.chaos === MAX_CHAOS
      ? [member('lastAction', 'Has had their last action', phase.lastActionTaken)]
      : []),
  ];
}
