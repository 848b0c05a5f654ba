import type { RelayState } from '../../engine/model/relays';
import { isSlowed } from '../../engine/model/relays';
import { NEWCOMER, OLD_SEAT, type TableStatus } from '../../engine/protocol/seats';
import type { Group } from '../../engine/save/seating';
import { groupOf, playedAt, seatingSlot } from '../../engine/save/seating';
import { Reader } from '../../engine/save/transaction';
import { present } from '../../engine/values';
import type { PublicResults } from '../../engine/views/public-results';
import { Bus, type Packet, type Writer } from '../wire/bus';
import { writeInvitation } from '../wire/invitation';
import { publicKeyOf } from '../wire/keys';
import { BEAT, since } from '../wire/messages';
import { allowance } from './allowance';
import { Bulletins } from './bulletins';
import { Courier } from './courier';
import { Door } from './door';
import { actorOf, takeOrder } from './orders';
import { pictureLoader } from './pictures';
import { Recapper } from './recapper';
import { readSnapshot, type TableSnapshot } from './snapshot';
import type { HostWorld } from './world';

/** The least time between two bulletins. All that happens within it goes as one. */
const GAP = 100;
/** After a seat has had to repeat itself, others may have lost something too, so the beat is quicker for a while. */
const SHAKY = { beat: 10_000, lasts: 30_000 };
/** A relay may allow less than one event a minute, and the usual beat would then leave none for play. */
const SLOWED_BEAT = 3 * BEAT;
/**
 * A slice is among the largest events that a relay takes. A few pictures go briskly, and a long run of them at a walk.
 * The gaps are in milliseconds.
 */
const SLICES = { burst: 20, perSecond: 0.5, gap: 200, slowedGap: 30_000 };

/** The host's connection to its seats for one run: from connecting until the table closes, or the worker stops. */
export class OpenTable {
  readonly door: Door;
  private readonly bus: Bus;
  private readonly bulletins: Bulletins;
  private readonly courier: Courier;
  private readonly recapper: Recapper;
  private readonly maySendSlice = allowance(SLICES.burst, SLICES.perSecond);
  private nextSlice?: ReturnType<typeof setTimeout>;
  private slicedAt = 0;
  /** The last slice was not taken, and every relay has given trouble. */
  private isWary = false;
  private readonly publicKey: string;
  private beat?: ReturnType<typeof setTimeout>;
  private snapshot?: TableSnapshot;
  private isBeatDue = true;
  private wasConnected = false;
  private hasHeard = false;
  private repeatHeardAt = 0;
  private due?: ReturnType<typeof setTimeout>;
  private nextLook?: ReturnType<typeof setTimeout>;
  private sentAt = 0;
  private closed = false;

  constructor(
    private readonly world: HostWorld,
    group: Group,
    private readonly results: PublicResults,
    recalled: RelayState[] | undefined,
    private readonly onOver: () => unknown,
  ) {
    this.door = new Door(group);
    this.bulletins = new Bulletins(this.door, world.version);
    const loadPicture = pictureLoader(world.pictureForSeat);
    const parcelsOf = (device: string) => this.snapshot?.parcelsOf(device, loadPicture) ?? [];
    this.courier = new Courier(this.door, parcelsOf, () => this.deliver());
    this.recapper = new Recapper(world, group.campaign, () => this.announce());
    this.publicKey = publicKeyOf(group.key);
    const onPacket = (packet: Packet) => void this.receive(packet);
    this.bus = new Bus({ ...group, connect: world.connect, recalled, onPacket, onState: () => this.relaysChanged() });
  }

  get invitation(): string {
    const { secrets, relays } = this.door.group;
    return writeInvitation({ host: this.publicKey, secret: present(secrets[0]), relays });
  }

  /** Schedules a bulletin, which is sent if any device turns out to be owed something. */
  announce(delay = 0): void {
    const wait = Math.max(delay, Math.min(GAP, this.sentAt + GAP - Date.now()));
    // A seat's order does not wait out the delay that its own write has just asked for.
    if (this.due && delay > 0) return;
    clearTimeout(this.due);
    this.due = setTimeout(() => this.publish(), wait);
  }

  /** `next` is the group whose table opens in its place. */
  close(next?: Group): void {
    this.closed = true;
    this.recapper.close();
    for (const timer of [this.beat, this.due, this.nextLook, this.nextSlice]) clearTimeout(timer);
    const { key, campaign, relays } = this.door.group;
    // Seats that will hear it go on over a relay that they have must not be told that it has closed.
    const goesOn =
      next?.key === key && next.campaign === campaign && next.relays.some((relay) => relays.includes(relay));
    if (!goesOn) this.bus.send((mayHaveLost) => this.bulletins.write(mayHaveLost, [], { closed: true }));
    this.bus.close();
  }

  /** Reads the campaign afresh. Call it only from a job in the worker's queue, so that no write is half seen. */
  async look(): Promise<TableSnapshot | undefined> {
    const reader = new Reader(this.world.store);
    this.snapshot = await readSnapshot(reader, this.door.group.campaign, this.results, this.recapper.recapFor);
    await this.readSeats(reader);
    this.show();
    return this.snapshot;
  }

  /** A command of the host's can change whom a seat plays, so what the door was handed may be out of date. */
  private async readSeats(reader: Reader): Promise<void> {
    const seating = await reader.attempt(seatingSlot);
    const { group } = this.door;
    group.seats = (seating.ok && groupOf(seating.value, group.campaign)?.seats) || group.seats;
  }

  private publish(): Promise<void> {
    return this.world.inTurn(async () => {
      clearTimeout(this.due);
      this.due = undefined;
      if (this.closed) return;
      const snapshot = await this.look();
      if (!snapshot) return void this.onOver();
      clearTimeout(this.nextLook);
      if (snapshot.changesIn) this.nextLook = setTimeout(() => this.announce(), snapshot.changesIn);
      if (this.closed || !(this.bulletins.gather(snapshot) || this.isBeatDue)) return this.deliver();
      const { bus, bulletins } = this;
      this.isBeatDue = false;
      this.sentAt = Date.now();
      this.send((mayHaveLost) =>
        bulletins.write(mayHaveLost, bus.sound, { slowed: isSlowed(bus.states) || undefined }),
      );
      const isShaky = since(this.repeatHeardAt) < SHAKY.lasts;
      const usual = isShaky ? SHAKY.beat : BEAT;
      clearTimeout(this.beat);
      this.beat = setTimeout(() => this.beatNow(), isSlowed(bus.states) ? SLOWED_BEAT : usual);
    });
  }

  private send(writer: Writer): void {
    this.courier.settle(this.bus.isCarried);
    this.bus.send(writer);
  }

  /** Sends one slice of a parcel, and only when nothing else is waiting, so that a roll never waits behind more. */
  private deliver(): void {
    const { bus, courier } = this;
    clearTimeout(this.nextSlice);
    if (this.closed || this.due || !bus.isIdle) return;
    courier.settle(bus.isCarried);
    const gathering = courier.wait;
    if (gathering === undefined) return;
    const gap = this.isWary || isSlowed(bus.states) ? SLICES.slowedGap : SLICES.gap;
    const wait = Math.max(gathering, gap - since(this.slicedAt));
    if (wait > 0 || !this.maySendSlice()) this.nextSlice = setTimeout(() => this.deliver(), wait > 0 ? wait : gap);
    else this.sendSlice();
  }

  private sendSlice(): void {
    let isWritten = false;
    this.send(() => {
      this.slicedAt = Date.now();
      this.isWary = isWritten && this.bus.sound.length === 0;
      // A relay rests longer at each refusal in a row, and a roll would wait that out. So a beat goes between two tries.
      if (isWritten) return void this.beatNow();
      isWritten = true;
      return this.courier.write();
    });
  }

  /** It goes out to an empty table too, since it wakes the pages that wait, and shows that a socket has died. */
  private beatNow(): void {
    this.isBeatDue = true;
    this.announce();
  }

  private relaysChanged(): void {
    const { bus, wasConnected } = this;
    this.wasConnected = bus.listening.length > 0;
    // Whoever wrote while no relay was connected writes again on hearing from us.
    if (this.wasConnected && !wasConnected && !bus.isBehind) this.beatNow();
    else this.deliver();
    this.show();
  }

  private async receive(packet: Packet): Promise<void> {
    const { door } = this;
    const opened = door.open(packet);
    if (!opened) return;
    const { caller, note, current } = opened;
    const isSeated = door.placeOf(packet.from) !== undefined;
    const answer = () => {
      this.bulletins.hear(packet.from, note, packet.via, current);
      this.announce();
    };
    if (!current) return answer();

    // A relay that has brought a note is known to work. One that has brought a repeat may be the only one that does.
    if (note.isRepeat || !this.hasHeard) this.bus.prefer(packet.via);
    if (note.isRepeat) this.repeatHeardAt = Date.now();
    if (isSeated) this.bus.shun(note.shuns ?? []);
    this.hasHeard = true;
    const tab = caller.hear(note);
    if (note.wish?.id !== caller.wish?.id && (note.wish || note.wantsAnswer)) caller.wish = note.wish;
    void this.courier.hear(packet.from, caller, note);
    if (note.order && isSeated) {
      await takeOrder(this.world, caller, tab, note.order, async () => {
        await this.readSeats(new Reader(this.world.store));
        const place = door.placeOf(packet.from);
        return place && !this.closed ? actorOf(door.group, place) : undefined;
      });
    }
    const isBehind = isSeated && !note.leaving && note.edition !== this.bulletins.edition;
    if (note.order || note.wantsAnswer || isBehind) answer();
    else this.announce();
  }

  private show(): void {
    if (this.snapshot && !this.closed) this.world.show(this.statusOf(this.snapshot));
  }

  private statusOf({ projection, lobby, company, unread }: TableSnapshot): TableStatus {
    const { door } = this;
    const parts = projection.game?.parts ?? [];
    const nameOf = (part?: string) =>
      part === NEWCOMER ? lobby.newcomer : lobby.free.find(({ id }) => id === part)?.name;
    return {
      campaign: projection.id,
      name: projection.name,
      invitation: this.invitation,
      relays: this.bus.states,
      parts,
      newcomer: lobby.newcomer,
      paused: projection.paused,
      unread,
      seats: door.group.seats.map((place) => {
        const { id, device, name } = place;
        const plays = company.find((seat) => seat.id === id)?.plays.map((person) => person.name) ?? [];
        return {
          id,
          device,
          name,
          people: playedAt(door.group, place),
          plays,
          here: door.callers.get(device)?.here ?? false,
        };
      }),
      waiting: door.waiting().map(({ device, wish }) => ({
        device,
        name: wish.name,
        code: door.codeOf(device),
        wants: nameOf(wish.part),
        hadSeat: wish.part === OLD_SEAT || undefined,
      })),
    };
  }
}
