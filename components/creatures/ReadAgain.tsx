import { useMemo } from 'preact/hooks';
import { creatureIn } from '../../engine/creatures';
import { changesIn, readAgain } from '../../engine/creatures/corrections';
import type { Stats } from '../../engine/model/creature';
import { BLANK_SHEET } from '../../engine/sheets/character';
import { canonicalJson } from '../../engine/values';
import { listedFew } from '../../engine/words';
import { Switch } from '../kit/Switch';

/** What an edit of a creature's text has changed in the numbers that it gives. Without any, nothing. */
export function rereading(stats: Stats, before: string, after: string): Stats | undefined {
  if (before === after) return undefined;
  const sheetIn = (text: string) => creatureIn(text, 'Creature')?.sheet ?? BLANK_SHEET;
  const read = readAgain(stats, sheetIn(before), sheetIn(after));
  return canonicalJson(read.sheet) === canonicalJson(stats.sheet) ? undefined : read;
}

interface ReadAgainProps {
  stats: Stats;
  before: string;
  after: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

/** Text and numbers are apart, so a changed text changes no number unless this is switched on. */
export function ReadAgain({ stats, before, after, ...choice }: ReadAgainProps) {
  const read = useMemo(() => rereading(stats, before, after), [stats, before, after]);
  return read ? (
    <Switch label="Read its numbers again" hint={listedFew(changesIn(stats.sheet, read.sheet), 5)} {...choice} />
  ) : null;
}
