import type { Tabs } from 'webextension-polyfill';
import type { Room } from '../../../engine/model/hosts';
import type { Channel } from '../../../engine/posting/channel';
import type { Result } from '../../../engine/result';
import type { Destination } from '../../../engine/save/connections';

export type OpenTab = Tabs.Tab & { id: number; url: string };

/** How the worker finds and posts to one kind of chat, such as Roll20's or Discord's. */
export interface Sender {
  /** The game or meeting that this tab shows, if it is of this kind. */
  recognise?(tab: OpenTab): Promise<Room | undefined>;
  /** Finds the destination without posting. A refusal says what the user can do about it. */
  reach(destination: Destination): Promise<Result<Channel>>;
  /** A further check, for a kind whose `reach` contacts nothing, such as a webhook. */
  test?(destination: Destination): Promise<Result<unknown>>;
}
