import browser, { type Menus, type Tabs } from 'webextension-polyfill';
import { type Highlight, SELECTION_WAITING, takeSelection } from '../../../engine/protocol/selection';
import { ok } from '../../../engine/result';
import { answer } from '../messages';
import { summon } from '../overlay/summon';
import { readSelection } from './read-selection';

/**
 * Highlighted text, by the tab whose surface will fetch it to import. It is fetched within moments, so it need not
 * outlast the worker.
 */
const waiting = new Map<number | undefined, Highlight>();

export function listenForSelections(): void {
  answer(takeSelection, async (_, { tab }) => {
    const text = tab && waiting.get(tab.id);
    waiting.delete(tab?.id);
    return ok(text ?? null);
  });
}

/** Where no script may run, as in a PDF or another site's frame, the menu's own copy of the text has to do. */
async function highlighted({ frameId = 0, selectionText = '' }: Menus.OnClickData, tabId = -1): Promise<Highlight> {
  const read = async () =>
    browser.scripting.executeScript({ target: { tabId, frameIds: [frameId] }, func: readSelection });
  const [injection] = await read().catch(() => []);
  const found = injection?.result as Highlight | null | undefined;
  return found?.text.trim() ? found : { text: selectionText, highlighted: selectionText };
}

async function openWindow(): Promise<Tabs.Tab | undefined> {
  const { tabs } = await browser.windows.create({ url: '/sidepanel.html', type: 'popup', width: 420, height: 720 });
  return tabs?.[0];
}

/** Shows the import's preview over the page, or in a small window where nothing can float. */
export async function importSelection(click: Menus.OnClickData, tab: Tabs.Tab | undefined): Promise<void> {
  // The overlay is shown before the text is read, since showing it waits until the menu's `activeTab` grant has reached
  // the page.
  const floats = tab !== undefined && (await summon(tab, 'show'));
  const text = await highlighted(click, tab?.id);
  waiting.set((floats ? tab : await openWindow())?.id, text);
  // Nobody listens yet when the surface is still starting. It then asks by itself.
  await browser.runtime.sendMessage(SELECTION_WAITING).catch(() => {});
}
