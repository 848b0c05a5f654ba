import type { Signal } from '@preact/signals';
import { batch, signal } from '@preact/signals';
import type { Audience } from '../../engine/model/audience';
import type { Draft, PrivateDraft } from '../../engine/model/draft';
import { checkedDraft, fitsInDraft, isGone, mergeDrafts } from '../../engine/model/draft';
import type { Schema } from '../../engine/schemas';

// One campaign's drafts, as one surface has them. Whatever is typed is a private draft first, stamped with its moment
// and stored by the surface itself. A shared draft is then sent on, and shows the stored value again once the private
// one is gone. Since the later word on a topic always wins, no echo, late reply or other surface needs a case of its own.

/** Where a surface's drafts go. */
export interface Keeper {
  store(drafts: PrivateDraft[]): void;
  isShared(topic: string): boolean;
  /** Takes its turn among the surface's commands, and only then asks for the draft. */
  share(latest: () => PrivateDraft): unknown;
  /** The audience of the next move, if one has been chosen. */
  audience?(): Audience | undefined;
}

export class DraftBook {
  /** Every topic that holds something, in the order that they were begun. */
  readonly topics = signal<readonly string[]>([]);
  private readonly values = new Map<string, Signal<unknown>>();
  private shared: readonly Draft[] = [];
  private own: PrivateDraft[] = [];
  private readonly taken = new Set<PrivateDraft>();
  /** Shared drafts that wait for their turn, and that the next key can still update. */
  private readonly waiting = new Map<string, { draft: PrivateDraft }>();
  private clock = 0;
  private isStoring = false;

  /** Without a keeper, it is only for looking at. */
  constructor(private readonly keeper?: Keeper) {}

  /** Reading it while drawing redraws on a change of this topic alone. What does not fit the schema reads as none. */
  read<Value>(topic: string, schema: Schema<Value>): Value | undefined {
    return checkedDraft(this.signalOf(topic).value, schema);
  }

  /** Undefined throws the draft away. */
  write(topic: string, value: unknown): void {
    const sharing = this.keeper?.isShared(topic) && fitsInDraft(value);
    const draft: PrivateDraft = {
      topic,
      at: this.tick(),
      value,
      ...(sharing && { sharing, audience: this.keeper?.audience?.() }),
    };
    this.receive([draft]);
    if (sharing) this.share(draft);
    this.store();
  }

  /** For a command's `asOf`: whatever is typed from now on is later, and is sent after that command. */
  now(): number {
    this.waiting.clear();
    return this.tick();
  }

  /** Hides a draft while the command that spends it is under way. The answer shows it again, if it is still there. */
  take(topic: string): () => void {
    const gone = { topic, at: this.tick() };
    this.taken.add(gone);
    this.refresh();
    return () => {
      this.taken.delete(gone);
      this.refresh();
    };
  }

  /** Throws away what these topics held at that moment. */
  spend(topics: readonly string[], at: number): void {
    this.receive(topics.map((topic) => ({ topic, at })));
    this.store();
  }

  /** The private drafts as they stand, with those that are taken. */
  stamped(): readonly PrivateDraft[] {
    return this.own;
  }

  receive(heard: readonly PrivateDraft[], shared = this.shared): void {
    this.shared = shared;
    this.own = mergeDrafts(this.own, heard);
    this.clock = Math.max(this.clock, ...heard.map(({ at }) => at));
    this.refresh();
  }

  /** For a surface that has just read what is stored: an earlier one may have closed before these had their turn. */
  shareUnsent(): void {
    for (const draft of this.own) if (draft.sharing) this.share(draft);
  }

  /** Several changes in one event are one write. */
  store(): void {
    if (this.isStoring) return;
    this.isStoring = true;
    queueMicrotask(() => {
      this.isStoring = false;
      // One that is too long stays on this surface, and must not leave an older wording behind in storage.
      this.keeper?.store(
        this.own.map((draft) => (fitsInDraft(draft.value) ? draft : { topic: draft.topic, at: draft.at - 0.5 })),
      );
    });
  }

  private share(draft: PrivateDraft): void {
    const earlier = this.waiting.get(draft.topic);
    if (earlier) earlier.draft = draft;
    else {
      const turn = { draft };
      this.waiting.set(draft.topic, turn);
      this.keeper?.share(() => {
        if (this.waiting.get(draft.topic) === turn) this.waiting.delete(draft.topic);
        return turn.draft;
      });
    }
  }

  private tick(): number {
    this.clock = Math.max(this.clock + 1, Date.now());
    return this.clock;
  }

  private refresh(): void {
    const shown = new Map(this.shared.map(({ topic, value }) => [topic, value]));
    const isTaken = ({ topic, at }: PrivateDraft) =>
      [...this.taken].some((gone) => gone.topic === topic && gone.at > at);
    for (const draft of this.own) if (!isGone(draft) && !isTaken(draft)) shown.set(draft.topic, draft.value);
    const topics = [...shown.keys()].filter((topic) => shown.get(topic) !== undefined);
    batch(() => {
      for (const topic of new Set([...this.topics.peek(), ...topics])) {
        const held = this.signalOf(topic);
        const value = shown.get(topic);
        if (held.peek() !== value && JSON.stringify(held.peek()) !== JSON.stringify(value)) held.value = value;
      }
      if (topics.join('\n') !== this.topics.peek().join('\n')) this.topics.value = topics;
    });
  }

  private signalOf(topic: string): Signal<unknown> {
    const known = this.values.get(topic) ?? signal<unknown>(undefined);
    this.values.set(topic, known);
    return known;
  }
}
