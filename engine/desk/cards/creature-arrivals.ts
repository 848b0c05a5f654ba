import { withCorrections } from '../../creatures/corrections';
import type { Card } from '../../model/card';
import type { Creature } from '../../model/creature';
import { canonicalJson } from '../../values';

// Whether a creature that has been read from a stat block is on a card already.

const wordsOf = (text: string) => ` ${text.replace(/\s+/g, ' ').trim()} `;

/**
 * It has the card's numbers, but for those that were corrected there. A corrected number cannot tell one creature from
 * another, so then the texts must agree too. One may have more than the other, as two drags over a page do.
 */
function isOn(read: Creature, { stats, secret }: Card): boolean {
  if (!stats) return false;
  const fieldsOf = ({ sheet }: Pick<Creature, 'sheet'>) => sheet.fields.map(canonicalJson).sort().join();
  if (fieldsOf(read) === fieldsOf(stats)) return true;
  const given = wordsOf(read.text);
  const kept = wordsOf(secret);
  if (given === kept) return true;
  return (given.includes(kept) || kept.includes(given)) && fieldsOf(withCorrections(read, stats)) === fieldsOf(stats);
}

/** Among the cards of its name: the one that is this creature, or else the one that it could be put on. */
export function cardFor(read: Creature, namesakes: readonly Card[]): { same?: Card; namesake?: Card } {
  const same = namesakes.find((card) => isOn(read, card));
  return same ? { same } : { namesake: namesakes.findLast(({ stats }) => stats) ?? namesakes.at(-1) };
}
