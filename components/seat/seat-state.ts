import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { basisOf } from '../../engine/games/basis';
import type { PrivateDraft } from '../../engine/model/draft';
import { isGone, isSharedIn, mergeDrafts, NARRATION, narrationSchema, spent } from '../../engine/model/draft';
import { holdsNumber } from '../../engine/model/tracker';
import type { Result } from '../../engine/result';
import { NO_RULESET } from '../../engine/rulesets/lookup';
import type { RulesetPart } from '../../engine/rulesets/parts';
import { rulesetFrom } from '../../engine/rulesets/parts';
import type { Roller } from '../../engine/sheets/changes';
import { BLANK_SHEET, characterOf } from '../../engine/sheets/character';
import type { OwnSheet } from '../../engine/views/projected-sheets';
import type { Projection } from '../../engine/views/projection';
import type { HeldRules } from '../../seats/guest/rulebook';
import { DraftBook } from '../game-kit/draft-book';
import type { PlayOptions } from '../game-kit/screens';
import { publicScreensOf } from '../games/public';
import { complain, dismiss } from '../kit/Notices';
import type { SheetAccess } from '../sheet/access';

export interface Link {
  /** Takes its turn among the seat's commands, and only then asks for its input. */
  send(command: string, input: () => object): Promise<Result<unknown>>;
  want(part: RulesetPart): void;
  /** The drafts that stay on this device. */
  kept: { read(): PrivateDraft[]; write(drafts: PrivateDraft[]): void };
}

const NO_SHEETS: OwnSheet[] = [];
const NO_RULES: HeldRules = { core: NO_RULESET };

/** What a seat knows and can do, whatever carries its messages. */
export class SeatState {
  readonly projection = signal<Projection | undefined>(undefined);
  readonly rules = signal<HeldRules>({});
  /** Undefined until enough of it has come to draw a sheet. */
  readonly ruleset = computed(() => {
    const rules = this.rules.value;
    return rules.core ? rulesetFrom(rules) : undefined;
  });
  readonly busy = signal(false);
  /** The projection is new after every roll, and its people seldom are. */
  private readonly people = computed(() => this.projection.value?.seat?.people);
  readonly parts = computed(() => this.people.value?.filter(({ inGame }) => inGame) ?? []);
  readonly chosenPart = signal<string | undefined>(undefined);
  /** The one of its parts that is on screen, and makes its moves. */
  readonly part = computed(
    () => this.parts.value.find(({ id }) => id === this.chosenPart.value) ?? this.parts.value[0],
  );
  readonly sheets = computed(() => this.projection.value?.seat?.sheets ?? NO_SHEETS);
  private readonly trackers = computed(() => this.projection.value?.trackers);
  /** One for each of its sheets, in their order. */
  readonly rollers = computed((): Roller[] => {
    const ruleset = this.ruleset.value;
    if (!ruleset) return [];
    const sheets = this.sheets.value;
    const holders = sheets.map(({ id, name, sheet }) => ({ id, name, character: characterOf(ruleset, sheet) }));
    const trackers = this.trackers.value?.filter(holdsNumber);
    return holders.map((holder, at) => {
      const shared = holders.filter((_, place) => sheets[place]?.sharedBy?.includes(holder.id));
      return { ...holder, shared, trackers, fighting: sheets[at]?.fighting };
    });
  });
  readonly drafts = new DraftBook({
    // Another tab may have written too.
    store: (latest) => this.link.kept.write(mergeDrafts(this.link.kept.read(), latest())),
    sharing: (topic) => (isSharedIn(publicScreensOf(this.projection.peek()?.game?.id)?.game, topic) ? {} : undefined),
    share: (latest) => this.shareDraft(latest),
  });
  /** Always the same function, or each bulletin would redraw every reader of a draft. */
  readonly book = () => this.drafts;
  private readonly link: Link;
  /** The drafts of this device's that the last move used up. */
  private spent: PrivateDraft[] = [];

  constructor(link: Link) {
    this.link = link;
    this.drafts.receive(link.kept.read());
    for (const unsent of this.drafts.own.peek()) this.drafts.share(unsent);
  }

  show(projection: Projection, rules: HeldRules = {}): void {
    // While a changed ruleset is on its way the last one stays, so that nothing closes under the player's thumb.
    if (!projection.ruleset) this.rules.value = NO_RULES;
    else if (rules.core) this.rules.value = rules;
    this.projection.value = projection;
    this.drafts.shared.value = projection.game?.drafts ?? [];
    this.drafts.receive(this.link.kept.read());
  }

  /** With no person, it is the table that rolls. Undefined for another's sheet, and until the ruleset has come. */
  accessTo(person: string | undefined): SheetAccess | undefined {
    const ruleset = this.ruleset.value;
    const roller =
      person === undefined
        ? ruleset && { character: characterOf(ruleset, BLANK_SHEET) }
        : this.rollers.value.find(({ id }) => id === person);
    const rules = this.rules.value;
    const lacks = (part: RulesetPart) => rules !== NO_RULES && !rules[part];
    return roller && { roller, send: (command, input) => this.send(command, input), want: this.want, lacks };
  }

  /** Fetches a part of the ruleset, unless this device has it. */
  private readonly want = (part: RulesetPart) => this.link.want(part);

  /** Shows why if it is refused. */
  async send(command: string, input: object): Promise<Result<unknown>> {
    dismiss();
    this.drafts.now();
    const result = await this.link.send(command, () => input);
    if (!result.ok) complain(result.error.message);
    return result;
  }

  play = async (move: string, input: unknown, { spends = [] }: PlayOptions = {}): Promise<boolean> => {
    const projected = this.projection.peek()?.game;
    const game = publicScreensOf(projected?.id)?.game;
    if (!game || this.busy.peek()) return false;
    const basis = basisOf(game, { move, input }, { view: projected?.view });
    const narration = game.moves[move]?.prepares ? undefined : this.drafts.read(NARRATION, narrationSchema)?.text;
    const topics = [...spends, ...(narration ? [NARRATION] : [])];
    const used = this.drafts.own.peek().filter(({ topic, sharing }) => topics.includes(topic) && !sharing);
    const asOf = this.drafts.now();
    this.busy.value = true;
    const { ok } = await this.send('move', { as: this.part.peek()?.id, move, input, basis, narration, spends });
    this.busy.value = false;
    if (!ok) return false;
    // What was typed while the move was on its way is for the next one.
    this.drafts.keep(spent(topics, asOf));
    this.spent = used.filter((draft) => !isGone(draft));
    return true;
  };

  /** Cancels a move that waits for this player's own dice, and gives back what was typed for it. */
  async takeBack(held: string): Promise<void> {
    if (!(await this.send('cancelDice', { held })).ok) return;
    for (const { topic, value } of this.spent)
      if (!this.drafts.read(topic, v.unknown())) this.drafts.write(topic, value);
  }

  private async shareDraft(latest: () => PrivateDraft): Promise<void> {
    let sent: PrivateDraft | undefined;
    const result = await this.link.send('draft', () => {
      sent = latest();
      return { topic: sent.topic, value: sent.value };
    });
    // Refused so, the game or the seat has moved on. Kept here, it would hide whatever the others write from now on.
    if (sent && (result.ok || result.error.code === 'host-only')) this.drafts.keep(spent([sent.topic], sent.at));
    else if (!result.ok) complain(`The others cannot see what you last typed. ${result.error.message}`);
  }
}
