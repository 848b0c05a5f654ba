import browser, { type Scripting, type Tabs } from 'webextension-polyfill';
import type { Room } from '../../../engine/model/hosts';
import type { Outcome } from '../../../engine/posting/channel';
import { accessTo, siteOf } from '../../../engine/protocol/site';
import { ok, type Result, refuse } from '../../../engine/result';
import type { OpenTab } from './sender';

/**
 * How long to wait for a tab, since one that is frozen or shows an alert never answers. Posting takes longer than
 * looking for the chat, because it waits for the message to appear.
 */
export const PATIENCE_MS = { look: 5000, post: 15_000 };

export const NO_ANSWER: Outcome = { state: 'unconfirmed', reason: 'The page did not answer.' };
const HUNG = refuse('hung', 'Its tab is not answering. Look whether it is frozen or shows a dialog.');

export function isOpenTab(tab: Tabs.Tab | undefined): tab is OpenTab {
  return tab?.id !== undefined && siteOf(tab.url) !== undefined;
}

/**
 * The tabs at this origin, most recently used first. They are looked up at each send, since a stored list would not
 * survive an update or a stopped worker.
 */
export async function tabsAt({ origin }: Room): Promise<OpenTab[]> {
  const tabs = await browser.tabs.query({ url: accessTo(siteOf(origin) ?? origin).origins, discarded: false });
  return tabs
    .filter(isOpenTab)
    .filter(({ url }) => new URL(url).origin === origin)
    .sort((one, other) => (other.lastAccessed ?? 0) - (one.lastAccessed ?? 0));
}

/** No results when the tab has gone or is closed to us. Refuses when it does not answer. */
export function inject(
  injection: Scripting.ScriptInjection,
  patience = PATIENCE_MS.look,
): Promise<Result<Scripting.InjectionResult[]>> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, patience, HUNG);
    void browser.scripting
      .executeScript({ ...injection, injectImmediately: true })
      .catch(() => [])
      .then((results) => resolve(ok(results)))
      .finally(() => clearTimeout(timer));
  });
}

/** Runs among the page's own scripts. `func` travels as text, so it can use nothing from outside itself. */
export async function inPage<Errand, Value>(
  { id }: OpenTab,
  func: (errand?: Errand) => Promise<Value>,
  errand?: Errand,
): Promise<Result<Value | undefined>> {
  const injection = { target: { tabId: id }, func: func as () => unknown, args: errand ? [errand] : [] };
  const answers = await inject({ ...injection, world: 'MAIN' }, errand ? PATIENCE_MS.post : PATIENCE_MS.look);
  return answers.ok ? ok((answers.value[0]?.result ?? undefined) as Value | undefined) : answers;
}

/** The outcome that a function run by `inPage` reported. Without one, the post may or may not have arrived. */
export function outcomeOf(answer: Result<{ outcome?: Outcome } | undefined>): Outcome {
  return (answer.ok && answer.value?.outcome) || NO_ANSWER;
}
