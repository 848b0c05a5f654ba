import * as v from 'valibot';
import type { Group, Place } from '../../engine/save/seating';
import type { Packet } from '../wire/bus';
import { digest, pairKey, unseal } from '../wire/keys';
import { COMMAND_LIMIT, type Note, noteSchema, type Standing } from '../wire/messages';
import { allowance } from './allowance';
import { Caller, GONE_AFTER } from './caller';

export const MOST_SEATS = 24;
const TICKET_LIMIT = 300;
const CODE_DIGITS = 4;

/** Decides whom the host listens to. The cheapest checks come first, so that a stranger costs next to nothing. */
export class Door {
  readonly callers = new Map<string, Caller>();
  private readonly codes = new WeakMap<Caller, string>();
  private readonly mayMeet = allowance(MOST_SEATS, 1);
  private readonly mayTellReplaced = allowance(6, 0.2);

  constructor(public group: Group) {}

  /** One seat that has come and gone is a locked phone. If it has never come, or all have gone, a relay may be why. */
  get missesSeats(): boolean {
    const callers = this.group.seats.map(({ device }) => this.callers.get(device));
    return callers.includes(undefined) || (callers.length > 0 && !callers.some((caller) => caller?.here));
  }

  placeOf(device: string): Place | undefined {
    return this.group.seats.find((seat) => seat.device === device);
  }

  standingOf(device: string): Standing {
    if (this.placeOf(device)) return 'seated';
    if (this.group.removed.includes(device)) return 'removed';
    return this.callers.get(device)?.secret === this.group.secrets[0] ? 'visitor' : 'replaced';
  }

  wasHandedOver(device: string): true | undefined {
    return this.group.handedOver?.includes(device) || undefined;
  }

  /**
   * What a visitor who asks to join reads out, so that the host knows which request is theirs. The host's secret key
   * goes into it, so nobody can search for a device's key that gives a code they have heard. No two callers share one.
   */
  codeOf(device: string): string | undefined {
    const caller = this.callers.get(device);
    if (!caller?.wish || this.standingOf(device) !== 'visitor') return undefined;
    for (let attempt = 0; !this.codes.has(caller); attempt++) {
      const number = Number.parseInt(digest(`code ${this.group.key} ${device} ${attempt}`).slice(0, 12), 16);
      const code = String(number).padStart(CODE_DIGITS, '0').slice(-CODE_DIGITS);
      if (![...this.callers.values()].some((other) => this.codes.get(other) === code)) this.codes.set(caller, code);
    }
    return this.codes.get(caller);
  }

  callerOf(device: string): Caller {
    const caller = this.callers.get(device) ?? new Caller(pairKey(this.group.key, device));
    this.callers.set(device, caller);
    return caller;
  }

  /**
   * The device's message in a packet, if it is to be heeded. One that is not `current` is from before the host last
   * connected or from a device that is shut out. It may be a replay, so it gets an answer and changes nothing.
   */
  open({ from, text, ticket, isGenuine }: Packet): { caller: Caller; note: Note; current: boolean } | undefined {
    if (text.length > COMMAND_LIMIT * 1.5 || (ticket?.length ?? 0) > TICKET_LIMIT) return undefined;
    const secret = ticket && this.group.secrets.find((each) => unseal(ticket, each) === from);
    const isKnown = this.callers.has(from) || this.placeOf(from) || this.group.removed.includes(from);
    if (!isKnown && !(secret && this.hasRoomFor(secret) && isGenuine())) return undefined;
    const caller = this.callerOf(from);
    const parsed = v.safeParse(noteSchema, unseal(text, caller.pair));
    if (!parsed.success || !caller.isNew(parsed.output)) return undefined;
    if (secret && caller.secret !== this.group.secrets[0]) caller.secret = secret;
    const standing = this.standingOf(from);
    const current = parsed.output.run === this.group.run && (standing === 'seated' || standing === 'visitor');
    const may = current ? (standing === 'seated' ? caller.mayAct : caller.mayVisit) : caller.mayGreet;
    if (!may() || !isGenuine()) return undefined;
    caller.remember(parsed.output);
    return { caller, note: parsed.output, current };
  }

  /** Those who wait to be admitted, or to be given a part. */
  waiting() {
    return [...this.callers].flatMap(([device, { wish, here }]) => {
      const isOpen = wish && !wish.declined && wish.id !== this.placeOf(device)?.granted;
      return isOpen && here && ['seated', 'visitor'].includes(this.standingOf(device)) ? [{ device, wish }] : [];
    });
  }

  forgetGoneVisitors(): void {
    for (const [device, { calledAt }] of this.callers) {
      if (Date.now() - calledAt > GONE_AFTER && !this.placeOf(device)) this.callers.delete(device);
    }
  }

  private hasRoomFor(secret: string): boolean {
    if (secret !== this.group.secrets[0]) return this.mayTellReplaced();
    const visitors = [...this.callers.keys()].filter((device) => this.standingOf(device) === 'visitor');
    return visitors.length < MOST_SEATS && this.mayMeet();
  }
}
