import browser, { type Tabs } from 'webextension-polyfill';
import { maySee } from '../../engine/model/audience';
import { readAnswer } from '../../engine/oracles/question';
import { asFailure, ok, unwrap } from '../../engine/result';
import { campaignListSlot } from '../../engine/save/campaign-list';
import { ringSlot } from '../../engine/save/journal';
import { screenViewerOf, settingsSlot } from '../../engine/save/settings';
import { Reader } from '../../engine/save/transaction';
import { present } from '../../engine/values';
import { type Badge, COLOURS, clearBadge, showBadge } from './badge';
import { openPopupSaying } from './open-popup';
import { summon } from './overlay/summon';
import { openCampaignOf } from './posting/tab-campaign';
import { run } from './queue';

const BADGE_MS = 10_000;
/** A badge holds four characters. */
const WRINKLES = { and: '&', but: '*', plain: '' };
const VEILED: Badge = { text: '•••', title: 'Veiled, because your screen is shared', color: COLOURS.plain };

let clearing: ReturnType<typeof setTimeout> | undefined;

async function ask(): Promise<Badge> {
  const reader = new Reader(browser.storage.local);
  const { open } = await reader.read(campaignListSlot);
  const question = { kind: 'question', text: '', likelihood: 0 } as const;
  const { entries = [] } = unwrap(
    await run('ask', { campaign: open, ask: question, dice: { faces: [], typed: 'none' } }),
  );
  const entry = await reader.read(ringSlot(open, present(entries[0])));
  if (!maySee(screenViewerOf(await reader.read(settingsSlot)), entry)) return VEILED;
  const title = present(entry.outcome);
  const [answer, wrinkle] = present(entry.dice);
  const read = readAnswer(present(answer).face, present(wrinkle).face);
  const text = (read.yes ? 'Yes' : 'No') + WRINKLES[read.wrinkle];
  return { text, title, color: entry.tone === 'good' ? COLOURS.good : COLOURS.bad };
}

/**
 * Shows the answer on the toolbar button, and in the folded overlay where the page allows it. Neither takes the focus.
 */
export async function askFromShortcut(tab: Tabs.Tab | undefined): Promise<void> {
  await openCampaignOf(tab);
  const asked = await ask().then(ok, asFailure);
  if (!asked.ok) return openPopupSaying(asked.error);
  await showBadge(asked.value);
  clearTimeout(clearing);
  clearing = setTimeout(clearBadge, BADGE_MS);
  if (tab && (await summon(tab, 'answer'))) return;
  // The badge of a button that is not pinned cannot be seen.
  if (!(await browser.action.getUserSettings()).isOnToolbar) await browser.action.openPopup();
}
