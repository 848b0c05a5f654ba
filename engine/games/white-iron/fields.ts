import { clamp, plainOptions } from '../../values';
import {
  choiceField,
  type Field,
  nameField,
  numberField,
  ONWARD,
  onward,
  reworks,
  textField,
  YES_OR_NO,
} from '../fields';
import { annalFields, has, IRON } from './annal-fields';
import { dateName, dateOf, SEASONS, type Season, timeOf, YEAR_WEEKS } from './calendar';
import { renameCharacter, renameNpc } from './chronicle';
import {
  CONDITIONS,
  MAX_HEXES,
  MAX_LEVEL,
  MAX_WELL_BEING,
  MAX_YEAR,
  NOBODY,
  type Npc,
  RESOURCES,
  type State,
  type Winter,
} from './state';

const WELL_BEING = { min: 0, max: MAX_WELL_BEING, reach: ONWARD };
const MERCHANTS = { id: 'merchantsWeek', label: 'The Merchants’ week', min: 2, max: 12 };

const POOL = { ...IRON, reach: onward('A split that has been made stands.') };
const YEAR = reworks('Whoever is Weakened stays so for as many winters as they had left.');
const CONDITION = reworks(
  'Only the condition changes, and not Well-Being or the chronicle. Weakened lasts through the next drain.',
);
const HOME = reworks(
  'Whether the party was in time follows, and so do its days of downtime. A split that has been made stands.',
);
const RENAMED = reworks('The chronicle takes the new name too, unless another NPC shares the old one.');
const AWARDS = reworks('At 0, an award that is half used is over. Well-Being that was raised stays.');
const NEXT_YEAR = onward('It is where next year starts from. This year’s homecoming stands.');

function yearField({ annal, npcs, toll = [] }: State): Field<number> {
  return {
    ...numberField(annal, 'year', { id: 'year', label: 'Year', min: 1, max: MAX_YEAR, reach: YEAR }),
    set(year) {
      for (const one of [...npcs, ...toll.map(({ was }) => was)]) {
        one.until = clamp(one.until + year - annal.year, 0, MAX_YEAR + 1);
      }
      annal.year = year;
    },
  };
}

function hexesField(state: State): Field<number> {
  const naming = { id: 'hexes', label: 'Hexes from home', min: 0, max: MAX_HEXES };
  if (state.phase.name !== 'road') return numberField(state, 'hexes', { ...naming, reach: NEXT_YEAR });
  const reach = reworks(
    `No time passes. At 0, the party is home as of ${dateName(state.hexes > 0 ? state.time : state.since)}.`,
  );
  return {
    ...numberField(state, 'hexes', { ...naming, reach }),
    set: (hexes) => Object.assign(state, { hexes, since: state.time }),
  };
}

export function fields(state: State): Field[] {
  const { phase, annal, options } = state;
  return [
    nameField(state, 'town', { id: 'town', label: 'Town' }),
    yearField(state),
    ...dateFields(state),
    ...(phase.name === 'road'
      ? [numberField(phase, 'merchantsWeek', { ...MERCHANTS, secret: true, reach: ONWARD })]
      : []),
    ...(has(annal, 'merchantsWeek') ? [numberField(annal, 'merchantsWeek', { ...MERCHANTS, reach: HOME })] : []),
    textField(annal, 'destination', { id: 'destination', label: 'Destination' }),
    hexesField(state),
    choiceField(state, 'mounted', { id: 'mounted', label: 'Mounted', options: YES_OR_NO, reach: ONWARD }),
    {
      ...choiceField({ is: state.fatigue > 0 }, 'is', {
        id: 'fatigued',
        label: 'Fatigued',
        options: YES_OR_NO,
        reach: ONWARD,
      }),
      set(is) {
        state.fatigue = Number(is);
      },
    },
    numberField(state, 'iron', { id: 'iron', label: 'Iron', ...POOL }),
    numberField(state, 'level', { id: 'level', label: 'Level', min: 1, max: MAX_LEVEL, reach: ONWARD }),
    numberField(state, 'experience', { id: 'experience', label: 'Experience', ...POOL }),
    numberField(state, 'stash', { id: 'stash', label: 'Stash', ...POOL }),
    numberField(state, 'prosperity', { id: 'prosperity', label: 'Prosperity', ...POOL }),
    ...('winter' in phase ? winterFields(phase.winter) : []),
    ...state.characters.flatMap((character) => [
      {
        ...nameField(character, 'name', { id: `${character.id}.name`, label: 'Name', of: character.name }),
        set: (name: string) => renameCharacter(state, character, name),
      },
      numberField(character, 'awards', {
        id: `${character.id}.awards`,
        label: 'Prosperity awards to use',
        of: character.name,
        min: 0,
        max: Math.max(9, character.awards),
        reach: AWARDS,
      }),
    ]),
    ...state.npcs.flatMap((npc) => npcFields(state, npc)),
    ...[...state.pastYears, annal].flatMap((each, place) => annalFields(state, each, place)),
    numberField(options, 'startingWellBeing', {
      id: 'startingWellBeing',
      label: 'A new NPC’s Well-Being',
      of: 'Options',
      ...WELL_BEING,
    }),
    choiceField(options, 'lateBuysNothing', {
      id: 'lateBuysNothing',
      label: 'A late party buys no stocks',
      of: 'Options',
      options: YES_OR_NO,
      reach: ONWARD,
    }),
  ];
}

/** A year opens with no journey behind it. */
const hasJustArrived = ({ since, time }: State) => since === time && since > 0;

function atHomeWords(state: State): string {
  if (hasJustArrived(state)) return 'The party got home on the new date.';
  return `The party has still been home since ${dateName(state.since)}, or since the new date if that is earlier.`;
}

/** Once the party is home, these are the date of its arrival. */
function dateFields(state: State): Field[] {
  if (state.time >= YEAR_WEEKS) return [];
  const date = dateOf(state.time);
  const home = state.annal.arrival !== undefined;
  const reach = home
    ? HOME
    : reworks(`No journey is made, and nobody rests.${state.hexes === 0 ? ` ${atHomeWords(state)}` : ''}`);
  const setDate = (season: Season, week: number) => {
    const time = timeOf(season, week);
    if (hasJustArrived(state) || time < state.since) state.since = time;
    state.time = time;
    if (!home) return;
    const { annal } = state;
    annal.arrival = time;
    if (time <= (annal.atGatesSince ?? 0)) annal.atGatesSince = undefined;
  };
  const season: Field<Season> = {
    ...choiceField(date, 'season', {
      id: 'season',
      label: home ? 'Home in season' : 'Season',
      options: plainOptions(SEASONS),
      reach,
    }),
    set: (value) => setDate(value, date.week),
  };
  const week: Field<number> = {
    ...numberField(date, 'week', {
      id: 'week',
      label: home ? 'Home in week' : 'Week',
      min: 1,
      max: 12.5,
      step: 0.5,
      reach,
    }),
    set: (value) => setDate(date.season, value),
  };
  return [season, week];
}

function winterFields(winter: Winter): Field[] {
  return RESOURCES.flatMap((of) => [
    numberField(winter[of], 'dice', {
      id: `${of}.dice`,
      label: 'Drain dice',
      of,
      min: 1,
      max: 6,
      reach: ONWARD,
      secret: !winter[of].known,
    }),
    choiceField(winter[of], 'known', {
      id: `${of}.known`,
      label: 'Known to the players',
      of,
      options: YES_OR_NO,
      reach: ONWARD,
    }),
  ]);
}

function npcFields(state: State, npc: Npc): Field[] {
  const { characters, annal } = state;
  const about = (key: string, label: string) => ({ id: `${npc.id}.${key}`, label, of: npc.name });
  const bonds = [...characters.map(({ id, name }) => ({ value: id, label: name })), { value: NOBODY, label: 'Nobody' }];
  const name: Field<string> = {
    ...nameField(npc, 'name', about('name', 'Name')),
    reach: RENAMED,
    set: (value) => renameNpc(state, npc, value),
  };
  const condition: Field<Npc['condition']> = {
    ...choiceField(npc, 'condition', {
      ...about('condition', 'Condition'),
      options: plainOptions(CONDITIONS),
      reach: CONDITION,
    }),
    set(value) {
      npc.condition = value;
      npc.until = Math.min(MAX_YEAR, annal.year + Number(annal.drain !== undefined));
    },
  };
  return [
    name,
    numberField(npc, 'wellBeing', { ...about('wellBeing', 'Well-Being'), ...WELL_BEING }),
    condition,
    ...(npc.condition === 'Weakened'
      ? [
          numberField(npc, 'until', {
            ...about('until', 'Through the winter of year'),
            min: 1,
            max: MAX_YEAR + 1,
            reach: ONWARD,
          }),
        ]
      : []),
    textField(npc, 'description', about('description', 'Description')),
    textField(npc, 'tie', about('tie', 'Tie')),
    textField(npc, 'wish', about('wish', 'Wish')),
    choiceField(npc, 'bond', { ...about('bond', 'Bonded to'), options: bonds, reach: ONWARD }),
  ];
}
