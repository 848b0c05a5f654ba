import type { Projection } from '../../engine/views/projection';
import { type Lack, MOST_LACKED, since } from '../wire/messages';
import { type Listed, listParcels, listVolumes } from '../wire/parcels';
import { joined, type Slice } from '../wire/slices';
import type { Cupboard, Kept } from './cupboard';

const SECOND = 1000;
/** With no slice for so long, the page asks again. The last is repeated, and is also for what the host has lost. */
const WAITS = [3, 6, 12, 30, 60, 120, 300].map((seconds) => seconds * SECOND);
const LONGEST_WAIT = Math.max(...WAITS);
const SLOWED_WAIT = 120 * SECOND;
/** A browser's store may never answer. */
const LOOK = 2 * SECOND;

/** A parcel as a screen has it. */
export interface ParcelView {
  /** The last that came, which stays while a newer one is on its way. */
  value?: unknown;
  /** Its stamp is the one that the table lists. */
  isCurrent: boolean;
  /** From 0 to 1, while it is lacking. */
  progress?: number;
  /** The host has lost it. */
  isMissing?: boolean;
}

interface Place {
  /** How many screens show it. */
  wants: number;
  isLookedUp: boolean;
  held?: Kept;
  isKept?: boolean;
  /** What is known of the value with this stamp, while it is lacking. */
  coming?: { stamp: string; attempt: number; sum?: string; total: number; texts: Map<number, string>; lostAt?: number };
}

/** The parcels that a page has, and those that it must ask for. seats/wire/parcels.ts says how to use them. */
export class Parcels {
  /** By name, those that are wanted, once the device has been searched for them. It is a new object whenever one of them changes. */
  view: Record<string, ParcelView> = {};
  private readonly places = new Map<string, Place>();
  private projection?: Projection;
  private listed = new Map<string, Listed>();
  /** The names that were listed when the cupboard was last cleared out. */
  private swept?: string;
  private attempts = 0;
  private repeats = 0;
  private stirredAt = 0;
  private isErased = false;

  constructor(
    private readonly cupboard: Cupboard,
    private readonly onChange: () => void,
  ) {}

  /** The latest to be wanted comes first. */
  get lacks(): Lack[] | undefined {
    const lacks = [...this.places].flatMap(([name, { coming }]) => {
      if (!coming || (coming.lostAt !== undefined && since(coming.lostAt) < LONGEST_WAIT)) return [];
      return [{ name, stamp: coming.stamp, has: [...coming.texts.keys()], attempt: coming.attempt }];
    });
    return lacks.length > 0 ? lacks.reverse().slice(0, MOST_LACKED) : undefined;
  }

  /** Finds a parcel on the device or fetches it, now and whenever it changes, until what this returns is called. */
  want(name: string): () => void {
    const place = this.placeOf(name);
    place.wants += 1;
    this.changed();
    return () => {
      place.wants -= 1;
      this.changed();
    };
  }

  /** Takes what the seat is shown now. */
  follow(projection: Projection): void {
    if (projection === this.projection) return;
    this.projection = projection;
    this.review();
  }

  take({ name, stamp, sum, place: at, total, text }: Slice): void {
    const place = this.places.get(name);
    const coming = place?.coming;
    if (!place || coming?.stamp !== stamp || !this.projection) return;
    this.repeats = 0;
    this.stirredAt = Date.now();
    // A host that has started afresh may have made the same picture into other bytes.
    if (coming.sum !== sum) coming.texts.clear();
    Object.assign(coming, { sum, total, lostAt: total === 0 ? Date.now() : undefined });
    if (total > 0) coming.texts.set(at, text);
    if (total > 0 && coming.texts.size === total) {
      const texts = [...coming.texts].sort(([one], [other]) => one - other).map(([, each]) => each);
      const value = joined(texts, sum);
      coming.texts.clear();
      if (value !== undefined) this.hold(name, place, { campaign: this.projection.id, stamp, value });
    }
    this.changed();
  }

  /** Says whether to write to the host now, because something new is lacking or nothing has come for a while. */
  shouldAsk(isSlowed: boolean): boolean {
    const { lacks } = this;
    if (!lacks) return false;
    const wait = Math.max(WAITS[this.repeats] ?? LONGEST_WAIT, isSlowed ? SLOWED_WAIT : 0);
    const comings = lacks.flatMap(({ name }) => this.places.get(name)?.coming ?? []);
    const isStalled = since(this.stirredAt) >= wait;
    const untold = comings.filter(({ attempt }) => attempt === 0);
    if (untold.length === 0 && !isStalled) return false;
    this.repeats = untold.length > 0 ? 0 : this.repeats + 1;
    for (const coming of isStalled ? comings : untold) coming.attempt = ++this.attempts;
    this.stirredAt = Date.now();
    return true;
  }

  /** From the device too, and for good. */
  erase(): Promise<void> {
    this.isErased = true;
    this.places.clear();
    this.view = {};
    return this.cupboard.eraseAllBut(() => false);
  }

  private placeOf(name: string): Place {
    const known = this.places.get(name);
    if (known) return known;
    const place: Place = { wants: 0, isLookedUp: false };
    if (this.isErased) return place;
    this.places.set(name, place);
    const found = (kept?: Kept) => {
      clearTimeout(timer);
      if (kept && !place.held) Object.assign(place, { held: kept, isKept: true });
      place.isLookedUp = true;
      this.changed();
    };
    const timer = setTimeout(found, LOOK);
    void this.cupboard.read(name).then(found);
    return place;
  }

  private hold(name: string, place: Place, kept: Kept): void {
    Object.assign(place, { held: kept, isKept: false });
    void this.cupboard.keep(name, kept).then((isKept) => Object.assign(place, { isKept }));
  }

  private changed(): void {
    this.review();
    this.onChange();
  }

  private review(): void {
    if (this.isErased) return;
    const { projection, places } = this;
    for (const place of places.values())
      if (projection && place.held?.campaign !== projection.id) place.held = undefined;
    const listed = projection ? listParcels(projection, (name) => places.get(name)?.held?.value) : [];
    this.listed = new Map(listed.map((each) => [each.name, each]));
    const eager = listed.filter((each) => each.eager).map(({ name }) => this.placeOf(name));

    const view: Parcels['view'] = {};
    for (const [name, place] of places) {
      const stamp = this.listed.get(name)?.stamp;
      const isWanted = place.wants > 0 || eager.includes(place);
      if (projection && stamp === undefined) place.held = undefined;
      // Hundreds of pictures would fill a phone's memory, so only what could not be kept stays there unseen.
      if (!isWanted && (place.isKept || !place.held)) places.delete(name);
      const isCurrent = stamp !== undefined && place.held?.stamp === stamp;
      if (!isWanted || !place.isLookedUp || isCurrent || stamp === undefined) place.coming = undefined;
      else if (place.coming?.stamp !== stamp) place.coming = { stamp, attempt: 0, total: 0, texts: new Map() };
      if (isWanted && place.isLookedUp) view[name] = viewOf(place, isCurrent, this.view[name]);
    }
    const names = Object.keys({ ...view, ...this.view });
    if (names.some((name) => view[name] !== this.view[name])) this.view = view;
    // Until its volumes have all come, a page cannot tell which pictures it is still to keep.
    if (projection && listVolumes(projection).every(({ name }) => view[name]?.isCurrent)) this.sweep();
  }

  private sweep(): void {
    const names = [...this.listed.keys()].join();
    if (names !== this.swept) void this.cupboard.eraseAllBut((name) => this.listed.has(name));
    this.swept = names;
  }
}

function viewOf({ held, coming }: Place, isCurrent: boolean, last: ParcelView | undefined): ParcelView {
  const progress = coming && coming.texts.size / (coming.total || 1);
  const view = { value: held?.value, isCurrent, progress, isMissing: coming?.lostAt !== undefined };
  return last && Object.entries(view).every(([key, value]) => last[key as keyof ParcelView] === value) ? last : view;
}
