import type { Ruleset } from '../../engine/rulesets/format';
import { RULESET_PARTS, type RulesetPart } from '../../engine/rulesets/parts';
import type { Note } from '../wire/messages';
import { unpack } from '../wire/packing';
import type { Slice } from '../wire/slices';
import type { Device } from './device';

export type HeldRules = Partial<Record<RulesetPart, Partial<Ruleset>>>;

/** The parts of the campaign's ruleset that this device has, and the one that it must ask for next. */
export class Rulebook {
  /** Only those that are current. It is a new object whenever one comes or goes. */
  held: HeldRules = {};
  /** No sheet can be drawn without the core. The others wait until the page shows them. */
  readonly wanted = new Set<RulesetPart>(['core']);
  private stamps: Partial<Record<RulesetPart, string>> = {};
  private arriving: Partial<Record<RulesetPart, string[]>> = {};

  constructor(private readonly device: Device) {}

  get lacking(): Note['wants'] {
    const part = [...this.wanted].find((each) => this.stamps[each] && !this.held[each]);
    const stamp = part && this.stamps[part];
    return part && stamp ? { stamp, from: firstGap(this.arriving[part] ?? []) } : undefined;
  }

  /** Takes the stamps that the table lists now. */
  follow(stamps: Rulebook['stamps'] = {}): void {
    for (const part of RULESET_PARTS) {
      const stamp = stamps[part];
      if (stamp === this.stamps[part]) continue;
      this.arriving[part] = undefined;
      this.held = { ...this.held, [part]: stamp && this.device.readRules(part, stamp) };
    }
    this.stamps = stamps;
  }

  /** A relay brings every bulletin to every seat, so what another has asked for is kept too, and need not come again. */
  take({ stamp, place, total, text }: Slice): void {
    const part = RULESET_PARTS.find((each) => this.stamps[each] === stamp && !this.held[each]);
    if (!part) return;
    const texts = this.arriving[part] ?? [];
    texts[place] = text;
    this.arriving[part] = texts;
    if (firstGap(texts) < total) return;
    const rules: Partial<Ruleset> = JSON.parse(unpack(texts.join('')));
    this.arriving[part] = undefined;
    this.held = { ...this.held, [part]: rules };
    this.device.keepRules(part, stamp, rules);
  }
}

function firstGap(texts: readonly (string | undefined)[]): number {
  return [...texts, undefined].indexOf(undefined);
}
