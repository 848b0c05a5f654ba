import * as v from 'valibot';
import { NARRATION, privateDraftSchema } from '../../engine/model/draft';
import type { Result } from '../../engine/result';
import type { Ruleset } from '../../engine/rulesets/format';
import type { RulesetPart } from '../../engine/rulesets/parts';
import { newKey } from '../wire/keys';
import { orderSchema } from '../wire/messages';

/** A device's record has no format, so what an earlier page kept is lifted by its shape: a narration was bare text. */
const keptDraftSchema = v.pipe(
  privateDraftSchema,
  v.transform((draft) =>
    draft.topic === NARRATION && typeof draft.value === 'string' ? { ...draft, value: { text: draft.value } } : draft,
  ),
);

const deviceSchema = v.object({
  key: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
  /** The number of the last command that this device sent, from any of its tabs. */
  number: v.number(),
  name: v.optional(v.string()),
  /** The relay by which the host was last heard, which a new page tries first. */
  relay: v.optional(v.string()),
  wish: v.optional(v.object({ id: v.string(), name: v.string(), part: v.optional(v.string()) })),
  /** What has been typed and stays on this device, by campaign. */
  drafts: v.record(v.string(), v.array(keptDraftSchema)),
});
type Remembered = v.InferOutput<typeof deviceSchema>;

/** A control as a user knows it: by its name, the names around it, and its place among any that are alike. */
const controlSchema = v.object({ name: v.string(), within: v.string(), place: v.number() });
export type Control = v.InferOutput<typeof controlSchema>;

/** An order, with all that a page needs in order to show it and to finish it, even after a reload. */
const pressSchema = v.object({
  order: orderSchema,
  madeAt: v.number(),
  /** When it stops being wanted. */
  until: v.number(),
  /** What was pressed. */
  controls: v.optional(v.array(controlSchema)),
  /** The drafts that it uses up, as they were at that moment. */
  spends: v.optional(v.object({ topics: v.array(v.string()), asOf: v.number() })),
  result: v.optional(v.custom<Result<unknown>>(Boolean)),
});
export type Press = v.InferOutput<typeof pressSchema>;
export type About = Pick<Press, 'controls' | 'spends'>;

export type Shelf = () => Pick<Storage, 'getItem' | 'setItem'>;

/** What a browser remembers of one table. Where it may store nothing, the seat lasts as long as the page. */
export class Device {
  isKept = true;
  private last: Remembered = { key: newKey(), number: 0, drafts: {} };
  private readonly name: string;

  constructor(
    private readonly shelf: Shelf,
    host: string,
  ) {
    this.name = `sidetable-seat:${host}`;
    this.write({});
  }

  /** Reads storage afresh each time, since another tab may have written to it. */
  read(): Remembered {
    try {
      if (this.isKept) this.last = v.parse(deviceSchema, JSON.parse(this.shelf().getItem(this.name) ?? ''));
    } catch {}
    return this.last;
  }

  write(change: Partial<Remembered>): void {
    this.last = { ...this.read(), ...change };
    try {
      this.shelf().setItem(this.name, JSON.stringify(this.last));
    } catch {
      this.isKept = false;
    }
  }

  /** Each part of the ruleset has a key of its own, since the rest is read and written at every tap. */
  readRules(part: RulesetPart, stamp: string): Partial<Ruleset> | undefined {
    try {
      const kept = JSON.parse(this.shelf().getItem(`${this.name}:${part}`) ?? '');
      return kept.stamp === stamp ? kept.rules : undefined;
    } catch {
      return undefined;
    }
  }

  /** With no room for it, the next page asks again. */
  keepRules(part: RulesetPart, stamp: string, rules: Partial<Ruleset>): void {
    this.keep(part, { stamp, rules });
  }

  /** They have a key of their own, so that typing in one tab cannot write over what another has just noted. */
  readPresses(): Press[] {
    try {
      return v.parse(v.array(pressSchema), JSON.parse(this.shelf().getItem(`${this.name}:presses`) ?? '[]'));
    } catch {
      return [];
    }
  }

  /** With no room for them, they last as long as the page. */
  keepPresses(presses: Press[]): void {
    this.keep('presses', presses);
  }

  forget(): void {
    this.keepPresses([]);
    this.write({ key: newKey(), wish: undefined, drafts: {} });
  }

  /** The clock keeps numbers rising even if a crash has lost the last few. */
  nextNumber(): number {
    const number = Math.max(this.read().number + 1, Date.now());
    this.write({ number });
    return number;
  }

  private keep(key: string, value: unknown): void {
    try {
      this.shelf().setItem(`${this.name}:${key}`, JSON.stringify(value));
    } catch {}
  }
}
