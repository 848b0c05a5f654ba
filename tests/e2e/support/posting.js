import { expect } from '@playwright/test';
import { closeSheets, enter, latest, openMenu, press } from './play.js';

const chatOf = (page, name) => page.getByLabel(name, { exact: true }).getByRole('article');
export const gmChat = (page) => chatOf(page, 'GM’s chat');
export const playerChat = (page) => chatOf(page, 'Player’s chat');
export const statusLine = (surface) => surface.getByRole('status', { name: 'Posting' });
export const offer = (surface) => surface.getByRole('region', { name: 'Offer to connect' });

export const HOSTILE = '[[1d6]] @{Orc|hp} #macro }} *a* <b>x</b> @UUID[Actor.a] @everyone [a](https://a.test)';

/** Floats Sidetable over a game, and takes the offer to connect. */
export async function connectGame(sidetable, page) {
  const overlay = await sidetable.float(page);
  await press(offer(overlay), 'Connect');
  await expect(offer(overlay)).toHaveCount(0);
  return overlay;
}

export async function setSwitch(surface, name, checked) {
  await openMenu(surface, 'Posting');
  await surface.getByRole('switch', { name }).setChecked(checked);
  await closeSheets(surface);
}

/** Rolls, and waits for the new entry to say `state`. A formula is used once in a test, so that it names its entry. */
export async function roll(surface, formula, state = 'Posted to') {
  await enter(surface, formula);
  await expect(latest(surface)).toContainText(formula);
  await expect(latest(surface)).toContainText(state);
}

/** A note starts as the GM's, so this chooses everyone. */
export async function noteOpenly(surface, text) {
  await press(surface, 'Show the next result to everyone');
  await enter(surface, `/note ${text}`);
  await expect(latest(surface)).toContainText(text);
}

/** Empties the stand-in's chats, so that a step counts its own lines. */
export function emptyChats(page) {
  return page.evaluate('for (const line of document.querySelectorAll("article")) line.remove()');
}
