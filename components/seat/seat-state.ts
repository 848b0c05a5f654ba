import { computed, signal } from '@preact/signals';
import { basisOf } from '../../engine/games/basis';
import { type Draft, NARRATION, partsOfTopic } from '../../engine/model/draft';
import type { Result } from '../../engine/result';
import type { Projection } from '../../engine/views/projection';
import { DraftBook } from '../game-kit/draft-book';
import type { PlayOptions } from '../game-kit/screens';
import { publicScreensOf } from '../games/public';
import { complain, dismiss } from '../kit/Notices';

export interface Link {
  /** Takes its turn among the seat's commands, and only then asks for its input. */
  send(command: string, input: () => object): Promise<Result<unknown>>;
  /** The drafts that stay on this device. */
  kept: { read(): Draft[]; write(drafts: Draft[]): void };
}

/** What a seat knows and can do, whatever carries its messages. */
export class SeatState {
  readonly projection = signal<Projection | undefined>(undefined);
  readonly busy = signal(false);
  readonly parts = computed(() => this.projection.value?.seat?.people.filter(({ inGame }) => inGame) ?? []);
  readonly chosenPart = signal<string | undefined>(undefined);
  /** The one of its parts that is on screen, and makes its moves. */
  readonly part = computed(
    () => this.parts.value.find(({ id }) => id === this.chosenPart.value) ?? this.parts.value[0],
  );
  readonly drafts = new DraftBook((latest, topic) => this.saveDraft(latest, topic));
  /** Always the same function, or each bulletin would redraw every reader of a draft. */
  readonly book = () => this.drafts;
  private readonly link: Link;
  /** The drafts of this device's that the last move used up. */
  private spent: Draft[] = [];

  constructor(link: Link) {
    this.link = link;
  }

  show(projection: Projection): void {
    this.projection.value = projection;
    this.showDrafts();
  }

  /** Shows why if it is refused. */
  async send(command: string, input: object): Promise<Result<unknown>> {
    dismiss();
    const result = await this.link.send(command, () => input);
    if (!result.ok) complain(result.error.message);
    return result;
  }

  play = async (move: string, input: unknown, { spends = [] }: PlayOptions = {}): Promise<boolean> => {
    const projected = this.projection.peek()?.game;
    const game = publicScreensOf(projected?.id)?.game;
    if (!game || this.busy.peek()) return false;
    const basis = basisOf(game, { move, input }, { view: projected?.view });
    const narration = game.moves[move]?.prepares ? undefined : this.drafts.read(NARRATION);
    const own = [...spends, ...(narration ? [NARRATION] : [])]
      .filter((topic) => !this.isShared(topic))
      .map((topic) => ({ topic, value: this.drafts.read(topic) }));
    this.busy.value = true;
    const { ok } = await this.send('move', { as: this.part.peek()?.id, move, input, basis, narration, spends });
    this.busy.value = false;
    if (!ok) return false;
    // What was typed while the move was on its way is for the next one.
    this.spent = own.filter(({ topic, value }) => JSON.stringify(this.drafts.read(topic)) === JSON.stringify(value));
    for (const { topic } of this.spent) this.drafts.write(topic, undefined);
    return true;
  };

  /** Cancels a move that waits for this player's own dice, and gives back what was typed for it. */
  async takeBack(held: string): Promise<void> {
    if (!(await this.send('cancelDice', { held })).ok) return;
    for (const { topic, value } of this.spent) if (!this.drafts.read(topic)) this.drafts.write(topic, value);
  }

  private isShared(topic: string): boolean {
    return Object.hasOwn(
      publicScreensOf(this.projection.peek()?.game?.id)?.game.drafts ?? {},
      partsOfTopic(topic).name,
    );
  }

  private async saveDraft(latest: () => Draft, topic: string): Promise<boolean> {
    if (this.isShared(topic)) return this.shareDraft(latest, topic);
    const draft = latest();
    const others = this.link.kept.read().filter((other) => other.topic !== topic);
    this.link.kept.write(draft.value === undefined ? others : [...others, draft]);
    this.showDrafts();
    return true;
  }

  private async shareDraft(latest: () => Draft, topic: string): Promise<boolean> {
    const result = await this.link.send('draft', latest);
    if (result.ok) return true;
    // The game or the seat has moved on. Kept here, it would hide whatever the others write from now on.
    if (result.error.code === 'host-only') this.drafts.giveWay(topic);
    else complain(`The others cannot see what you last typed. ${result.error.message}`);
    return false;
  }

  private showDrafts(): void {
    this.drafts.receive([...(this.projection.peek()?.game?.drafts ?? []), ...this.link.kept.read()]);
  }
}
