import { evaluate } from '../../../checks/formula';
import type { Viewer } from '../../../model/audience';
import { GM_ONLY, maySee } from '../../../model/audience';
import type { Stats } from '../../../model/creature';
import type { EntryContent } from '../../../model/entry';
import { type Combatant, type Fight, isDown, labelOf, takesTurns } from '../../../model/fight';
import type { RollInput } from '../../../model/sheet';
import { Refusal } from '../../../result';
import type { FightRules, Ruleset } from '../../../rulesets/format';
import { rulesOfFight, usualRulesOf } from '../../../rulesets/usual';
import type { Target } from '../../../sheets/aim';
import { type Cast, fightingFor, rollerOf } from '../../../sheets/cast';
import type { Roller } from '../../../sheets/changes';
import { BLANK_SHEET, characterOf, fieldWithRole } from '../../../sheets/character';
import { moveNamed } from '../../../sheets/moves';
import { rechargeRange } from '../../../sheets/readings';
import { listedFew } from '../../../words';
import { characterOfRow } from './sheet-rows';
import { publicMoment, roundOf } from './turns';

// A row rolls as any sheet does. A foe is a roller with no id, so nothing is spent from its sheet but what a roll `uses`.

/** The person whose own sheet is behind this row. */
export const playedBy = (cast: Cast, { person }: Combatant) => (cast.sheets.has(person ?? '') ? person : undefined);

const usualFor = (cast: Cast, row: Combatant) =>
  row.foe === undefined || playedBy(cast, row)
    ? (fightingFor(cast, row.person, 'gm') ?? usualRulesOf())
    : usualRulesOf(cast.foes.get(row.foe));

/** The campaign's ruleset if it says how a fight goes, and otherwise the shipped one that suits this row. */
export const rulesOfRow = (cast: Cast, row: Combatant): FightRules => rulesOfFight(cast.ruleset, usualFor(cast, row));

export function rollerOfCreature(ruleset: Ruleset, creature: Stats & { name: string }): Roller {
  const fighting = usualRulesOf(creature);
  return { name: creature.name, character: characterOf(rulesOfFight(ruleset, fighting), creature.sheet), fighting };
}

export function rollerOfRow(cast: Cast, row: Combatant, viewer: Viewer = 'gm'): Roller {
  const person = playedBy(cast, row);
  if (person) return rollerOf(cast, person, viewer);
  const sheet = characterOfRow(cast, row)?.sheet ?? BLANK_SHEET;
  return { name: labelOf(row), character: characterOf(rulesOfRow(cast, row), sheet), fighting: usualFor(cast, row) };
}

export function targetOf(cast: Cast, row: Combatant): Target {
  const character = row.armour === undefined ? characterOfRow(cast, row) : undefined;
  const defence = row.armour ?? (character && fieldWithRole(character, 'defence')?.number);
  return { id: row.id, name: labelOf(row), defence };
}

/** The GM names rows by their ids. A seat names those in sight by what they are called, and learns of no others. */
export function targetsNamed(cast: Cast, names: readonly string[], viewer: Viewer): Target[] {
  const order = cast.board.fight?.order ?? [];
  const isGm = maySee(viewer, GM_ONLY);
  const found = names.map((name) => {
    const one = order.find((each) => (isGm ? each.id === name : !each.hidden && labelOf(each) === name));
    if (one) return one;
    throw new Refusal(
      'unknown-combatant',
      isGm ? 'That target has left the fight.' : `Nobody in sight is called “${name}”.`,
    );
  });
  return [...new Set(found)].map((row) => targetOf(cast, row));
}

/** A roll that is offered at its owner's turn, once. */
export interface Due {
  key: string;
  label: string;
  input: RollInput;
}

/** While a hidden foe acts, the players see the turn after it, and may take that. */
export const hasTurn = (fight: Fight, { id, person }: Combatant) =>
  fight.turn === id || publicMoment(fight, person ? [person] : [])?.turn === id;

function fallenRoll({ character }: Roller): Due[] {
  const { ruleset, numberOf } = character;
  const roll = ruleset.fights?.fallen?.rolls?.find(({ when = 1 }) => evaluate(when, (key) => numberOf(key) ?? 0));
  const move = moveNamed(ruleset, roll?.move)?.name;
  return move ? [{ key: move, label: move, input: { move } }] : [];
}

function recharges({ character }: Roller): Due[] {
  return character.fields.flatMap(({ id, name, type, value, max = 0, shape: { recharge } }) =>
    type === 'meter' && recharge && value < max
      ? { key: id, label: `Recharge ${name} (${rechargeRange(recharge)})`, input: { field: id } }
      : [],
  );
}

export function dueAtTurn(cast: Cast, row: Combatant): Due[] {
  const { fight } = cast.board;
  if (!fight || !hasTurn(fight, row) || !takesTurns(row)) return [];
  const roller = rollerOfRow(cast, row);
  const due = !isDown(row) ? recharges(roller) : roller.id ? fallenRoll(roller) : [];
  return due.filter(({ key }) => row.tried?.[key] !== roundOf(fight, row));
}

/** It is not offered again in this turn. */
export function markTried(fight: Fight, row: Combatant, key: string): void {
  if (hasTurn(fight, row)) row.tried = { ...row.tried, [key]: roundOf(fight, row) };
}

/** A hidden target is named to the GM alone. */
export function withTargets(content: EntryContent, targets: readonly Combatant[]): EntryContent {
  const seen = targets.filter(({ hidden }) => !hidden).map(labelOf);
  const unseen = targets.filter(({ hidden }) => hidden).map(labelOf);
  const { title, secret } = content;
  return {
    ...content,
    title: seen.length > 0 ? `${title} · at ${listedFew(seen)}` : title,
    secret: unseen.length > 0 ? { changes: [`At ${listedFew(unseen)}`, ...(secret?.changes ?? [])] } : secret,
  };
}
