import { plainOptions } from '../../values';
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
import { isSecretValue, plainValue, withSecrecyOf } from '../maybe-secret';
import { gmsFromBaton, roleName, seekers } from './circle';
import { finds } from './odds';
import { judgeAgain, searchesAreOpen } from './search';
import {
  DICE,
  FATES,
  factSchema,
  type Life,
  lineSchema,
  MAX_TYPED,
  type Person,
  type Role,
  SEASONS,
  type State,
} from './state';

const FROM_ZERO = { min: 0, max: MAX_TYPED };
const DIE_OPTIONS = DICE.map((value) => ({ value, label: `d${value}` }));
const ROLE_OPTIONS = (['nature', ...DICE] as const).map((value) => ({ value, label: roleName(value) }));
const NO_ROLE = { value: 'none', label: 'None yet' } as const;

const JUDGED_AGAIN = reworks('This season’s searches are judged again, except one whose result you have corrected.');
const SEARCHES_STAND = onward('This season’s searches stand, since play has gone on from them.');
const ADVICE_STANDS = onward('Advice that has been given stands.');
const SEASON = onward('Rolls of nature that were made stand, with all that they changed.');
const SEAT = reworks('The others move round to make room. Turns that were taken stand.');
const ROLE = reworks('Play goes back to any roll that is then owed. A visit that is under way waits.');
const SEARCH = reworks('Who arrives, and in what order, follows. A visit that is over stands.');
const RECORD = recordOnly('Only the record changes: no stat does, and nor does the season.');

/** Remoteness or the search modifier. Until play goes on from the searches, they follow it. */
function searchTerm(state: State, field: Field<number>): Field<number> {
  if (!seekers(state).some(({ part }) => part.search)) return field;
  if (!searchesAreOpen(state)) return { ...field, reach: SEARCHES_STAND };
  return {
    ...field,
    reach: JUDGED_AGAIN,
    set(value, turn) {
      const modifier = state.season.searchModifier;
      field.set(value, turn);
      judgeAgain(state, state.season.searchModifier - modifier, turn);
    },
  };
}

export function fields(state: State): Field[] {
  const { hermit, season } = state;
  const gms = gmsFromBaton(state).map(({ id, name }) => ({ value: id, label: name }));
  const mushrooms: Field<number> = {
    ...numberField({ value: season.mushrooms ?? 0 }, 'value', {
      id: 'mushrooms',
      label: 'Mushroom Wisdom (0 for none)',
      reach: ADVICE_STANDS,
      ...FROM_ZERO,
    }),
    set(value) {
      season.mushrooms = value || undefined;
    },
  };
  const baton = (holder: number): Field<number> => ({
    ...choiceField({ holder }, 'holder', { id: 'baton', label: 'Baton', options: gms, reach: ONWARD }),
    set(value) {
      state.baton = value;
    },
  });
  return [
    numberField(hermit, 'teeth', { id: 'teeth', label: 'Teeth', min: -99, max: MAX_TYPED, reach: ONWARD }),
    numberField(hermit, 'wisdom', { id: 'wisdom', label: 'Wisdom', ...FROM_ZERO, reach: ADVICE_STANDS }),
    searchTerm(
      state,
      numberField(hermit, 'remoteness', { id: 'remoteness', label: 'Remoteness', ...FROM_ZERO, reach: ONWARD }),
    ),
    choiceField(season, 'name', { id: 'season', label: 'Season', options: plainOptions(SEASONS), reach: SEASON }),
    searchTerm(
      state,
      numberField(season, 'searchModifier', {
        id: 'search',
        label: 'Search modifier',
        min: -99,
        max: 99,
        reach: ONWARD,
      }),
    ),
    mushrooms,
    ...(state.baton === undefined ? [] : [baton(state.baton)]),
    ...lifeFields(hermit, 'hermit'),
    ...state.circle.flatMap((person) => personFields(state, person)),
    ...state.setting.map(factField),
    ...state.legends.flatMap((legend, index) => [
      ...lifeFields(legend, `legend${index}`),
      nameField(legend, 'player', { id: `legend${index}.player`, label: 'Played by', of: legend.name }),
      choiceField(legend, 'fate', {
        id: `legend${index}.fate`,
        label: 'Fate',
        of: legend.name,
        options: plainOptions(FATES),
        reach: RECORD,
      }),
    ]),
  ];
}

function factField(fact: State['setting'][number], index: number): Field<string> {
  const secret = isSecretValue(fact.text);
  const naming = { id: `${fact.id}.fact`, label: `Fact ${index + 1}`, of: 'The setting', secret };
  return {
    ...textField({ text: plainValue(fact.text) ?? '' }, 'text', naming, factSchema),
    set(value) {
      fact.text = withSecrecyOf({ secret }, value);
    },
  };
}

function lifeFields(life: Life, owner: string): Field[] {
  const about = (key: string, label: string) => ({ id: `${owner}.${key}`, label, of: life.name });
  const tally = { ...FROM_ZERO, reach: RECORD };
  return [
    nameField(life, 'name', about('name', 'Name')),
    numberField(life, 'seasons', { ...about('seasons', 'Seasons'), ...tally, min: 1 }),
    numberField(life, 'goodAdvice', { ...about('good', 'Good advice'), ...tally }),
    numberField(life, 'badAdvice', { ...about('bad', 'Punches'), ...tally }),
    ...life.sayings.flatMap((saying, index) => [
      textField(saying, 'question', about(`question${index}`, `Question ${index + 1}`), lineSchema),
      textField(saying, 'answer', about(`answer${index}`, `Answer ${index + 1}`), lineSchema),
    ]),
  ];
}

function personFields(state: State, person: Person): Field[] {
  const { circle, hermit } = state;
  const about = (key: string, label: string) => ({ id: `${person.id}.${key}`, label, of: person.name });
  const place = circle.indexOf(person);
  const seat: Field<number> = {
    ...numberField({ seat: place + 1 }, 'seat', { ...about('seat', 'Seat'), min: 1, max: circle.length, reach: SEAT }),
    set: (value) => circle.splice(value - 1, 0, ...circle.splice(place, 1)),
  };
  const own = [nameField(person, 'name', about('name', 'Name')), seat];
  const { part } = person;
  if (person.id === hermit.playedBy || part?.nature) return own;
  if (!part?.search) {
    const holder: { role: Role | 'none' } = { role: part?.role ?? 'none' };
    const role: Field<Role | 'none'> = {
      ...choiceField(holder, 'role', { ...about('role', 'Role'), options: [...ROLE_OPTIONS, NO_ROLE], reach: ROLE }),
      set(value) {
        person.part = value === 'none' ? undefined : { role: value };
      },
    };
    return [...own, role];
  }
  if (part.advice) return own;
  const { search } = part;
  const secret = isSecretValue(search.total);
  const total: Field<number> = {
    ...numberField({ total: plainValue(search.total) ?? 0 }, 'total', {
      ...about('total', 'Search total'),
      secret,
      min: -99,
      max: 199,
      reach: SEARCH,
    }),
    set(value) {
      search.total = withSecrecyOf({ secret }, value);
      search.found = finds(value, 0, search.remoteness);
    },
  };
  return [
    ...own,
    choiceField<'role', Role>(part, 'role', {
      ...about('role', 'Die'),
      options: DIE_OPTIONS,
      reach: onward('The search that was rolled stands.'),
    }),
    total,
    choiceField(search, 'found', { ...about('found', 'Found the hermit'), options: YES_OR_NO, reach: SEARCH }),
  ];
}
