import { computed } from '@preact/signals';
import { isSecret } from '../../engine/model/audience';
import { NewCampaignButton } from '../campaigns/NewCampaignButton';
import type { HostTools } from '../game-kit/host-tools';
import { nextAudience, rollAsk } from '../store/mask';
import { campaign } from '../store/mirror';
import { openGame } from '../store/open-game';
import { realDice } from '../store/real-dice';
import { sendToCampaign } from '../store/send';
import { correct } from '../store/steps';

const fields = computed(() => {
  const open = openGame.value;
  return open?.state ? open.screens.game.fields(open.state) : [];
});

export const hostTools: HostTools = {
  fields: () => fields.value,
  correct: (id, value) => correct(id, fields.peek().find((field) => field.id === id)?.value, value),
  ask: rollAsk,
  setDisplay: (display) => sendToCampaign('setDisplay', { display }),

  nextMoveIsSecret: () => isSecret(nextAudience('move')),
  typesDice: (person = '') => realDice.value || campaign.peek()?.ownDice.includes(person) === true,
  PlayAgain: ({ look }) => <NewCampaignButton look={look} label="Play again" gameId={campaign.peek()?.gameId} />,
};
