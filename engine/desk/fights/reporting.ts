import { seatDice } from '../../dice/seat-roll';
import type { Dice } from '../../dice/source';
import type { Board } from '../../model/campaign';
import type { Dialect } from '../../model/dialect';
import type { EventOf } from '../../model/event';
import { UPKEEP } from '../../model/event';
import type { Fight } from '../../model/fight';
import { type Combatant, labelOf } from '../../model/fight';
import { findPerson } from '../../model/people';
import { Refusal } from '../../result';
import { settingsSlot } from '../../save/settings';
import { foesOn } from '../../save/sheets';
import { editedInPlay } from '../../sheets/changes';
import { characterOf } from '../../sheets/character';
import { edited, refills } from '../../sheets/edits';
import { changesBetween } from '../../sheets/readings';
import { copyOf } from '../../values';
import type { Desk } from '../contract';
import { castAt, writeSheet } from '../sheets/keeping';
import { refillFoe } from './foe-meters';
import { dropUnusedFoes } from './foes';
import type { Roller } from './rules/amount';
import { rollerOf } from './rules/amount';
import { settleConcentration } from './rules/concentration';
import { newsBetween, noteLeavers, type StepReport } from './rules/news';
import { followRows } from './rules/party';
import { projectFight } from './rules/projected';
import { hasTurn } from './rules/row-rolls';
import { editsFollowing } from './rules/sheet-rows';
import { roundOf } from './rules/turns';

// What every step of a fight has in common: whose dice it throws, the sheets that follow it, and its entry.

/**
 * A fight's dice are the GM's secret, but for those of a person in plain sight, whose seat may be asked to throw them:
 * their initiative, and all that a seat rolls for its `own` row.
 */
export function diceIn(desk: Desk, own?: Combatant, areSecret = false): (by?: Combatant) => Dice {
  const dice = own ? seatDice(desk.dice) : desk.dice;
  return (by = own) => ({
    roll(batch) {
      desk.secret = areSecret || by?.person === undefined || by.hidden === true;
      return dice.roll(by?.person === undefined ? batch : { ...batch, who: labelOf(by), person: by.person });
    },
  });
}

export async function dialectAt(desk: Desk): Promise<Dialect> {
  const settings = await desk.transaction.attempt(settingsSlot);
  return settings.ok ? settings.value.dialect : 'roll20';
}

export async function rollerIn(desk: Desk, own?: Combatant): Promise<Roller> {
  const dice = diceIn(desk, own);
  const dialect = await dialectAt(desk);
  return (amount, label, by) => rollerOf(dice(by), dialect)(amount, label);
}

/** Names the turn that a row is in, if any. A person's begins when their player sees it, or its lateness would betray a hidden foe. */
function turnOf(fight: Fight | undefined, one: Combatant): string | undefined {
  const isTheirs = fight && (one.person === undefined ? fight.turn === one.id : hasTurn(fight, one));
  return isTheirs ? `${roundOf(fight, one)} ${one.id}` : undefined;
}

/** Makes sheets agree with their rows, and refills the meters of whoever `beginsTurn`. Answers with what was refilled. */
async function followWithSheets(desk: Desk, beginsTurn: (one: Combatant) => boolean): Promise<string[]> {
  const { board } = desk.head;
  const told: string[] = [];
  const { fight } = board;
  if (!fight) return told;
  for (const one of fight.order) {
    if (one.meters && beginsTurn(one)) refillFoe(await castAt(desk), one);
    const person = findPerson(board, one.person);
    const cast = person?.sheet ? await castAt(desk) : undefined;
    const sheet = person && cast?.sheets.get(person.id);
    if (!person || !cast || !sheet) continue;
    const { ruleset } = cast;
    const followed = editedInPlay(ruleset, sheet, editsFollowing(fight, one, characterOf(ruleset, sheet)));
    const character = characterOf(ruleset, followed);
    const refilled = edited(ruleset, followed, beginsTurn(one) ? refills(character, 'turn') : []);
    const changes = changesBetween(character, characterOf(ruleset, refilled));
    told.push(...changes.map(({ words }) => `${labelOf(one)}: ${words}`));
    if (followed !== sheet || changes.length > 0) await writeSheet(desk, person, refilled);
  }
  return told;
}

/** Makes a change and its entry. Unless it has open saves, that is public exactly when the players' view of the fight has changed, and then tells only of that. */
export async function report(
  desk: Desk,
  part: EventOf<'fight'>['part'],
  change: (board: Board) => StepReport,
  { who, back }: { who?: string; back?: boolean } = {},
) {
  const { board } = desk.head;
  const state = () => JSON.stringify([board.fight, board.people]);
  const before = state();
  const seen = projectFight(board.fight);
  const inSight = copyOf(board.fight?.order.filter(({ hidden }) => !hidden) ?? []);
  const turns = [undefined, ...(board.fight?.order.map((one) => turnOf(board.fight, one)) ?? [])];
  const foes = foesOn(board);
  const { title, blow, saves, ...details } = change(board);
  followRows(board);
  if (board.fight) settleConcentration(await castAt(desk), board.fight);
  await dropUnusedFoes(desk, foes);
  const refilled = await followWithSheets(desk, (one) => !back && !turns.includes(turnOf(board.fight, one)));
  if (refilled.length > 0) details.changes = [...(details.changes ?? []), ...refilled];
  if (board.fight) noteLeavers(board.fight, inSight);
  if (state() === before && !details.dice?.length) throw new Refusal('no-change', 'That changes nothing.');
  const [news, ...changes] = newsBetween(seen, projectFight(board.fight));
  const unseen = saves?.isOpen === false ? { ...details, dice: saves.told.dice } : details;
  const secret = Object.values(unseen).some((some) => some?.length) ? unseen : undefined;
  const content = news
    ? ({ audience: 'everyone', title: news, changes, secret } as const)
    : ({ audience: 'gm', title, ...details, changes: details.changes?.filter((words) => words !== title) } as const);
  const rolled = saves?.isOpen
    ? ({ audience: 'everyone', ...saves.told, changes: news ? [news, ...changes] : [], secret } as const)
    : saves && !news && ({ audience: 'gm', ...saves.told, ...details } as const);
  const event = board.fight
    ? ({ type: 'fight', began: board.fight.began, part: rolled ? 'saves' : part, blow } as const)
    : UPKEEP;
  await desk.add({ kind: 'fight', who, ...(rolled || content), event });
}
