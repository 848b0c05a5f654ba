import { judge } from '../../../checks/check';
import { throwCheck } from '../../../checks/throw';
import type { Dice } from '../../../dice/source';
import type { Save, Share } from '../../../model/blow';
import type { Row } from '../../../model/entry';
import { type Combatant, labelOf } from '../../../model/fight';
import { Refusal } from '../../../result';
import { entryOf } from '../../../rulesets/lookup';
import type { Cast } from '../../../sheets/cast';
import { fieldNamed } from '../../../sheets/character';
import { saveFieldOf } from '../../../sheets/saves';
import { changed, numeral, signed } from '../../../words';
import { diceFor } from './amount';
import { saveName } from './owed';
import { playedBy, rulesOfRow } from './row-rolls';
import { characterOfRow } from './sheet-rows';

// A row's save, by its own numbers and its own rules.

const SHARE_OF = { none: 'none', half: 'half', twice: 'double' } as const;

function rulesOfSave(cast: Cast, one: Combatant) {
  const { checks, fights } = rulesOfRow(cast, one);
  const check = entryOf(checks, fights.save?.check)?.[1];
  if (!check) throw new Refusal('no-saves', 'This campaign’s ruleset does not say how a save is rolled in a fight.');
  const shareOf = (outcome: string | undefined, { half }: Save): Share => {
    const named = entryOf(fights.save?.damage, outcome)?.[1];
    return named === 'half' && !half ? 'none' : named ? SHARE_OF[named] : 'whole';
  };
  return { check, shareOf };
}

/** Whether a save can go so badly that the damage is doubled. */
export const canDouble = (cast: Cast, one: Combatant) =>
  Object.values(rulesOfRow(cast, one).fights.save?.damage ?? {}).includes('twice');

/** What a bare success leaves of the damage. */
export function shareOnSuccess(cast: Cast, one: Combatant, save: Save): Share {
  const { check, shareOf } = rulesOfSave(cast, one);
  return shareOf(check.outcomes?.findLast(({ tone }) => tone === 'good')?.name, save);
}

/** For a save that was rolled from a sheet, whose check may have other outcomes than the fight's. */
export function shareAfter(cast: Cast, one: Combatant, save: Save, saved: { outcome: string; isMade: boolean }): Share {
  const share = rulesOfSave(cast, one).shareOf(saved.outcome, save);
  return saved.isMade && share === 'whole' ? shareOnSuccess(cast, one, save) : share;
}

/** Its `row` tells the roll and its result, and not the DC. */
export function rollSave(cast: Cast, one: Combatant, save: Save, dice: Dice) {
  const { check, shareOf } = rulesOfSave(cast, one);
  const character = characterOfRow(cast, one);
  const field = character && saveFieldOf(character, rulesOfRow(cast, one), save.stat);
  const { dc, advantage = 0 } = save;
  // Pathfinder's word for it is fortune.
  const values = { stat: field?.number ?? 0, target: dc, advantage, fortune: advantage };
  const thrown = throwCheck(check, values, diceFor(dice, `${labelOf(one)}, ${saveName(save.stat)}`));
  const { score, outcome: place = -1 } = judge(check, values, thrown);
  const { name = '', tone } = check.outcomes?.[place] ?? {};
  const fell = thrown.rolls.flatMap((roll) => roll.dice);
  const row: Row = {
    label: labelOf(one),
    text: [name && `${name},`, numeral(score), !field && 'with no bonus known'].filter(Boolean).join(' '),
    hint: field && `${field.name} ${signed(field.number)}`,
    tone,
    die: fell.find(({ marks }) => !marks?.includes('dropped')),
  };
  return {
    total: score,
    outcome: name,
    isMade: tone === 'good',
    share: shareOf(name, save),
    dice: fell,
    bonus: field?.number,
    row,
  };
}

/** The meter by which a foe turns a failed save into a success, while it has any left. */
export function legendaryResistanceOf(cast: Cast, one: Combatant) {
  const character = playedBy(cast, one) ? undefined : characterOfRow(cast, one);
  const meter =
    character && (fieldNamed(character, 'Legendary resistance') ?? fieldNamed(character, 'Legendary resistances'));
  return meter?.type === 'meter' && meter.value >= 1 ? meter : undefined;
}

/** Answers with the change in words. */
export function spendResistance(cast: Cast, one: Combatant): string {
  const meter = legendaryResistanceOf(cast, one);
  if (!meter) throw new Refusal('offer-gone', `${labelOf(one)} has no legendary resistance to spend.`);
  one.meters = { ...one.meters, [meter.id]: meter.value - 1 };
  return changed(meter.name, meter.value, meter.value - 1);
}
