import * as v from 'valibot';
import { seatDice } from '../../dice/seat-roll';
import { hostOnly } from '../../model/actor';
import { audienceSchema, isSecret } from '../../model/audience';
import type { Board } from '../../model/campaign';
import type { EventOf } from '../../model/event';
import { UPKEEP } from '../../model/event';
import { type Combatant, FIGHT_LIMITS, labelOf, pointsOf } from '../../model/fight';
import { findPerson } from '../../model/people';
import { Refusal } from '../../result';
import { settingsSlot } from '../../save/settings';
import { foesOn } from '../../save/sheets';
import { idSchema } from '../../schemas';
import { characterIn } from '../../sheets/cast';
import { characterOf } from '../../sheets/character';
import { edited, refills } from '../../sheets/edits';
import { changesBetween } from '../../sheets/readings';
import { copyOf } from '../../values';
import type { Desk } from '../contract';
import { forSeatsToo, toolCommand } from '../contract';
import { newPersonId } from '../people/commands';
import { castAt, writeSheet } from '../sheets/keeping';
import { dropUnusedFoes, keepFoe } from './foes';
import type { Roller } from './rules/amount';
import { rollerOf } from './rules/amount';
import { changeCombatant, runningFight } from './rules/apply';
import { changeSchema } from './rules/change';
import type { Entrant } from './rules/joining';
import { bringIntoSight, entrantSchema, join } from './rules/joining';
import { counted, newsBetween, noteLeavers, type StepReport, summaryOf } from './rules/news';
import { passTurn } from './rules/order';
import { followRows } from './rules/party';
import { projectFight } from './rules/projected';
import { editsFollowing, followSheet, pointsOn } from './rules/sheet-rows';
import { allowed, endOwnTurn } from './seats';

export const fightCommands = {
  /** Starts a fight, or joins the one that is running. For the GM alone, everyone comes in hidden. */
  joinFight: toolCommand(
    v.object({
      entrants: v.pipe(
        v.array(entrantSchema),
        v.nonEmpty('Name at least one combatant.'),
        v.maxLength(FIGHT_LIMITS.combatants, `A fight holds ${FIGHT_LIMITS.combatants} combatants at most.`),
      ),
      audience: v.optional(audienceSchema),
    }),
    async ({ entrants, audience }, desk, sent) => {
      const { board, journal } = desk.head;
      const roll = await rollerIn(desk);
      const unused = await Promise.all(entrants.map((_, place) => newPersonId(sent.id, place)));
      const cast = await castAt(desk);
      const stamped: (Entrant & Pick<Combatant, 'foe'>)[] = [];
      for (const each of entrants)
        stamped.push({ ...each, foe: each.creature && (await keepFoe(desk, each.creature)) });
      await report(desk, board.fight ? 'change' : 'start', () => {
        const title = board.fight ? 'Hidden in the fight' : 'Hidden fight';
        const all = isSecret(audience) ? stamped.map((entrant) => ({ ...entrant, hidden: true })) : stamped;
        const joined = join(board, all, roll, journal.count, unused);
        for (const one of joined) {
          const character = characterIn(cast, one.person);
          // Wounds last, unless other hit points were typed.
          if (character && (one.max ?? pointsOn(character)?.max) === pointsOn(character)?.max)
            followSheet(one, character);
        }
        return { title: `${title}: ${counted(joined)}`, rows: joined.flatMap(numbersOf) };
      });
    },
  ),

  /** The host names a row by its `id`. That counts secret entries, so a seat names the `person` whose row it is. */
  changeCombatant: forSeatsToo(
    toolCommand(
      v.object({ id: v.optional(idSchema), person: v.optional(idSchema), change: changeSchema }),
      async ({ id, person, change }, desk, sent) => {
        const { actor } = sent;
        const { board } = desk.head;
        const own = actor === 'host' ? undefined : allowed(board, actor, person, change);
        const roll = await rollerIn(desk, own);
        const unused = change.kind === 'party' ? await newPersonId(sent.id) : undefined;
        await report(desk, 'change', () => changeCombatant(board, own?.id ?? id, change, roll, unused), {
          who: actor === 'host' ? undefined : actor.name,
        });
      },
    ),
  ),

  passTurn: forSeatsToo(
    toolCommand(
      v.object({ back: v.optional(v.boolean()), person: v.optional(idSchema) }),
      ({ back, person }, desk, { actor }) =>
        report(
          desk,
          'turn',
          (board) => {
            if (actor === 'host') return passTurn(runningFight(board), back);
            if (back) throw hostOnly();
            return endOwnTurn(board, actor, person);
          },
          { back },
        ),
    ),
  ),

  revealFight: toolCommand(v.object({}), (_, desk) =>
    report(desk, 'change', (board) => {
      const fight = runningFight(board);
      const hidden = fight.order.filter((one) => one.hidden);
      bringIntoSight(
        fight,
        hidden.toSorted((one, other) => (one.copy ?? 0) - (other.copy ?? 0)),
      );
      return { title: 'Everyone is revealed' };
    }),
  ),

  endFight: toolCommand(v.object({}), async (_, desk) => {
    const { board } = desk.head;
    const fight = runningFight(board);
    const foes = foesOn(board);
    board.fight = undefined;
    await dropUnusedFoes(desk, foes);
    const audience = projectFight(fight) ? 'everyone' : 'gm';
    await desk.add({ kind: 'fight', audience, ...summaryOf(fight, board) });
  }),
};

/**
 * A fight's dice are the GM's secret, but for those of a person in plain sight, whose seat may be asked to throw them:
 * their initiative, and all that a seat rolls for its `own` row.
 */
async function rollerIn(desk: Desk, own?: Combatant): Promise<Roller> {
  const settings = await desk.transaction.attempt(settingsSlot);
  const roll = rollerOf(own ? seatDice(desk.dice) : desk.dice, settings.ok ? settings.value.dialect : 'roll20');
  return (amount, label, by = own) => {
    desk.secret = by?.person === undefined || by.hidden === true;
    return roll(amount, label, by);
  };
}

/** Gives sheets their rows' hit points, and at a new turn refills the meters of whoever has it. Answers with what was refilled. */
async function followWithSheets(desk: Desk, isNewTurn: boolean): Promise<string[]> {
  const { board } = desk.head;
  const told: string[] = [];
  for (const one of board.fight?.order ?? []) {
    const person = findPerson(board, one.person);
    const cast = person?.sheet ? await castAt(desk) : undefined;
    const sheet = person && cast?.sheets.get(person.id);
    if (!person || !cast || !sheet) continue;
    const { ruleset } = cast;
    const followed = edited(ruleset, sheet, editsFollowing(one, characterOf(ruleset, sheet)));
    const character = characterOf(ruleset, followed);
    const refilled = edited(
      ruleset,
      followed,
      isNewTurn && board.fight?.turn === one.id ? refills(character, 'turn') : [],
    );
    const changes = changesBetween(character, characterOf(ruleset, refilled));
    told.push(...changes.map(({ words }) => `${labelOf(one)}: ${words}`));
    if (followed !== sheet || changes.length > 0) await writeSheet(desk, person, refilled);
  }
  return told;
}

function numbersOf(one: Combatant) {
  const numbers = [one.initiative !== undefined && `initiative ${one.initiative}`, one.max && `hp ${pointsOf(one)}`];
  const text = [...numbers, one.hidden && 'hidden'].filter(Boolean).join(', ');
  return text ? { label: labelOf(one), text } : [];
}

/** Makes a change and its entry. That is public exactly when the players' view of the fight has changed, and then tells only of that. */
async function report(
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
  const moment = () => `${board.fight?.round} ${board.fight?.turn}`;
  const earlier = moment();
  const foes = foesOn(board);
  const { title, ...details } = change(board);
  await dropUnusedFoes(desk, foes);
  const refilled = await followWithSheets(desk, !back && moment() !== earlier);
  if (refilled.length > 0) details.changes = [...(details.changes ?? []), ...refilled];
  if (board.fight) noteLeavers(board.fight, inSight);
  followRows(board);
  if (state() === before && !details.dice?.length) throw new Refusal('no-change', 'That changes nothing.');
  const [news, ...changes] = newsBetween(seen, projectFight(board.fight));
  const secret = Object.values(details).some((some) => some?.length) ? details : undefined;
  const content = news
    ? ({ audience: 'everyone', title: news, changes, secret } as const)
    : ({ audience: 'gm', title, ...details, changes: details.changes?.filter((words) => words !== title) } as const);
  const event = board.fight ? ({ type: 'fight', began: board.fight.began, part } as const) : UPKEEP;
  await desk.add({ kind: 'fight', who, ...content, event });
}
