import { capitalised } from '../../words';
import type { FieldOption, FieldValue, Naming } from '../fields';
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
import { CLOSING_WORDS } from './adventure';
import { hasSecondLevel } from './budget';
import { usesLeft } from './character';
import { DICELESS, DUAL, MAX_BUDGET, MAX_TOKENS, NUMBERS } from './options';
import {
  ATTRIBUTES,
  FAULT_KINDS,
  GIFT_KINDS,
  keysOf,
  lineSchema,
  MAX_LEVEL,
  MAX_NPC_LEVEL,
  MAX_USES,
  PER_DAY,
} from './sheet';
import { type Character, CLOSINGS, MAX_PENALTY, MAX_POINTS, type State, WOUND_KINDS } from './state';
import { setPebbles } from './wounds';

type About = (key: string, label: string) => Naming;

export function optionsOf<Key extends string>(labels: Record<Key, string>) {
  return keysOf(labels).map((value) => ({ value, label: labels[value] }));
}

export const ANY_ATTRIBUTE = [
  { value: 'none' as const, label: 'None' },
  ...ATTRIBUTES.map((value) => ({ value, label: value })),
];
const TOKENS = { min: 0, max: MAX_TOKENS, reach: ONWARD };
const POINTS = { min: 0, max: MAX_POINTS, reach: ONWARD };
const LEVEL = { min: 1, max: MAX_LEVEL, reach: ONWARD };
const ALLOWANCE = { ...TOKENS, reach: onward('The tokens in hand stay until the next refill.') };
const CARDS_STAND = onward('The cards that have been made stay as they are.');
const GM_LUCK = reworks('The players then see this count, whatever you have spent in secret.');
const FALLS = 'They wake, fall or owe a death roll as the new value has it. The dead stay dead until you correct Dead.';
const HEALTH = reworks(FALLS);
const PEBBLES = reworks(`${FALLS} A penalty goes with the last pebble.`);
const DEAD = reworks('Their wounds stay, and bring no new death roll.');
const REWARD = reworks('Left empty, it is taken off the card.');

const among = <Value extends FieldValue>(options: readonly FieldOption<Value>[]) => ({ options, reach: ONWARD });

function lineField<Key extends PropertyKey>(holder: Record<NoInfer<Key>, string>, key: Key, naming: Naming) {
  return textField(holder, key, naming, lineSchema);
}

const when = (condition: boolean, ...shown: Field[]) => (condition ? shown : []);

export function fields(state: State): Field[] {
  const { options, shared, gm, phase } = state;
  const closings = CLOSINGS.map((value) => ({ value, label: CLOSING_WORDS[value].title }));
  const table: About = (id, label) => ({ id, label, of: 'The table' });
  const gmLuck: Field<number> = {
    ...numberField(gm, 'luck', { id: 'gm.luck', label: 'GM’s luck', ...TOKENS, reach: GM_LUCK }),
    set: (luck) => Object.assign(gm, { luck, spentUnseen: undefined }),
  };
  return [
    nameField(state, 'title', { id: 'title', label: 'Adventure' }),
    ...(phase.name === 'closed'
      ? [choiceField(phase, 'closing', { id: 'closing', label: 'Ending', options: closings, reach: WORDS })]
      : []),
    gmLuck,
    numberField(gm, 'allowance', { id: 'gm.allowance', label: 'GM’s luck each night', ...ALLOWANCE }),
    lineField(shared, 'gift', { id: 'shared.gift', label: 'The party’s Gift' }),
    lineField(shared, 'fault', { id: 'shared.fault', label: 'The party’s Fault' }),
    choiceField(options, 'numbers', { ...table('numbers', 'Random numbers'), ...among(optionsOf(NUMBERS)) }),
    choiceField(options, 'diceless', { ...table('diceless', 'Actions'), ...among(optionsOf(DICELESS)) }),
    choiceField(options, 'dual', { ...table('dual', 'Dual Profession'), reach: CARDS_STAND, options: optionsOf(DUAL) }),
    choiceField(options, 'dearProfession', {
      ...table('dearProfession', 'Profession costs 2 to raise'),
      ...among(YES_OR_NO),
    }),
    numberField(options, 'budget', { ...table('budget', 'Budget'), min: 0, max: MAX_BUDGET, reach: CARDS_STAND }),
    numberField(options, 'luck', { ...table('luck', 'A newcomer’s luck'), ...TOKENS, reach: CARDS_STAND }),
    ...state.cast.flatMap((character) => {
      const about: About = (key, label) => ({
        id: `${character.id}.${key}`,
        label,
        of: character.name,
        secret: character.unseen,
      });
      return [
        ...cardFields(state, character, about),
        ...woundFields(character, about),
        ...traitFields(character, about),
      ];
    }),
  ];
}

function cardFields(state: State, character: Character, about: About): Field[] {
  const level = { ...LEVEL, max: character.npc ? MAX_NPC_LEVEL : MAX_LEVEL };
  const { rewards } = character;
  return [
    nameField(character, 'name', about('name', 'Name')),
    lineField(character, 'profession', about('profession', 'Trade')),
    { ...lineField(character, 'second', about('second', 'Second trade')), reach: ONWARD },
    ...ATTRIBUTES.map((key) =>
      numberField(character.levels, key, { ...about(key, key), ...level, reach: key === 'Health' ? HEALTH : ONWARD }),
    ),
    ...when(
      hasSecondLevel(character, state.options),
      numberField(character, 'secondLevel', { ...about('secondLevel', 'Second trade’s level'), ...level }),
    ),
    ...when(
      !character.npc,
      numberField(character, 'luck', { ...about('luck', 'Luck'), ...TOKENS }),
      numberField(character, 'allowance', { ...about('allowance', 'Luck each night'), ...ALLOWANCE }),
      numberField(character, 'saved', { ...about('saved', 'Points saved'), ...POINTS }),
    ),
    ...rewards.map(
      (_, place): Field<string> => ({
        ...lineField<number>(rewards, place, about(`reward${place}`, `Reward ${place + 1}`)),
        reach: REWARD,
        set: (text) => rewards.splice(place, 1, ...(text ? [text] : [])),
      }),
    ),
  ];
}

function woundFields(character: Character, about: About): Field[] {
  const dead: Field<boolean> = {
    ...choiceField(character, 'dead', { ...about('dead', 'Dead'), reach: DEAD, options: YES_OR_NO }),
    // One whom the GM brings back has no death roll to make for the same wounds.
    set: (isDead) => Object.assign(character, { dead: isDead, faced: character.damage }),
  };
  return [
    ...WOUND_KINDS.map(
      (kind): Field<number> => ({
        ...numberField(character, kind, { ...about(kind, capitalised(kind)), ...POINTS, reach: PEBBLES }),
        set: (points) => setPebbles(character, kind, points),
      }),
    ),
    numberField(character, 'penalty', {
      ...about('penalty', 'Wound penalty'),
      min: 0,
      max: MAX_PENALTY,
      reach: ONWARD,
    }),
    dead,
  ];
}

function traitFields(character: Character, about: About): Field[] {
  const { gift } = character;
  const rerollReady: Field<boolean> = {
    ...choiceField({ ready: false }, 'ready', { ...about('reroll', 'Reroll is ready'), ...among(YES_OR_NO) }),
    set: () => Object.assign(character, { rerolledAt: undefined }),
  };
  return [
    lineField(gift, 'text', about('gift', 'Gift')),
    choiceField(gift, 'kind', { ...about('gift.kind', 'The Gift is'), ...among(optionsOf(GIFT_KINDS)) }),
    ...when(
      gift.kind === 'skill' || gift.kind === 'target',
      numberField(gift, 'level', { ...about('gift.level', 'Gift’s level'), ...LEVEL }),
    ),
    choiceField(gift, 'supernormal', { ...about('gift.supernormal', 'Supernormal'), ...among(ANY_ATTRIBUTE) }),
    choiceField(gift, 'perDay', { ...about('gift.perDay', 'Daily limit'), ...among(optionsOf(PER_DAY)) }),
    ...when(
      gift.perDay === 'number',
      numberField(gift, 'uses', { ...about('gift.uses', 'Uses a day'), min: 1, max: MAX_USES, reach: ONWARD }),
    ),
    choiceField(gift, 'wears', { ...about('gift.wears', 'Wears down'), ...among(ANY_ATTRIBUTE) }),
    ...when(
      usesLeft(character) !== undefined,
      numberField(character, 'used', { ...about('used', 'Uses today'), ...POINTS }),
    ),
    ...when(character.rerolledAt !== undefined, rerollReady),
    ...character.faults.flatMap((fault, place) => {
      const its = (key: string, label: string) => about(`fault${place}${key}`, `Fault ${place + 1}${label}`);
      return [
        lineField(fault, 'text', its('', '')),
        choiceField(fault, 'kind', { ...its('.kind', ' is'), ...among(optionsOf(FAULT_KINDS)) }),
        ...when(fault.kind !== 'story', numberField(fault, 'level', { ...its('.level', '’s level'), ...LEVEL })),
        ...when(
          fault.kind === 'check',
          choiceField(fault, 'against', { ...its('.against', ' checks'), ...among(ANY_ATTRIBUTE) }),
        ),
      ];
    }),
  ];
}
