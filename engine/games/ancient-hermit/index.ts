import { defineGame } from '../contract';
import { about, example } from './about';
import { freshId } from './circle';
import { declare } from './declare';
import { drafts } from './drafts';
import { fields } from './fields';
import { freshHermit, freshSeason, nextSeason, settle } from './flow';
import { addRanks } from './migrations';
import { nature } from './nature';
import { join, leave } from './people';
import { lower, search } from './search';
import { addFact, removeFact } from './setting';
import { situation } from './situation';
import { FATES, FIRST_PLAYER, type State, setupSchema, stateSchema } from './state';
import { retire, succeed, welcome } from './succession';
import { answer, ask } from './talk';
import { view } from './views';
import { goFirst, visit } from './visits';
import { vote } from './votes';

export const ancientHermit = defineGame({
  id: 'ancient-hermit',
  ...about,
  setupSchema,
  stateSchema,
  migrations: [addRanks],
  example,
  endings: FATES,
  start({ player, hermit, gms, gmIds = [], setting }, turn) {
    const state: State = {
      hermit: freshHermit(hermit, FIRST_PLAYER),
      circle: [{ id: FIRST_PLAYER, name: player }],
      ...freshSeason('Spring'),
      setting: [],
      legends: [],
      nextId: FIRST_PLAYER + 1,
    };
    for (const [place, name] of gms.entries()) state.circle.push({ id: Number(gmIds[place] ?? freshId(state)), name });
    state.setting = setting.map((text) => ({ id: freshId(state), text }));
    welcome(state, turn);
    return state;
  },
  moves: {
    declare,
    nature,
    search,
    lower,
    goFirst,
    ask,
    answer,
    vote,
    visit,
    nextSeason,
    retire,
    succeed,
    join,
    leave,
    addFact,
    removeFact,
  },
  fields,
  settle,
  parts: (state) => state.circle.map(({ id, name }) => ({ id: String(id), name })),
  roles: [{ id: String(FIRST_PLAYER), name: 'The hermit' }],
  newcomer: 'A new GM',
  drafts,
  view,
  playersView: view,
  situation,
});
