import type { EntryContent, Row } from '../model/entry';
import { numeral, signed } from '../words';
import type { Rolled } from './roll';
import { cellsOf, columnNames, type Table } from './table';

export function tellRoll(
  table: Omit<Table, 'rows'>,
  modifier: number,
  { total, dice, texts, further }: Rolled,
): EntryContent {
  const columns = columnNames(table);
  const [first = '', ...others] = new Set(texts);
  const [outcome = '', ...more] = first.split('\n');
  const labelled = (text: string): Row[] =>
    cellsOf(text, columns.length).flatMap((cell, at) => (cell ? [{ label: columns[at] ?? '', text: cell }] : []));
  const rows =
    columns.length > 1
      ? texts.flatMap(labelled).slice(outcome ? 1 : 0)
      : others.map((text) => ({ label: 'And', text }));
  const shownByDie = table.eachColumn || (dice.length === 1 && dice[0]?.face === total);
  return {
    title: modifier === 0 ? table.name : `${table.name} ${signed(modifier)}`,
    outcome: outcome || (rows.length + further.length > 0 ? undefined : 'An empty row'),
    dice,
    rows: [...rows, ...further],
    narration: columns.length > 1 ? undefined : more.join('\n') || undefined,
    changes: shownByDie ? [] : [`Rolled ${numeral(total)}`],
  };
}
