import * as v from 'valibot';
import type { Entry } from '../model/entry';
import { entrySchema } from '../model/entry';
import { hasManyDice, withDicePacked } from '../model/packed-dice';
import { Refusal } from '../result';
import { numeral } from '../words';

/** In characters of JSON. Two hundred entries share a page, which is read and written whole. */
const ENTRY_LIMIT = 250_000;

const fits = (entry: Entry) => JSON.stringify(entry).length <= ENTRY_LIMIT;

/** An entry as it is stored. It is checked again once packed, which puts its fields in the order that they are read in. */
export function compact(entry: Entry): Entry {
  if (!hasManyDice(entry) && !hasManyDice(entry.secret)) return entry;
  return v.parse(entrySchema, { ...withDicePacked(entry), secret: entry.secret && withDicePacked(entry.secret) });
}

/** A roll whose dice are too many even when packed loses their faces. Any other entry past the limit is refused. */
export function fitted(written: Entry): Entry {
  const entry = compact(written);
  if (fits(entry)) return entry;
  const { dice = [], changes = [], ...rest } = written;
  const brief = { ...rest, changes: [...changes, `${numeral(dice.length)} dice, too many to list`] };
  if (fits(brief)) return brief;
  throw new Refusal(
    'entry-too-large',
    `That result is longer than the ${numeral(ENTRY_LIMIT)} characters that an entry can hold. Roll less at once.`,
  );
}
