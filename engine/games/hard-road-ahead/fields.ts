import { range, sum } from '../../values';
import {
  choiceField,
  type Field,
  nameField,
  numberField,
  ONWARD,
  onward,
  reworks,
  textField,
  WORDS,
  YES_OR_NO,
} from '../fields';
import { plainValue } from '../maybe-secret';
import { progressOf } from './roll';
import {
  COLLAPSE_AT,
  DEATH_AT,
  ITEMS,
  LOVED_TRACKS,
  MOST_ROLLS,
  OWN_TRACKS,
  PROGRESS_TO_PASS,
  QUEST_KINDS,
  type Quest,
  type State,
} from './state';

const COUNT = { min: 0, max: 99 };
const TRACK = {
  min: 0,
  reach: onward('A full track ends the game. Dice that were rolled, and items that were given, stand.'),
};
const PASSED = onward('The story at the end still lists each quest as it went.');
const ROLLS = reworks(
  'A roll that is taken away takes its progress, its thought of them and an unpaid cost. No track moves.',
);
const PROGRESS = reworks('The quest is judged afresh, unless it was given up or overruled.');
const KINDS = QUEST_KINDS.map((value) => ({ value, label: value }));

export function fields(state: State): Field[] {
  const { tracks, phase, young, loved } = state;
  return [
    ...OWN_TRACKS.map((id) => numberField(tracks, id, { id, label: id, of: young, ...TRACK, max: COLLAPSE_AT })),
    ...LOVED_TRACKS.map((id) => numberField(tracks, id, { id, label: id, of: loved, ...TRACK, max: DEATH_AT })),
    ...ITEMS.map((id) => numberField(state.items, id, { id, label: id, of: 'In the bag', ...COUNT, reach: ONWARD })),
    numberField(state, 'passed', { id: 'passed', label: 'Quests passed', ...COUNT, reach: PASSED }),
    ...('quest' in phase ? questFields(state, phase.quest) : []),
    nameField(state, 'young', { id: 'young', label: 'The Young Person' }),
    nameField(state, 'world', { id: 'world', label: 'The World That Is' }),
    nameField(state, 'loved', { id: 'loved', label: 'The loved one' }),
    textField(state, 'why', { id: 'why', label: 'Why they matter' }),
    textField(state, 'setting', { id: 'setting', label: 'The setting' }),
    ...ITEMS.map((item) => textField(state.needs, item, { id: `need.${item}`, label: item, of: 'What is needed' })),
  ];
}

function questFields(state: State, quest: Quest): Field[] {
  const of = 'This quest';
  return [
    choiceField(quest, 'kind', { id: 'kind', label: 'Kind', of, options: KINDS, reach: WORDS }),
    {
      ...numberField(quest.rolls, 'length', {
        id: 'rolls',
        label: 'Rolls used',
        of,
        min: 0,
        max: MOST_ROLLS,
        reach: ROLLS,
      }),
      set: (count: number) => setRollsUsed(state, quest, count),
    },
    numberField(quest, 'progress', {
      id: 'progress',
      label: 'Progress',
      of,
      min: 0,
      max: PROGRESS_TO_PASS,
      reach: PROGRESS,
    }),
    choiceField(quest, 'thoughtOfThem', {
      id: 'thought',
      label: 'Has thought of them',
      of,
      options: YES_OR_NO,
      reach: ONWARD,
    }),
  ];
}

/** A roll that is taken away takes with it its progress, its thought of them, and a cost that is not yet paid. */
function setRollsUsed(state: State, quest: Quest, count: number): void {
  const gains = quest.rolls.map((roll) => progressOf(plainValue(roll) ?? 0));
  if (sum(gains.slice(count)) > 0) quest.progress = Math.min(quest.progress, sum(gains.slice(0, count)));
  if ((quest.thoughtOn ?? 1) > count) Object.assign(quest, { thoughtOfThem: false, thoughtOn: undefined });
  if (state.phase.name === 'cost' && count < gains.length) state.phase = { name: 'quest', quest };
  quest.rolls = range(0, count - 1).map((index) => quest.rolls[index] ?? 0);
}
