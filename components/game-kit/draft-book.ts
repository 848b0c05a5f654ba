import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Draft, PrivateDraft } from '../../engine/model/draft';
import {
  checkedDraft,
  DRAFT_LIMIT,
  fitsInDraft,
  isGone,
  LONG_DRAFT_LIMIT,
  lengthOfDraft,
  mergeDrafts,
  spent,
} from '../../engine/model/draft';
import type { Schema } from '../../engine/schemas';
import { oncePer, remembered } from '../../engine/values';

// One campaign's drafts, as one surface has them. Whatever is typed is a private draft first, stamped with its moment
// and stored by the surface itself. A shared draft is then sent on, and shows the stored value again once the private
// one is spent. Since the later word on a topic always wins, no echo, late reply or other surface needs a case of its own.

/** Where a surface's drafts go. */
export interface Keeper {
  store(latest: () => PrivateDraft[], long: () => PrivateDraft[]): void;
  /** For the topic of a shared draft, the mask that it is made under. For any other, undefined. */
  sharing(topic: string): PrivateDraft['sharing'];
  /** Takes its turn among the surface's commands, and only then asks for the draft. */
  share(latest: () => PrivateDraft): unknown;
}

/** Each key stores every draft again, and measures only the one that it changed. */
const lengthOf = oncePer(({ value }: PrivateDraft) => lengthOfDraft(value));

export class DraftBook {
  readonly own = signal<readonly PrivateDraft[]>([]);
  readonly shared = signal<readonly Draft[]>([]);
  /** As JSON by topic, in the order that they were begun. */
  private readonly texts = computed(() => {
    const drafts = [...this.shared.value, ...this.own.value.filter((draft) => !isGone(draft))];
    return new Map(drafts.map(({ topic, value }) => [topic, JSON.stringify(value) as string | undefined]));
  });
  /** Every topic that holds something. */
  readonly topics = parsed<string[]>(() =>
    JSON.stringify([...this.texts.value].flatMap(([topic, text]) => (text ? topic : []))),
  );
  private readonly valueAt = remembered((topic: string) => parsed(() => this.texts.value.get(topic)));
  /** Shared drafts that wait for their turn, and that the next key can still update. */
  private readonly waiting = new Map<string, { draft: PrivateDraft }>();
  private clock = 0;
  /** While `spend` starts a command. A seat keeps it with the command, which can outlast the page. */
  spending?: { topics: string[]; asOf: number };

  /** Without a keeper, it is only for looking at. */
  constructor(private readonly keeper?: Keeper) {}

  /** Reading it while drawing redraws on a change of this topic alone. What does not fit the schema reads as none. */
  read<Value>(topic: string, schema: Schema<Value>): Value | undefined {
    return checkedDraft(this.valueAt(topic).value, schema);
  }

  /** Undefined throws the draft away. */
  write(topic: string, value: unknown): void {
    const draft = {
      topic,
      at: this.tick(),
      value,
      sharing: fitsInDraft(value) ? this.keeper?.sharing(topic) : undefined,
    };
    this.keep([draft]);
    this.share(draft);
  }

  /** For a command's `asOf`: whatever is typed from now on is later, and is sent after that command. */
  now(): number {
    this.waiting.clear();
    return this.tick();
  }

  /** Sends a command that is made from these private drafts. They go if it is done, unless they were typed in since. */
  async spend(topics: string[], send: () => Promise<boolean>): Promise<boolean> {
    const asOf = this.now();
    this.spending = { topics, asOf };
    const sent = send();
    this.spending = undefined;
    const isDone = await sent;
    if (isDone) this.keep(spent(topics, asOf));
    return isDone;
  }

  /** Takes in what is stored. */
  receive(heard: readonly PrivateDraft[]): void {
    this.clock = Math.max(this.clock, ...heard.map(({ at }) => at));
    this.own.value = mergeDrafts(this.own.peek(), heard);
  }

  keep(drafts: readonly PrivateDraft[]): void {
    this.receive(drafts);
    // A long one must not leave an older wording behind among the short ones, nor be outranked by its own absence.
    const short = (draft: PrivateDraft) =>
      lengthOf(draft) <= DRAFT_LIMIT ? draft : { topic: draft.topic, at: draft.at - 0.25 };
    const isLong = (draft: PrivateDraft) => lengthOf(draft) > DRAFT_LIMIT && lengthOf(draft) <= LONG_DRAFT_LIMIT;
    this.keeper?.store(
      () => this.own.peek().map(short),
      () => this.own.peek().filter(isLong),
    );
  }

  /** Sends a draft on to the players, if it is for them. */
  share(draft: PrivateDraft): void {
    const earlier = this.waiting.get(draft.topic);
    if (!draft.sharing) return;
    if (earlier) return void Object.assign(earlier, { draft });
    const turn = { draft };
    this.waiting.set(draft.topic, turn);
    this.keeper?.share(() => {
      if (this.waiting.get(draft.topic) === turn) this.waiting.delete(draft.topic);
      return turn.draft;
    });
  }

  private tick(): number {
    this.clock = Math.max(this.clock + 1, Date.now());
    return this.clock;
  }
}

/** A value that changes, and redraws its readers, only when its JSON does. */
function parsed<Value>(json: () => string | undefined): ReadonlySignal<Value> {
  const text = computed(json);
  return computed(() => text.value && JSON.parse(text.value));
}
