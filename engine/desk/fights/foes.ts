import type { Creature } from '../../model/creature';
import { creatureSchema } from '../../model/creature';
import { unwrap } from '../../result';
import { foeRecords, foesOn, stampFor } from '../../save/sheets';
import { check } from '../../schemas';
import { copyOf } from '../../values';
import type { Desk } from '../contract';

// A fight keeps a copy of each creature in it, for as long as a row was made from it. So it needs neither the Notebook
// nor the library to go on, and it travels whole.

/** Answers with the stamp by which a row names it. */
export async function keepFoe(desk: Desk, creature: Creature): Promise<string> {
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
