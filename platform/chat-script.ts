import type { Outcome } from '../engine/posting/channel';
import type { ChatBox } from '../engine/save/connections';

/** The request that tells the worker which chat box or send button the user has clicked. */
export const POINTED = 'pointedAtChat';

/**
 * Events that our script fires at a chat box. Between the two, the page is made to believe that the box has the focus.
 */
export const FEIGNING = { start: 'sidetable-feign-focus', end: 'sidetable-end-feigning' };

/** How long a line is watched after it was seen. The browser stops a worker that waits much longer. */
export const REVIEW_MS = 20_000;

/** What the worker can ask our script to do in one frame of a video call's page. */
export interface ChatScript {
  /** `obstacle` says why no post can go now. `most` is the longest line that the box takes. */
  look(chatBox: ChatBox): { obstacle?: string; most: number } | undefined;
  send(chatBox: ChatBox, line: string): Promise<Outcome>;
  /** Another outcome for the line that was sent last, if the chat goes on to show one. */
  review(): Promise<Outcome | undefined>;
  point(target: 'box' | 'button'): true;
  stopPointing(): void;
  frameAddresses(): string[];
}
