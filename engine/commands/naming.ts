import * as v from 'valibot';
import { findGame } from '../games';
import type { Board } from '../model/campaign';
import { requireNoClash } from '../model/edit';
import { campaignListSlot, liveCampaigns } from '../save/campaign-list';
import { readState } from '../save/game-state';
import { nameSchema } from '../schemas';
import { requireListing } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';

export function unusedName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  let candidate = name;
  for (let copy = 2; taken.has(candidate); copy++) candidate = `${name} ${copy}`;
  return candidate;
}

/** A name that another campaign has gets a number. */
export function rename({ head, transaction }: OpenCampaign, name: string): Promise<void> {
  return transaction.update(campaignListSlot, (list) => {
    head.name = unusedName(
      name,
      liveCampaigns(list).filter(({ id }) => id !== head.id),
    );
    requireListing(list, head.id).name = head.name;
  });
}

/** A campaign that is named after its mission takes the next one's name. One that the user has named keeps its own. */
export async function followTitle(campaign: OpenCampaign, before: Board): Promise<void> {
  const { gameId, name, board } = campaign.head;
  const game = findGame(gameId);
  if (!game?.title) return;
  const [was, is] = [before, board].map((each) => {
    const state = readState(game, { board: each });
    return state.ok && state.value ? game.title?.(state.value) : undefined;
  });
  if (was && is && was !== is && [name, name.replace(/ \d+$/, '')].includes(was)) await rename(campaign, is);
}

/** A new name, and the one that its author saw. */
export const renaming = { name: nameSchema, was: v.optional(v.string()) };

export function requireSeenName(now: { name: string }, name: string, was = now.name): void {
  requireNoClash(now, { change: { name }, was: { name: was } });
}
