import { Pencil, Plus } from 'lucide-preact';
import { isSecretCommand } from '../../engine/dice/recognise';
import { isSecret } from '../../engine/model/audience';
import type { SavedRoll } from '../../engine/save/library';
import { Button, IconButton } from '../kit/Button';
import { Rows } from '../kit/Rows';
import { editedRoll } from '../rolls/edited-roll';
import { RollItem, RollList } from '../rolls/RollList';
import { library, settings } from '../store/mirror';
import { DialectSetting } from './DialectSetting';

/** What it does, then how Roll20 and Foundry write it. */
const NOTATION = [
  ['Keep the highest 3', '4d6kh3'],
  ['Advantage, disadvantage', 'd20+5 adv, d20 dis'],
  ['Two rolls at once', 'd20+4 Bite; 2d4+2'],
  ['Six times', '6#4d6kh3'],
  ['Explode', '3d6!', '3d6x'],
  ['Reroll 1s once', '2d6ro1', '2d6r1'],
  ['Count 8 or more', '6d10>8', '6d10cs>=8'],
  ['The better total', '{2d6, 1d12}kh'],
  ['Fate, percentile, digits', '4dF, d%, d66'],
  ['Labels', '1d8[cut]+2d6[fire]'],
  ['A comment', 'd20+5 Stealth', 'd20+5 # Stealth'],
  ['For you alone', '/gr d20'],
] as const;

export function SavedRolls() {
  const { rolls } = library.value;
  const { dialect } = settings.value;
  const examples = NOTATION.map(([label, roll20, foundry = roll20]) => ({ label, text: { roll20, foundry }[dialect] }));
  return (
    <>
      <div class="row spread">
        <h2 class="caption">Saved rolls</h2>
        <Button
          look="chip"
          icon={Plus}
          aria-haspopup="dialog"
          onClick={() => (editedRoll.value = { formula: '', dialect })}
        >
          New roll
        </Button>
      </div>
      {rolls.length === 0 ? (
        <p class="hint">Give a roll a name, and its first letters find it in the prompt.</p>
      ) : (
        <RollList>
          {rolls
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map((roll) => (
              <SavedRollItem key={roll.id} roll={roll} />
            ))}
        </RollList>
      )}
      <h2 class="caption">What to type</h2>
      <div class="card stack roomy">
        <Rows rows={examples} />
        <DialectSetting />
      </div>
    </>
  );
}

function SavedRollItem({ roll }: { roll: SavedRoll }) {
  const { id, name, formula } = roll;
  const secret = isSecret(roll.audience) || isSecretCommand(formula);
  const hint = isSecret(roll.audience) ? `${formula} · only you` : formula;
  return (
    <RollItem name={name} hint={hint} ask={{ kind: 'savedRoll', id }} secret={secret}>
      <IconButton
        label={`Edit ${name}`}
        icon={Pencil}
        aria-haspopup="dialog"
        onClick={() => (editedRoll.value = roll)}
      />
    </RollItem>
  );
}
