import type { Message } from '../model/message';

/** What was observed of one post. */
export type Outcome =
  /** It was seen in the chat. `receipt` is the chat's id for it, by which it can be deleted. */
  | { state: 'posted'; receipt?: string }
  | { state: 'deleted' }
  /** `sent`: the chat took it, and it was not seen there. `unconfirmed`: not even that is known. */
  | { state: 'sent' | 'unconfirmed' | 'failed'; reason: string; gone?: boolean }
  /** Certainly not posted, and worth another try. `pause` is how long the chat asked us to wait, in milliseconds. */
  | { state: 'waiting'; reason: string; pause?: number };

/** The way to post to a chat that has just been found open. */
export interface Channel {
  send(message: Message, whisper: boolean): Promise<Outcome>;
  /** Watches the line that was sent last, and answers with another outcome if the chat goes on to show one. */
  review?(): Promise<Outcome | undefined>;
  /** Only where the chat lets a message be deleted. */
  delete?(receipt: string): Promise<Outcome>;
}
