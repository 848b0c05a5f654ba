import { batch, signal } from '@preact/signals';
import type { Device, Press } from '../../seats/guest/device';
import { Guest } from '../../seats/guest/guest';
import type { GuestView } from '../../seats/guest/view';
import type { Invitation } from '../../seats/wire/invitation';
import type { Connect } from '../../seats/wire/subscription';
import { dismiss } from '../kit/Notices';
import { Controls } from './controls';
import { ReadOnly } from './read-only';
import { seatPictures } from './seat-pictures';
import { SeatState } from './seat-state';

/** One page's stay at a table, as signals for its screens. */
export class Visit {
  readonly view = signal<GuestView>({ status: 'joining', relays: [], slow: false });
  /** A new one for each campaign that the group moves to. */
  readonly seat = signal<SeatState | undefined>(undefined);
  readonly waiting = signal<readonly Press[]>([]);
  readonly controls = new Controls(() => this.waiting.peek());
  readonly pictures = seatPictures(this.view, (hash) => this.guest.parcels.want(hash));
  readonly readOnly = new ReadOnly();
  /** The player has erased this device's seat. */
  readonly hasLeft = signal(false);
  guest: Guest;
  private seatName?: string;

  constructor(
    private readonly invitation: Invitation,
    readonly device: Device,
    private readonly connect: Connect,
    readonly version: string,
  ) {
    this.guest = this.join();
  }

  startAfresh(): void {
    this.guest.forget();
    this.guest = this.join();
  }

  leave(): void {
    this.guest.leave();
    this.hasLeft.value = true;
    this.guest = this.join();
  }

  private join(): Guest {
    const guest = new Guest(this.invitation, this.device, this.connect, (view) => batch(() => this.show(view)));
    const { orders } = guest;
    orders.listener = {
      changed: () => {
        this.waiting.value = orders.waiting;
        this.controls.show();
      },
      answered: (press, result, isFirst) => {
        this.seat.peek()?.answered(press, result, isFirst);
        this.controls.afterAnswer(press);
      },
    };
    this.waiting.value = orders.waiting;
    return guest;
  }

  private show(view: GuestView): void {
    // It has left in another tab, and this one must not put anything back.
    if (view.hasLeft) queueMicrotask(() => this.view.peek().hasLeft && this.startAfresh());
    const isReadOnly = view.asOf !== undefined;
    if (!isReadOnly) this.readOnly.end();
    if (view.table) this.hasLeft.value = false;
    this.view.value = view;
    const projection = view.table?.projection;
    // The host finds an old seat by its name, which may have gained a number or been changed since it was typed.
    const name = view.table?.company.find(({ id }) => id === view.table?.me)?.name;
    if (name && name !== this.seatName && !view.hasLeft) this.device.write({ name });
    this.seatName = name;
    if (projection?.id !== this.seat.peek()?.projection.peek()?.id) {
      dismiss();
      this.seat.peek()?.sharing.stop();
      this.seat.value = projection && this.seatIn(projection.id);
    }
    if (projection) this.seat.peek()?.show(projection, view.rules, isReadOnly);
  }

  private seatIn(campaign: string): SeatState {
    const { device } = this;
    return new SeatState({
      send: (command, input, about) => this.guest.orders.add(command, campaign, input, about),
      waiting: this.waiting,
      pressed: () => this.controls.pressed(),
      want: (part) => void this.guest.parcels.want(part),
      kept: {
        read: () => device.readDrafts(campaign),
        // A screen can store a draft as it closes, which must not outlast the erasing of the device.
        write: (drafts) => this.seat.peek() && device.keepDrafts(campaign, drafts),
      },
    });
  }
}
