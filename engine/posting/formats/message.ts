import type { Situation } from '../../games/contract';
import type { Row } from '../../model/entry';
import type { Message } from '../../model/message';
import { plural } from '../../words';

export function situationMessage({ headline, tracks, turn, next, choices, ending }: Situation): Message {
  const now: Row[] = ending
    ? [{ label: ending.title, text: ending.text }]
    : [...(turn ? [{ label: 'Turn', text: turn }] : []), { label: 'Next', text: next }];
  return { kind: 'summary', title: headline, rows: [...tracks, ...now, ...choices] };
}

const MOST_ROWS = 22;

export function rowsOf({ rows = [] }: Message): Row[] {
  if (rows.length <= MOST_ROWS) return rows;
  const rest = plural(rows.length - MOST_ROWS + 1, 'more line');
  return [...rows.slice(0, MOST_ROWS - 1), { label: 'And', text: rest }];
}

export const LINK_WORDS = 'Open the invitation';
