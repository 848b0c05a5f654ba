import { creatureSchema } from '../../model/creature';
import { unwrap } from '../../result';
import { readKeptCreature } from '../../save/creatures';
import { foeRecords, foesOn, stampFor } from '../../save/sheets';
import { check } from '../../schemas';
import { copyOf } from '../../values';
import type { Desk } from '../contract';
import type { Entrant } from './rules/joining';

// A fight keeps a copy of each creature in it, for as long as a row was made from it. So it needs neither the Notebook
// nor the library to go on, and it travels whole.

/** Keeps an entrant's creature, if it has one. Answers with the stamp by which a row names it. */
export async function keepFoe(desk: Desk, { creature: given, shelved }: Entrant): Promise<string | undefined> {
  const creature = shelved ? unwrap(await readKeptCreature(desk.transaction, shelved)).creature : given;
  if (!creature) return undefined;
  const kept = unwrap(check(creatureSchema, copyOf(creature)));
  const stamp = stampFor(kept);
  if (!foesOn(desk.head.board).includes(stamp)) await desk.write(foeRecords, { [stamp]: kept });
  return stamp;
}

/** Of the copies that the fight had `before` a change, removes those that no row needs now. */
export async function dropUnusedFoes(desk: Desk, before: readonly string[]): Promise<void> {
  const needed = foesOn(desk.head.board);
  const unused = before.filter((stamp) => !needed.includes(stamp));
  if (unused.length > 0) await desk.write(foeRecords, Object.fromEntries(unused.map((stamp) => [stamp, null])));
}
