import { Switch } from '../kit/Switch';
import { campaign } from '../store/mirror';
import { sendToCampaign } from '../store/send';

interface OwnDiceProps {
  /** One switch can stand for all whom a seat plays. */
  people: readonly string[];
  label?: string;
  hint?: string;
}

export function OwnDice({ people, label = 'Rolls their own dice', hint }: OwnDiceProps) {
  return (
    <Switch
      label={label}
      hint={hint}
      checked={people.some((person) => campaign.value?.ownDice.includes(person))}
      onChange={(own) => Promise.all(people.map((person) => sendToCampaign('setOwnDice', { person, own })))}
    />
  );
}
