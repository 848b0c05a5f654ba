import browser from 'webextension-polyfill';
import type { TableStatus } from '../../engine/protocol/seats';
import { plural } from '../../engine/words';

export interface Badge {
  text: string;
  title: string;
  color: string;
}

export const COLOURS = { good: '#17693f', bad: '#b0261e', plain: '#5c5e68', secret: '#6544a8' };

/** What the toolbar button shows while it has no answer to show. */
let resting: Badge | undefined;

export async function showBadge({ text, title, color }: Badge): Promise<void> {
  const { action } = browser;
  await Promise.all([
    action.setBadgeText({ text }),
    action.setTitle({ title }),
    action.setBadgeBackgroundColor({ color }),
  ]);
}

export function clearBadge(): Promise<void> {
  return showBadge(resting ?? badgeOf({}));
}

function badgeOf({ paused, unread }: Pick<TableStatus, 'paused' | 'unread'>): Badge {
  if (paused) return { text: 'II', title: 'The game is paused', color: COLOURS.bad };
  if (unread) return { text: String(unread), title: `${plural(unread, 'whisper')} for you`, color: COLOURS.secret };
  return { text: '', title: browser.i18n.getMessage('name'), color: COLOURS.plain };
}

/** For a host who has no surface open. */
export function badgeTable(table: TableStatus | undefined): void {
  const badge = badgeOf(table ?? {});
  if (badge.text === resting?.text) return;
  resting = badge;
  void clearBadge();
}
