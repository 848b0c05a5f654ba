import type { Outgoing } from '../wire/bus';
import { type Lack, type Note, since } from '../wire/messages';
import type { Label, Parcel } from '../wire/parcels';
import { type Slice, sealSlice, sliced, sumOf } from '../wire/slices';
import type { Caller } from './caller';
import type { Door } from './door';

/** How long a parcel waits for others who may have it to ask too. */
const GATHER = 250;
/** A device is sent a parcel so many times over at once. Then it waits, twice as long each time. */
const REPEATS = { free: 5, firstWait: 60_000 };
/** Loading a parcel is work too, so asking counts as this share of it, even when nothing more is sent. */
const LEAST_SHARE = 0.1;
/** A small parcel costs little, so it counts as if it had this many slices, and can come more often. */
const FEWEST_SLICES = 4;

/** A page that repeats itself may have written while a slice was on its way. It is not sent again for so long. */
const CROSSING = 2000;

/** One value on its way. */
interface Delivery extends Label {
  slices: Slice[];
  /** By device, the slices that it is still owed. */
  owed: Map<string, Set<Slice>>;
  since: number;
}

/** What one device has asked of one parcel. */
interface Account {
  stamp: string;
  /** By tab, its last attempt. */
  attempts: Map<string, number>;
  /** By place, when each slice last went. */
  sentAt: Map<number, number>;
  /** How many times over it has been promised the whole, and when last. */
  times: number;
  at: number;
}

/** Works out which slice of which parcel goes next, and to whom. */
export class Courier {
  /** By label and digest, so that only devices whose values are the very same share one. */
  private readonly deliveries = new Map<string, Delivery>();
  /** By the parcel's name. */
  private readonly accounts = new WeakMap<Caller, Map<string, Account>>();
  private written?: { delivery: Delivery; slice: Slice; to: string[] };

  constructor(
    private readonly door: Door,
    private readonly parcelsOf: (device: string) => Parcel[],
    private readonly onOwed: () => void,
  ) {}

  /** What a device may not have draws no answer, whether it exists or not. */
  async hear(device: string, caller: Caller, { tab, lacks = [] }: Note): Promise<void> {
    for (const lack of lacks) {
      const parcel = this.find(device, lack);
      const account = parcel && this.accountOf(caller, lack);
      if (!account || account.attempts.get(tab) === lack.attempt) continue;
      const isRepeat = account.attempts.has(tab);
      for (const old of account.attempts.keys()) if (!caller.tabs.has(old)) account.attempts.delete(old);
      account.attempts.set(tab, lack.attempt);
      const excess = account.times - REPEATS.free;
      if (excess >= 0 && since(account.at) < REPEATS.firstWait * 2 ** excess) continue;
      account.at = Date.now();
      account.times += LEAST_SHARE;
      const json = await (async () => parcel.load())().catch(() => undefined);
      const crossing = [...account.sentAt].flatMap(([place, at]) => (isRepeat && since(at) < CROSSING ? [place] : []));
      const has = [...lack.has, ...crossing];
      account.times += Math.max(0, this.promise(device, { ...lack, has }, json) - LEAST_SHARE);
      this.onOwed();
    }
  }

  /** The milliseconds until a slice can be written. Undefined if none is owed. */
  get wait(): number | undefined {
    const [next] = this.inOrder();
    return next && this.waitOf(next);
  }

  /** The next slice, which stays owed until `settle` says that it has gone. */
  write(): Outgoing | undefined {
    this.written = undefined;
    const [delivery] = this.inOrder();
    const owedTo = (slice: Slice) => [...(delivery?.owed ?? [])].flatMap(([to, owed]) => (owed.has(slice) ? [to] : []));
    const [slice] = [...(delivery?.slices ?? [])].sort((one, other) => owedTo(other).length - owedTo(one).length);
    if (!delivery || !slice) return undefined;
    const to = owedTo(slice);
    this.written = { delivery, slice, to };
    const callers = to.map((device) => this.door.callerOf(device));
    const pairs = callers.map(({ pair }) => pair);
    return { text: sealSlice(slice, pairs), to, readers: callers.map(({ hears = [] }) => hears) };
  }

  settle(hasGone: boolean): void {
    const { written } = this;
    this.written = undefined;
    if (!written || !hasGone) return;
    const { delivery, slice, to } = written;
    for (const device of to) {
      delivery.owed.get(device)?.delete(slice);
      this.accounts.get(this.door.callerOf(device))?.get(slice.name)?.sentAt.set(slice.place, Date.now());
    }
  }

  private find(device: string, { name, stamp }: Label): Parcel | undefined {
    if (!this.door.placeOf(device) || !this.door.callers.get(device)?.here) return undefined;
    return this.parcelsOf(device).find((parcel) => parcel.name === name && parcel.stamp === stamp);
  }

  private accountOf(caller: Caller, { name, stamp }: Label): Account {
    const accounts = this.accounts.get(caller) ?? new Map<string, Account>();
    const last = accounts.get(name);
    const account = last?.stamp === stamp ? last : { stamp, attempts: new Map(), sentAt: new Map(), times: 0, at: 0 };
    this.accounts.set(caller, accounts.set(name, account));
    return account;
  }

  /** Returns the share of the parcel that the device was not owed already. */
  private promise(device: string, { name, stamp, has }: Lack, json: string | undefined): number {
    const sum = sumOf(json);
    const key = `${sum} ${stamp} ${name}`;
    const delivery: Delivery = this.deliveries.get(key) ?? {
      name,
      stamp,
      slices: sliced({ name, stamp }, json, sum),
      owed: new Map(),
      since: Date.now(),
    };
    const before = delivery.owed.get(device) ?? new Set();
    const lacked = delivery.slices.filter(({ place, total }) => total === 0 || !has.includes(place));
    const owed = new Set([...before, ...lacked]);
    delivery.owed.set(device, owed);
    this.deliveries.set(key, delivery);
    return (owed.size - before.size) / Math.max(FEWEST_SLICES, delivery.slices.length);
  }

  private waitOf(delivery: Delivery): number {
    const left = GATHER - since(delivery.since);
    const mayYetAsk = (device: string) => !delivery.owed.has(device) && this.find(device, delivery);
    return left > 0 && [...this.door.callers.keys()].some(mayYetAsk) ? left : 0;
  }

  /** What most are waiting for goes first, and then what is nearest its end. What may no longer be had is dropped. */
  private inOrder(): Delivery[] {
    for (const [key, delivery] of this.deliveries) {
      for (const [device, owed] of delivery.owed)
        if (owed.size === 0 || !this.find(device, delivery)) delivery.owed.delete(device);
      if (delivery.owed.size === 0) this.deliveries.delete(key);
    }
    const left = ({ owed }: Delivery) => Math.max(...[...owed.values()].map(({ size }) => size));
    return [...this.deliveries.values()].sort(
      (a, b) => this.waitOf(a) - this.waitOf(b) || b.owed.size - a.owed.size || left(a) - left(b),
    );
  }
}
