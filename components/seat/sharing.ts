import type { PrivateDraft } from '../../engine/model/draft';
import type { Failure } from '../../engine/result';
import { complain, withdraw } from '../kit/Notices';

/** In milliseconds, the pause after which a draft is sent: a short one after a choice, and a longer one in typing. */
const PAUSES = { choice: 250, typing: 1500 };
/** The others are no further behind someone who never pauses. */
const MOST_BEHIND = 8000;

interface Sharer {
  /** The shared drafts that have changed on this device, and are not on their way. */
  unsent(): PrivateDraft[];
  /** Something else is on its way to the host. */
  isBusy(): boolean;
  send(draft: PrivateDraft): void;
}

/** When a seat's shared drafts are sent. Each costs two events on other people's relays, so it is seldom. */
export class Sharing {
  private timer?: ReturnType<typeof setTimeout>;
  private since?: number;
  private isDue = false;
  /** The moment of each topic's last refused draft, which it is no use to send again. */
  private readonly refused = new Map<string, number>();
  private complaint?: { topic: string; text: string };

  constructor(private readonly sharer: Sharer) {}

  changed(by: keyof typeof PAUSES): void {
    this.since ??= Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(this.soon, Math.min(PAUSES[by], this.since + MOST_BEHIND - Date.now()));
  }

  /** As soon as nothing else is on its way, so that no drafts pile up for a host who is slow or away. */
  readonly soon = (): void => {
    this.isDue = true;
    if (!this.sharer.isBusy()) this.now();
  };

  now(): void {
    this.stop();
    for (const draft of this.sharer.unsent()) if (draft.at !== this.refused.get(draft.topic)) this.sharer.send(draft);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.since = undefined;
    this.isDue = false;
  }

  /** Call it after every answer, with the topics whose drafts that has used up. */
  afterAnswer(spent: readonly string[]): void {
    if (this.complaint && spent.includes(this.complaint.topic)) this.withdrawComplaint();
    if (this.isDue) this.soon();
  }

  refuse(topic: string, at: number, { error }: Failure): void {
    this.refused.set(topic, at);
    this.complaint = { topic, text: `The others cannot see what you last typed. ${error.message}` };
    complain(this.complaint.text);
  }

  withdrawComplaint(): void {
    if (this.complaint) withdraw(this.complaint.text);
    this.complaint = undefined;
  }
}
