import browser, { type Tabs } from 'webextension-polyfill';
import { listShortcuts } from '../../engine/protocol/overlay';
import { FORBIDDEN, type Manner } from '../../engine/protocol/overlay-frame';
import { ok } from '../../engine/result';
import { clearBadge } from './badge';
import { answer } from './messages';
import { openPopupSaying } from './open-popup';
import { summon } from './overlay/summon';
import { askFromShortcut } from './quick-oracle';
import { importSelection } from './selection';

const FLOAT = 'float';
const SELECTION = 'table';

async function float(tab: Tabs.Tab | undefined, manner: Manner): Promise<void> {
  if (!tab || !(await summon(tab, manner))) await openPopupSaying(FORBIDDEN);
}

export function listenForShortcuts(): void {
  browser.commands.onCommand.addListener((command, tab) => {
    if (command === 'toggle-overlay') void float(tab, 'toggle');
    if (command === 'ask-oracle') void askFromShortcut(tab);
  });
  browser.contextMenus.onClicked.addListener((click, tab) => {
    if (click.menuItemId === FLOAT) void float(tab, 'show');
    if (click.menuItemId === SELECTION) void importSelection(click, tab);
  });
  browser.runtime.onInstalled.addListener(async () => {
    await browser.contextMenus.removeAll();
    browser.contextMenus.create({
      id: FLOAT,
      title: browser.i18n.getMessage('floatMenu'),
      contexts: ['page', 'frame', 'editable', 'image', 'video', 'link'],
    });
    // Alone in its context, because the browser folds an extension's two items into a submenu.
    browser.contextMenus.create({
      id: SELECTION,
      title: browser.i18n.getMessage('selectionMenu'),
      contexts: ['selection'],
    });
  });
  answer(listShortcuts, async () =>
    ok(
      (await browser.commands.getAll()).map(({ description, shortcut }) => ({
        // Chromium leaves out the description of the toolbar button's shortcut.
        label: description || browser.i18n.getMessage('openPopup'),
        text: shortcut || 'Not set',
      })),
    ),
  );
  // The badge may still show an oracle's answer, if the worker was stopped before it could clear it.
  void clearBadge();
}
