import type { Highlight } from '../../../engine/protocol/selection';

/**
 * The highlighted text, with its lines, a table's cells and a list's numbers, which the menu's own copy of it loses.
 * This runs inside the page, so it can use nothing from outside its own body.
 */
export function readSelection(): Highlight | null {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return null;
  const whole = selection.toString();
  const highlighted = (node: Node) => selection.containsNode(node, true);
  // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn was highlighted, and a <br> parts words
  const words = (element: HTMLElement) => element.innerText.replace(/\s+/g, ' ').trim();
  const titleOf = (element: Element) => {
    const headings = [...document.querySelectorAll<HTMLElement>('h1, h2, h3, h4, h5, h6')];
    const above = headings.findLast(
      (heading) => heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    return above ? words(above) : '';
  };
  const line = (cells: string[]) =>
    cells.map((cell) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t');

  const tables = [...document.querySelectorAll('table')].flatMap((table) => {
    const rows = [...table.rows];
    if (table.querySelector('table') || rows.filter(highlighted).length < 2) return [];
    // A drag seldom starts at the very first cell, so rows are taken whole, under their headings.
    const isHeadings = (row: HTMLTableRowElement) => row === rows[0] && !row.querySelector('td');
    const taken = rows.filter((row) => highlighted(row) || isHeadings(row));
    const title = table.caption ? words(table.caption) : titleOf(table);
    return [[line([title]), ...taken.map((row) => line([...row.cells].map(words)))].join('\n')];
  });
  if (tables.length > 0) return { text: tables.join('\n\n').trim(), highlighted: whole };

  const lists = [...document.querySelectorAll('ol, ul')].flatMap((list) => {
    const items = [...list.querySelectorAll<HTMLElement>(':scope > li')].filter(highlighted);
    if (items.length < 2 || list.querySelector('ol, ul')) return [];
    const lead = list.previousElementSibling;
    const title = lead instanceof HTMLElement && highlighted(lead) ? words(lead) : titleOf(list);
    const marked = items.map((item, place) => `${list.tagName === 'OL' ? `${place + 1}.` : '-'} ${words(item)}`);
    return [[title, ...marked].join('\n')];
  });
  return { text: lists.join('\n\n').trim() || whole, highlighted: whole };
}
