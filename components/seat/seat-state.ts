import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { basisOf } from '../../engine/games/basis';
import type { PrivateDraft } from '../../engine/model/draft';
import { isGone, isSharedIn, mergeDrafts, NARRATION, narrationSchema, spent } from '../../engine/model/draft';
import { holdsNumber } from '../../engine/model/tracker';
import { areAllHidden, hostsTitle } from '../../engine/model/whisper';
import { type Result, refuse } from '../../engine/result';
import { NO_RULESET } from '../../engine/rulesets/lookup';
import type { RulesetPart } from '../../engine/rulesets/parts';
import { rulesetFrom } from '../../engine/rulesets/parts';
import type { Roller } from '../../engine/sheets/changes';
import { BLANK_SHEET, characterOf } from '../../engine/sheets/character';
import type { OwnSheet } from '../../engine/views/projected-sheets';
import type { Projection } from '../../engine/views/projection';
import { listedFew, shortened } from '../../engine/words';
import type { About, Control, Press } from '../../seats/guest/device';
import type { HeldRules } from '../../seats/guest/rulebook';
import { JOURNAL } from '../../seats/wire/messages';
import { DraftBook } from '../game-kit/draft-book';
import type { PlayOptions } from '../game-kit/screens';
import { publicScreensOf } from '../games/public';
import { complain, dismissProblem } from '../kit/Notices';
import { paused } from '../kit/Paused';
import type { SheetAccess } from '../sheet/access';
import { keepLateWords } from './late-words';
import { Sharing } from './sharing';
import { giveBack } from './unsent-lines';

export interface Link {
  /** Its answer comes to `answered` first, as does that of a press from before a reload. */
  send(command: string, input: object, about: About): Promise<Result<unknown>>;
  waiting: ReadonlySignal<readonly Press[]>;
  /** The control that is being pressed, if any. */
  pressed(): Control[] | undefined;
  want(part: RulesetPart): void;
  /** The drafts that stay on this device. */
  kept: { read(): PrivateDraft[]; write(drafts: PrivateDraft[]): void };
}

/** The draft that says that this player's rolls are for the host alone. */
export const IN_SECRET = 'seat-in-secret';

const NO_SHEETS: OwnSheet[] = [];
const NO_RULES: HeldRules = { core: NO_RULESET };

const READ_ONLY = refuse('read-only', 'That was not sent, because the host is not here.');

const lineOf = ({ order }: Press) => (order.command === 'line' ? String(order.input.text) : undefined);

/** What the player knows a press as. A draft has no name. */
export const nameOfPress = (press: Press) => lineOf(press) ?? press.controls?.[0]?.name;

/** What a seat knows and can do, whatever carries its messages. */
export class SeatState {
  readonly projection = signal<Projection | undefined>(undefined);
  /** The host is not there, and it shows what it last saw. */
  readonly isReadOnly = signal(false);
  readonly rules = signal<HeldRules>({});
  /** Undefined until enough of it has come to draw a sheet. */
  readonly ruleset = computed(() => {
    const rules = this.rules.value;
    return rules.core ? rulesetFrom(rules) : undefined;
  });
  /** The typed lines that have yet to be answered. */
  readonly waitingLines = computed(() => this.link.waiting.value.flatMap((press) => lineOf(press) ?? []));
  /** The projection is new after every roll, and its people seldom are. */
  private readonly people = computed(() => this.projection.value?.seat?.people);
  readonly parts = computed(() => this.people.value?.filter(({ inGame }) => inGame) ?? []);
  readonly chosenPart = signal<string | undefined>(undefined);
  /** The one of its parts that is on screen, and makes its moves. */
  readonly part = computed(
    () => this.parts.value.find(({ id }) => id === this.chosenPart.value) ?? this.parts.value[0],
  );
  readonly sheets = computed(() => this.projection.value?.seat?.sheets ?? NO_SHEETS);
  readonly host = computed(() => hostsTitle(publicScreensOf(this.projection.value?.game?.id)?.game));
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
    share: (latest) => {
      latest();
      this.sharing.changed(this.link.pressed() ? 'choice' : 'typing');
    },
  });
  readonly sharing: Sharing = new Sharing({
    unsent: () =>
      this.drafts.own.peek().filter((draft) => draft.sharing && !this.isOnItsWay(draft) && !this.isReadOnly.peek()),
    isBusy: () => this.link.waiting.peek().length > 0,
    send: ({ topic, value, at }) =>
      this.link.send('draft', { topic, value }, { spends: { topics: [topic], asOf: at } }),
  });
  /** Always the same function, or each bulletin would redraw every reader of a draft. */
  readonly book = () => this.drafts;
  private readonly link: Link;
  /** The drafts of this device's that the last move used up. */
  private spent: PrivateDraft[] = [];
  /** The names of the presses that have expired since the last was made. */
  private expired: string[] = [];
  /** The moments of the drafts whose words have been given back. */
  private readonly givenBack = new Set<number>();

  constructor(link: Link) {
    this.link = link;
    this.drafts.receive(link.kept.read());
  }

  show(projection: Projection, rules: HeldRules = {}, isReadOnly = false): void {
    const comesAlive = !isReadOnly && (this.isReadOnly.peek() || !this.projection.peek());
    this.isReadOnly.value = isReadOnly;
    if (comesAlive && this.drafts.own.peek().some(({ sharing }) => sharing)) this.sharing.changed('choice');
    // While a changed ruleset is on its way the last one stays, so that nothing closes under the player's thumb.
    if (!projection.ruleset) this.rules.value = NO_RULES;
    else if (rules.core) this.rules.value = rules;
    const [before, step] = [this.projection.peek()?.game, projection.game?.situation];
    if (step?.headline !== before?.situation?.headline) this.sharing.withdrawComplaint();
    this.projection.value = projection;
    paused.value = projection.paused === true && !isReadOnly;
    this.drafts.shared.value = projection.game?.drafts ?? [];
    this.drafts.receive(this.link.kept.read());
    if (step && before && !before.situation) this.cameTooLate(this.drafts.own.peek());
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
    const rollsInSecret = this.rollsInSecret(person);
    return (
      roller && { roller, send: (command, input) => this.send(command, input), want: this.want, lacks, rollsInSecret }
    );
  }

  private get isMasked(): boolean {
    return this.drafts.read(IN_SECRET, v.boolean()) === true;
  }

  /** Whether this person's rolls are for the host alone. Without a person, it asks of plain dice. */
  readonly rollsInSecret = (person?: string): boolean => {
    const meant = this.people.value?.filter(({ id }) => id === (person ?? id)) ?? [];
    return this.isMasked || areAllHidden(meant.map(({ row }) => row));
  };

  /** No control waits for it, which would show whoever sees this screen that it was the one that asked. */
  askForPause(): void {
    void this.link.send('askForPause', {}, {});
  }

  /** Fetches a part of the ruleset, unless this device has it. */
  private readonly want = (part: RulesetPart) => this.link.want(part);

  /** Shows why if it is refused. */
  send(command: string, input: object, spends = this.drafts.spending): Promise<Result<unknown>> {
    if (this.isReadOnly.peek()) return Promise.resolve(READ_ONLY);
    if (command !== JOURNAL) {
      dismissProblem();
      this.expired = [];
    }
    const mask = this.isMasked && ['line', 'rollCheck'].includes(command) && { audience: 'gm' };
    return this.link.send(command, { ...input, ...mask }, { controls: this.link.pressed(), spends });
  }

  play = async (move: string, input: unknown, { spends = [] }: PlayOptions = {}): Promise<boolean> => {
    const projected = this.projection.peek()?.game;
    const game = publicScreensOf(projected?.id)?.game;
    if (!game) return false;
    const basis = basisOf(game, { move, input }, { view: projected?.view });
    const isTold = this.drafts.own.peek().some((draft) => draft.topic === NARRATION && this.isOnItsWay(draft));
    const tells = !isTold && !game.moves[move]?.prepares;
    const narration = tells ? this.drafts.read(NARRATION, narrationSchema)?.text : undefined;
    const used = { topics: [...spends, ...(narration ? [NARRATION] : [])], asOf: this.drafts.now() };
    this.sharing.now();
    return (await this.send('move', { as: this.part.peek()?.id, move, input, basis, narration, spends }, used)).ok;
  };

  /** Cancels a move that waits for this player's own dice, and gives back what was typed for it. */
  async takeBack(held: string): Promise<void> {
    if (!(await this.send('cancelDice', { held })).ok) return;
    for (const { topic, value } of this.spent)
      if (!this.drafts.read(topic, v.unknown())) this.drafts.write(topic, value);
  }

  /** Finishes a press from what was kept with it, since the page that made it may have gone. */
  answered(press: Press, result: Result<unknown>, isFirst: boolean): void {
    const { command, campaign } = press.order;
    const { topics, asOf } = (campaign === this.projection.peek()?.id && press.spends) || { topics: [], asOf: 0 };
    // A draft that is refused so is of a step or a part that has gone. Kept, it would hide what the others write.
    const isSpent = result.ok || (command === 'draft' && result.error.code === 'host-only');
    this.drafts.receive(this.link.kept.read());
    if (isSpent) {
      const used = this.drafts.own.peek().filter((draft) => topics.includes(draft.topic) && draft.at <= asOf);
      if (command === 'move') this.spent = used.filter((draft) => !draft.sharing && !isGone(draft));
      if (!result.ok) this.cameTooLate(used);
      if (topics.length > 0) this.drafts.keep(spent(topics, asOf));
    } else if (command === 'draft') for (const topic of topics) this.sharing.refuse(topic, asOf, result);
    else {
      const line = lineOf(press);
      const name = nameOfPress(press);
      if (result.error.code === 'expired' && name) this.sayExpired(name);
      else complain(result.error.message);
      if (line && isFirst) giveBack(this.drafts, line);
    }
    this.sharing.afterAnswer(isSpent ? topics : []);
  }

  /** A shared draft waits for a pause and then for a relay, and meanwhile the game can start or move on. */
  private cameTooLate(drafts: readonly PrivateDraft[]): void {
    const projection = this.projection.peek();
    for (const draft of drafts) {
      if (projection && draft.sharing && !this.givenBack.has(draft.at)) keepLateWords(this.drafts, draft, projection);
      this.givenBack.add(draft.at);
    }
  }

  /** Several can expire together, long after they were pressed, and beside others that were done. */
  private sayExpired(name: string): void {
    this.expired.push(`“${shortened(name, 40)}”`);
    const was = this.expired.length > 1 ? 'were' : 'was';
    complain(`${listedFew(this.expired)} did not reach the host in time, and ${was} not done.`);
  }

  private isOnItsWay({ topic, at }: PrivateDraft): boolean {
    return this.link.waiting.peek().some(({ spends }) => spends?.topics.includes(topic) && at <= spends.asOf);
  }
}
