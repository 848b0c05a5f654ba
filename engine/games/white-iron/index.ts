import { defineGame } from '../contract';
import { about, example } from './about';
import { hideSecretDrains } from './chronicle';
import { drafts } from './drafts';
import { drain, settleRecovery } from './drain';
import { settleExperience, spend } from './experience';
import { fields } from './fields';
import { addNpc, describeNpc, join, leave, removeNpc } from './people';
import { callCheck, meetMerchants, predict } from './prediction';
import { raise, settleProsperity } from './prosperity';
import { comeHome, loot, stay, travel } from './road';
import { setupSchema, start } from './setup';
import { settleShortages } from './shortages';
import { situation } from './situation';
import { agree, propose, settleProposal, split } from './split';
import { stateSchema } from './state';
import { tellDice, tellDrain } from './telling';
import { playersView, view } from './views';
import { end, endDowntime, thaw } from './year';

export const whiteIron = defineGame({
  id: 'white-iron',
  ...about,
  setupSchema,
  stateSchema,
  migrations: [hideSecretDrains],
  example,
  endings: ['endures', 'fallen'],
  start,
  moves: {
    travel,
    stay,
    loot,
    comeHome,
    callCheck,
    predict,
    tellDice,
    meetMerchants,
    propose,
    agree,
    split,
    spend,
    raise,
    drain,
    tellDrain,
    endDowntime,
    thaw,
    end,
    join,
    leave,
    addNpc,
    describeNpc,
    removeNpc,
  },
  fields,
  settle(state, turn) {
    settleProposal(state, turn);
    settleShortages(state);
    settleRecovery(state, turn);
    settleExperience(state, turn);
    settleProsperity(state, turn);
  },
  newcomer: 'A new character',
  drafts,
  parts: (state) => state.characters.map(({ id, name }) => ({ id: String(id), name })),
  view,
  playersView,
  situation,
});
