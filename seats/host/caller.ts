import { type Answer, BEAT, CHECK_IN, type Note, type Wish } from '../wire/messages';
import { allowance } from './allowance';

const MOST_TABS = 4;
/** Whose notes are known for replays. */
const MOST_COUNTED = 64;
/** A page checks in at the first beat after its time, so this lets it miss one. */
export const GONE_AFTER = 2 * (CHECK_IN + BEAT) + 10_000;

export interface Tab {
  heardAt: number;
  /** Its last order, which has no answer while it runs. */
  order?: Pick<Answer, 'number'> & Partial<Answer>;
}

/** What the host knows of one player's device. It is forgotten when the table closes or the worker stops. */
export class Caller {
  readonly tabs = new Map<string, Tab>();
  /** By tab, the count of its latest note. */
  private readonly counts = new Map<string, number>();
  /** The relays that its page was connected to when it last wrote. */
  hears?: string[];
  wish?: Wish & { declined?: true };
  /** Its latest command, which any of its tabs may repeat. */
  order?: Tab['order'];
  /** The secret of the invitation that it showed. */
  secret?: string;
  calledAt = Date.now();
  readonly mayAct = allowance(30, 10);
  readonly mayVisit = allowance(8, 1);
  /** For notes that may be replays. It is apart from the others, so that those cannot use up a device's own share. */
  readonly mayGreet = allowance(6, 0.05);

  constructor(readonly pair: string) {}

  get here(): boolean {
    return [...this.tabs.values()].some(({ heardAt }) => Date.now() - heardAt < GONE_AFTER);
  }

  isNew({ tab, count }: Note): boolean {
    return count > (this.counts.get(tab) ?? -1);
  }

  remember({ tab, count }: Note): void {
    this.calledAt = Date.now();
    this.counts.delete(tab);
    this.counts.set(tab, count);
    for (const old of [...this.counts.keys()].slice(0, -MOST_COUNTED)) this.counts.delete(old);
  }

  hear({ tab: id, hears, leaving }: Note): Tab {
    const tab = Object.assign(this.tabs.get(id) ?? {}, { heardAt: leaving ? 0 : Date.now() });
    if (!leaving) this.hears = hears;
    this.tabs.delete(id);
    this.tabs.set(id, tab);
    for (const old of [...this.tabs.keys()].slice(0, -MOST_TABS)) this.tabs.delete(old);
    return tab;
  }

  /** A page of the journal is long, so it is sent once, and read again if it is asked for again. */
  takeAnswers(asking: readonly string[] = []): Record<string, Answer> | undefined {
    const answers = [...this.tabs].flatMap(([id, tab]) => {
      const { number = 0, result } = (asking.includes(id) && tab.order) || {};
      if (result?.ok && result.value !== null) tab.order = undefined;
      return result ? [[id, { number, result }]] : [];
    });
    return answers.length > 0 ? Object.fromEntries(answers) : undefined;
  }
}
