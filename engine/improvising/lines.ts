import { kindLabelled } from '../desk/cards/text/guess-kind';
import { CARD_LIMITS, type CardKind, type NewCard } from '../model/card';
import type { Entry, Row, Told } from '../model/entry';
import { eventOf } from '../model/event';
import { folded, shortened } from '../words';

export const nameOfFolder = (folder: string) => folder.split('/').at(-1) ?? '';

/** A folder's result has a line for each table. A first one that is called Name, or as the folder is, is its outcome. */
export function tellLines(
  folder: string,
  lines: readonly Row[],
  tables: readonly { name: string }[],
): Omit<Told, 'title'> {
  const names = tables.map(({ name }) => name);
  const leads = ['name', 'names', folded(nameOfFolder(folder))].includes(folded(names[0] ?? ''));
  const firstRow = leads ? 1 : 0;
  return {
    outcome: leads ? lines[0]?.text : undefined,
    rows: lines.slice(firstRow),
    event: { type: 'tables', sources: names.slice(firstRow) },
  };
}

/** The tables that say what anyone would learn by looking. Every other line of a kept result is secret. */
const PLAIN_TO_SEE = ['Role', 'Look', 'Manner', 'Known as', 'You notice'];
const KINDS: Record<string, CardKind> = { name: 'person', twist: 'thread' };

/** The card that a folder's result is kept as. */
export function cardOfResult(folder: string, result: Entry): NewCard {
  const { outcome, rows = [], again } = result;
  const sources = eventOf(result, 'tables')?.sources ?? [];
  const what = nameOfFolder(folder);
  const kind = (Object.hasOwn(KINDS, folded(what)) && KINDS[folded(what)]) || (kindLabelled(what) ?? 'note');
  const whole = (again?.kind === 'folder' && again.question) || (outcome ?? `${what}: ${rows[0]?.text}`);
  const name = shortened(whole, CARD_LIMITS.name / 2);
  const written = (isPlain: boolean) =>
    rows
      .filter((_, place) => PLAIN_TO_SEE.includes(sources[place] ?? '') === isPlain)
      .map(({ label, text }) => `**${label}:** ${text}`);
  const unsaid = [whole !== name && whole, outcome !== whole && outcome].filter(Boolean);
  return {
    kind,
    name,
    audience: 'gm',
    known: written(true).join('\n'),
    secret: [...unsaid, ...written(false)].join('\n'),
  };
}
