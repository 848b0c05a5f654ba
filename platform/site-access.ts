import type { Permissions } from 'webextension-polyfill';
import { OPEN_TABLE } from '../engine/protocol/open-table';
import { POSTING } from '../engine/protocol/posting';
import { accessTo } from '../engine/protocol/site';

/** What each purpose sends off the computer, in Mozilla's terms. A table sends the players' names too. */
const DATA_SENT: Record<string, Permissions.Permissions['data_collection']> = {
  [POSTING]: ['personalCommunications'],
  [OPEN_TABLE]: ['personalCommunications', 'personallyIdentifyingInfo'],
};

/** All that the browser must grant for one purpose: its site, if it has one, and in Firefox the user's consent. */
export function accessFor({ site, purpose }: { site?: string; purpose: string }): Permissions.Permissions {
  const data_collection = import.meta.env.FIREFOX ? DATA_SENT[purpose] : undefined;
  return { ...(site && accessTo(site)), ...(data_collection && { data_collection }) };
}
