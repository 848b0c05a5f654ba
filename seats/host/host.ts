import { requireListing } from '../../engine/commands/runner/command';
import { readPageAddress } from '../../engine/model/page-address';
import type { RelayState } from '../../engine/model/relays';
import { readRelays, withNewDefaults } from '../../engine/model/relays';
import { NO_CONSENT } from '../../engine/protocol/open-table';
import type { TableChange } from '../../engine/protocol/seats';
import { asFailure, ok, Refusal, type Result, unwrap } from '../../engine/result';
import { campaignListSlot } from '../../engine/save/campaign-list';
import { headSlot } from '../../engine/save/head';
import { type Group, groupOf, type Seating, seatingSlot } from '../../engine/save/seating';
import { Transaction } from '../../engine/save/transaction';
import { upgradeSeating } from '../../engine/save/upgrade';
import { followResults } from '../../engine/views/public-results';
import type { Door } from './door';
import { admit, gather, handOver, remove, rename, replaceInvitation } from './groups';
import { OpenTable } from './open-table';
import { readSnapshot } from './snapshot';
import type { HostWorld } from './world';

/** Lets the host's own screen draw a result before the work of sending it begins. */
const HOST_FIRST = 40;

/** The host's side of the seats. At most one table is open, and the stored record says which. */
export class Host {
  private table?: OpenTable;
  private readonly results = followResults();

  private recalled?: RelayState[];

  constructor(private readonly world: HostWorld) {
    this.recalled = world.lastShown?.relays;
  }

  /** Takes up the table that was open when the worker stopped, or closes it if it may not stay open. */
  resume(): Promise<Result<null>> {
    return this.update(() => {});
  }

  /** The worker calls this after every write to storage, which may have changed what seats see. */
  noticeWrite(): void {
    this.table?.announce(HOST_FIRST);
  }

  /** Every change is safe to apply twice, since a surface repeats one that it gets no answer to. */
  change(change: TableChange): Promise<Result<null>> {
    return this.update(async (seating, transaction, hasConsent) => {
      if (change.change === 'open' && !hasConsent) unwrap(NO_CONSENT);
      if (change.change === 'open' || change.change === 'close') seating.closedWithoutConsent = undefined;
      if (change.change === 'close') seating.open = undefined;
      else if (change.change === 'page') seating.page = unwrap(readPageAddress(change.address));
      else if (change.change === 'open') {
        const { id: campaign } = requireListing(await transaction.read(campaignListSlot), change.campaign);
        await transaction.read(headSlot(campaign));
        gather(seating, campaign, change.bring).relays = withNewDefaults(unwrap(readRelays(change.relays)));
        seating.open = { campaign, since: Date.now() };
      } else await this.changeGroup(groupOf(seating, seating.open?.campaign), change);
    });
  }

  private async changeGroup(group: Group | undefined, change: TableChange): Promise<void> {
    const { table } = this;
    const snapshot = await table?.look();
    if (!group || !table || !snapshot) throw new Refusal('table-closed', 'The table is closed. Open it first.');
    if (change.change === 'remove') remove(group, change.device);
    else if (change.change === 'rename') rename(group, change);
    else if (change.change === 'replace' && change.invitation === table.invitation) replaceInvitation(group);
    else if (change.change === 'handOver') giveOldSeat(group, table.door, change);
    else if (change.change === 'admit' || change.change === 'decline') {
      const wish = openWishOf(table.door, change.device);
      if (wish && change.change === 'admit') admit(group, change.device, wish, snapshot.lobby);
      else if (wish) wish.declined = true;
      else if (change.change === 'admit' && !table.door.placeOf(change.device)) throw notWaiting();
    }
  }

  private update(
    change: (seating: Seating, transaction: Transaction, hasConsent: boolean) => unknown,
  ): Promise<Result<null>> {
    const job = async () => {
      const hasConsent = (await this.world.hasConsent?.()) ?? true;
      // This comes first, so that it holds even if storage fails.
      if (!hasConsent) this.replaceTable(undefined);
      await upgradeSeating(this.world.store);
      const transaction = new Transaction(this.world.store);
      const seating = await transaction.read(seatingSlot);
      const before = JSON.stringify(seating);
      await change(seating, transaction, hasConsent);
      if (JSON.stringify(seating) !== before) transaction.write(seatingSlot, seating);
      // A table that was left open last week must close without connecting to anything.
      if (seating.open && !(await readSnapshot(transaction, seating.open.campaign, this.results)))
        seating.open = undefined;
      if (seating.open && !hasConsent) {
        seating.closedWithoutConsent = seating.open.campaign;
        seating.open = undefined;
      }
      const group = groupOf(seating, seating.open?.campaign);
      const goesOn = this.table && group && placeOf(this.table.door.group) === placeOf(group);
      if (group && !goesOn) group.run += 1;
      if (JSON.stringify(seating) !== before) transaction.write(seatingSlot, seating);
      await transaction.commit();
      if (!goesOn) this.replaceTable(group);
      if (!this.table || !group) return ok(null);
      this.table.door.group = group;
      await this.table.look();
      this.table.announce();
      return ok(null);
    };
    return this.world.inTurn(job).catch(asFailure);
  }

  private replaceTable(group: Group | undefined): void {
    this.table?.close(group);
    const table: OpenTable | undefined =
      group && new OpenTable(this.world, group, this.results, this.recalled, () => this.closeItself(table));
    this.recalled = undefined;
    this.table = table;
    if (!table) this.world.show(undefined);
  }

  private async closeItself(table: OpenTable | undefined): Promise<void> {
    const closed = await this.resume();
    if (!closed.ok && this.table === table) this.replaceTable(undefined);
  }
}

function openWishOf(door: Door, device: string) {
  return door.waiting().find((asking) => asking.device === device)?.wish;
}

function notWaiting(): Refusal {
  return new Refusal('not-waiting', 'That player is no longer waiting. Ask them to open the invitation again.');
}

/** A seat's secrets go with it, so it moves only if all is still as the host saw it. */
function giveOldSeat(group: Group, door: Door, { device, from, wasHere }: TableChange & { change: 'handOver' }): void {
  const own = door.placeOf(device);
  if (own?.handovers && door.wasHandedOver(from)) return;
  if (own)
    throw new Refusal('has-seat', `That device has been admitted as ${own.name}. Remove it, and let it ask again.`);
  const wish = openWishOf(door, device);
  if (!wish) throw notWaiting();
  const place = group.seats.find((seat) => seat.device === from);
  if (!place) throw new Refusal('no-seat', 'That seat has just been removed, or given to another device.');
  if (!wasHere && door.callers.get(from)?.here) {
    throw new Refusal('seat-in-use', `${place.name} has just come back on the old device, so the seat has not moved.`);
  }
  handOver(group, place, device, wish);
}

function placeOf({ campaign, key, relays }: Group): string {
  return [campaign, key, ...relays].join(' ');
}
