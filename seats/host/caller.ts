import { type Answer, CHECK_IN, type Note, type Wish } from '../wire/messages';
import { allowance } from './allowance';

const MOST_TABS = 4;
export const GONE_AFTER = CHECK_IN * 2.5;

export interface Tab {
  count: number;
  heardAt: number;
  /** Its last order, which has no answer while it runs. */
  order?: Pick<Answer, 'number'> & Partial<Answer>;
}

/** What the host knows of one player's device. It is forgotten when the table closes or the worker stops. */
export class Caller {
  readonly tabs = new Map<string, Tab>();
  /** The tabs that the next letter answers. */
  greeted: string[] = [];
  /** The latest messages that were answered, remembered because every relay brings a copy of each. */
  private greetings: string[] = [];
  wish?: Wish & { declined?: true };
  /** Its latest command, which any of its tabs may repeat. */
  order?: Tab['order'];
  /** The secret of the invitation that it showed. */
  secret?: string;
  calledAt = Date.now();
  readonly mayAct = allowance(30, 10);
  /**
   * Limits mere requests for an answer. It is apart from `mayAct`, so that replays cannot use up a seat's own share.
   */
  readonly mayGreet = allowance(8, 1);

  constructor(readonly pair: string) {}

  get here(): boolean {
    return [...this.tabs.values()].some(({ heardAt }) => Date.now() - heardAt < GONE_AFTER);
  }

  isNew({ tab, count }: Note): boolean {
    return count > (this.tabs.get(tab)?.count ?? -1) && !this.greetings.includes(`${tab} ${count}`);
  }

  greet({ tab, count }: Note): void {
    this.greetings = [...this.greetings, `${tab} ${count}`].slice(-MOST_TABS * 4);
    this.calledAt = Date.now();
    this.greeted = [...this.greeted.filter((other) => other !== tab), tab].slice(-MOST_TABS * 2);
  }

  hear({ tab: id, count, leaving }: Note): Tab {
    const tab = Object.assign(this.tabs.get(id) ?? {}, { count, heardAt: leaving ? 0 : Date.now() });
    this.calledAt = Date.now();
    this.tabs.delete(id);
    this.tabs.set(id, tab);
    for (const old of [...this.tabs.keys()].slice(0, -MOST_TABS)) this.tabs.delete(old);
    return tab;
  }

  /** A page of the journal is long, so it is sent once, and read again if it is asked for again. */
  takeAnswers(): Record<string, Answer> {
    return Object.fromEntries(
      [...this.tabs].flatMap(([id, tab]) => {
        const { number = 0, result } = tab.order ?? {};
        if (result?.ok && result.value !== null) tab.order = undefined;
        return result ? [[id, { number, result }]] : [];
      }),
    );
  }
}
