import { type Patch, patchFrom } from '../../engine/patch';
import type { Changes } from '../wire/messages';

/** How many editions a seat can miss and still be sent only the changes. */
const MOST_STEPS = 100;

/** One value as it was last told, and the patches that led to it, one for each edition. */
export class History {
  private json?: string;
  private value: unknown;
  private steps: (Patch | null)[] = [];

  holds(json: string): boolean {
    return json === this.json;
  }

  record(json: string): void {
    const value: unknown = this.holds(json) ? this.value : JSON.parse(json);
    const step = this.holds(json) ? undefined : patchFrom(this.value, value);
    this.steps = this.json === undefined ? [] : [...this.steps, step ?? null].slice(-MOST_STEPS);
    this.json = json;
    this.value = value;
  }

  /** For a page that has `missed` so many editions. */
  changes(missed: number): Changes {
    const whole = { whole: this.value };
    if (missed > this.steps.length) return whole;
    const steps = { steps: this.steps.slice(this.steps.length - missed) };
    return missed > 1 && JSON.stringify(steps).length > (this.json?.length ?? 0) ? whole : steps;
  }
}
