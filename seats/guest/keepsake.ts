import * as v from 'valibot';
import { PROTOCOL } from '../wire/messages';
import type { Device } from './device';
import type { SeenTable } from './view';

/** In milliseconds after a change. Writing holds the page up, so it waits until that change has been drawn. */
const DELAY = 1000;

const list = v.array(v.looseObject({}));

/**
 * Pages of one protocol follow each other's tables, so one of any other is passed over. The rest of this catches a
 * record that has been damaged, before anything that no error boundary covers reads it.
 */
const keptSchema = v.object({
  protocol: v.literal(PROTOCOL),
  at: v.number(),
  table: v.looseObject({
    me: v.string(),
    lobby: v.looseObject({ name: v.string() }),
    company: list,
    projection: v.looseObject({
      id: v.string(),
      cards: list,
      results: list,
      known: v.optional(v.array(v.string())),
      ruleset: v.optional(v.looseObject({ parts: v.record(v.string(), v.string()) })),
      game: v.optional(v.looseObject({ drafts: list })),
      seat: v.looseObject({
        people: list,
        sheets: list,
        cards: v.optional(list),
        known: v.optional(v.array(v.string())),
      }),
    }),
  }),
});

/** The table as this device last saw it, which a page opens on until the host answers. */
export class Keepsake {
  table?: SeenTable;
  /** When it was last known to be current. */
  at = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** `mayKeep` is false once another tab has erased the device. */
  constructor(
    private readonly device: Device,
    private readonly mayKeep: () => boolean,
  ) {
    const kept = device.readSeen(keptSchema);
    if (kept) Object.assign(this, { table: kept.table, at: kept.at });
  }

  follow(table: SeenTable, at: number): void {
    if (table === this.table && at === this.at) return;
    Object.assign(this, { table, at });
    this.timer ??= setTimeout(() => this.flush(), DELAY);
  }

  /** Writes what is waiting to be, as the page goes out of sight. */
  flush(): void {
    if (this.timer === undefined) return;
    this.stop();
    if (this.mayKeep()) this.device.keepSeen({ protocol: PROTOCOL, at: this.at, table: this.table });
  }

  drop(): void {
    this.stop();
    this.table = undefined;
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
