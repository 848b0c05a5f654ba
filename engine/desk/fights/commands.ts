import * as v from 'valibot';
import { hostOnly } from '../../model/actor';
import { audienceSchema, isSecret } from '../../model/audience';
import { type Combatant, FIGHT_LIMITS, labelOf, pointsOf } from '../../model/fight';
import { findPerson } from '../../model/people';
import { isOfFight, openCalls } from '../../model/roll-call';
import { foesOn } from '../../save/sheets';
import { idSchema } from '../../schemas';
import { characterIn } from '../../sheets/cast';
import { characterOf } from '../../sheets/character';
import { edited } from '../../sheets/edits';
import { forSeatsToo, toolCommand } from '../contract';
import { newPersonId } from '../people/commands';
import { renameCard } from '../people/names';
import { castAt, writeSheet } from '../sheets/keeping';
import { dealBlow } from './blow-commands';
import { dropUnusedFoes, keepFoe } from './foes';
import { report, rollerIn } from './reporting';
import { changeCombatants, requireRow, runningFight } from './rules/apply';
import { blowInputSchema } from './rules/blows';
import { changeSchema, isBlow } from './rules/change';
import type { Entrant } from './rules/joining';
import { bringIntoSight, entrantSchema, join } from './rules/joining';
import { counted, summaryOf } from './rules/news';
import { passTurn } from './rules/order';
import { projectFight } from './rules/projected';
import { bringOwn, editsAfter } from './rules/sheet-rows';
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
      for (const each of entrants) stamped.push({ ...each, foe: await keepFoe(desk, each) });
      await report(desk, board.fight ? 'change' : 'start', () => {
        const title = board.fight ? 'Hidden in the fight' : 'Hidden fight';
        const all = isSecret(audience) ? stamped.map((entrant) => ({ ...entrant, hidden: true })) : stamped;
        const joined = join(board, all, roll, journal.count, unused);
        for (const one of joined) {
          const person = findPerson(board, one.person);
          if (person) bringOwn(runningFight(board), one, person, characterIn(cast, person.id));
        }
        return { title: `${title}: ${counted(joined)}`, rows: joined.flatMap(numbersOf) };
      });
    },
  ),

  /** The host names a row by its `id`, or several by their `ids`. Those count secret entries, so a seat names the `person` whose row it is. */
  changeCombatant: forSeatsToo(
    toolCommand(
      v.object({
        id: v.optional(idSchema),
        ids: v.optional(blowInputSchema.entries.rows),
        person: v.optional(idSchema),
        change: changeSchema,
      }),
      async ({ id, ids = [id], person, change }, desk, sent) => {
        const { actor } = sent;
        const { board } = desk.head;
        const seat = actor === 'host' ? undefined : { name: actor.name, own: allowed(board, actor, person, change) };
        const rows = seat ? [seat.own] : ids.map((each) => requireRow(board, each));
        const rowIds = rows.map((one) => one.id);
        if (isBlow(change))
          return dealBlow(desk, { rows: rowIds, amount: change.amount, heals: change.kind === 'heal' }, seat);
        const means = {
          roll: await rollerIn(desk, seat?.own),
          cast: await castAt(desk),
          unused: change.kind === 'party' ? await Promise.all(rows.map((_, place) => newPersonId(sent.id, place))) : [],
        };
        const renamed = change.kind === 'rename' ? findPerson(board, rows[0]?.person) : undefined;
        const had = renamed?.name;
        await report(desk, 'change', () => changeCombatants(board, rowIds, change, means), { who: seat?.name });
        if (renamed && had) await renameCard(desk, renamed, had);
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
    for (const call of openCalls(board).filter(isOfFight)) call.closed = true;
    await dropUnusedFoes(desk, foes);
    const cast = await castAt(desk);
    for (const one of fight.order) {
      const person = findPerson(board, one.person);
      const sheet = cast.sheets.get(one.person ?? '');
      const edits = sheet ? editsAfter(fight, one, characterOf(cast.ruleset, sheet)) : [];
      if (person && sheet && edits.length > 0) await writeSheet(desk, person, edited(cast.ruleset, sheet, edits));
    }
    const audience = projectFight(fight) ? 'everyone' : 'gm';
    await desk.add({ kind: 'fight', audience, ...summaryOf(fight, board) });
  }),
};

function numbersOf(one: Combatant) {
  const numbers = [one.initiative !== undefined && `initiative ${one.initiative}`, one.max && `hp ${pointsOf(one)}`];
  const text = [...numbers, one.hidden && 'hidden'].filter(Boolean).join(', ');
  return text ? { label: labelOf(one), text } : [];
}
