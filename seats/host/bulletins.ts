import type { Outgoing } from '../wire/bus';
import { seal } from '../wire/keys';
import {
  addressOf,
  type Beat,
  type Body,
  type Bulletin,
  type Letter,
  type Note,
  type Notice,
  PROTOCOL,
  type Update,
} from '../wire/messages';
import { sealShared } from '../wire/shared';
import type { Caller } from './caller';
import type { Door } from './door';
import { History } from './history';
import type { TableSnapshot } from './snapshot';

/** The edition of a page that shows nothing yet. */
const NONE = -1;
const MOST_GREETED = 8;

/** What a device is owed in the next bulletin. */
interface Debt {
  /** The edition from which a seat is to be brought up to date. */
  from?: number;
  /** The tabs that wait for an answer. */
  tabs?: string[];
  notice?: boolean;
  /** A relay that must carry it, whichever others do. */
  via?: string;
  answers?: Update['answers'];
}

function joined(earlier: Debt | undefined, later: Debt): Debt {
  if (!earlier) return later;
  const editions = [earlier.from, later.from].filter((edition) => edition !== undefined);
  const tabs = (earlier.tabs || later.tabs) && new Set([...(earlier.tabs ?? []), ...(later.tabs ?? [])]);
  return {
    from: editions.length > 0 ? Math.min(...editions) : undefined,
    tabs: tabs && [...tabs].slice(-MOST_GREETED),
    notice: earlier.notice || later.notice,
    via: later.via ?? earlier.via,
    answers: (earlier.answers || later.answers) && { ...earlier.answers, ...later.answers },
  };
}

/**
 * Works out what each device is owed, and writes that when a relay is ready for it. It compares only what players may
 * see, so a secret causes no bulletin.
 */
export class Bulletins {
  edition = 0;
  private count = 0;
  private body = new History();
  private lobby?: Body['lobby'];
  /** Each seat's private part. This and the next three are by device. */
  private parts = new Map<string, History>();
  /** What has been asked since the campaign was last read. An answer must not go before the change that it tells of. */
  private asked = new Map<string, Debt>();
  private debts = new Map<string, Debt>();
  /** What the last bulletin paid. */
  private paid = new Map<string, Debt>();
  /** Each device's last notice, as JSON. */
  private readonly told = new WeakMap<Caller, string>();

  constructor(
    private readonly door: Door,
    private readonly version: string,
  ) {}

  /** A note waits for an answer. One that is not `current` may be a replay, so it draws a notice and no more. */
  hear(device: string, { tab, edition = NONE, isRepeat, order, wish }: Note, via: string, current: boolean): void {
    const isInDoubt = isRepeat || !current;
    // A page that shows the table and only gives an order knows how it stands.
    const notice = isInDoubt || edition === NONE || !order || wish !== undefined;
    const debt = { tabs: [tab], notice, from: current ? edition : undefined, via: isInDoubt ? via : undefined };
    this.asked.set(device, joined(this.asked.get(device), debt));
  }

  /** Takes in the campaign as it now is, and says whether anyone is owed something new. */
  gather({ projection, lobby, dialect, own, company: seats }: TableSnapshot): boolean {
    const { door, edition: before, asked } = this;
    door.forgetGoneVisitors();
    if (door.callers.size === 0) return false;
    const present = door.group.seats.filter(({ device }) => door.callers.get(device)?.here);
    const company = seats.map((seat) => ({ ...seat, here: present.some(({ id }) => id === seat.id) }));
    this.record({ projection, lobby, dialect, company }, own);
    this.lobby = lobby;
    this.asked = new Map();

    let isOwed = false;
    for (const [device, caller] of door.callers) {
      const owe = (debt: Debt) => {
        this.debts.set(device, joined(this.debts.get(device), debt));
        isOwed = true;
      };
      const question = asked.get(device);
      if (question)
        owe({ ...question, answers: question.from === undefined ? undefined : caller.takeAnswers(question.tabs) });
      if (!caller.here) continue;
      if (this.parts.has(device) && this.edition > before) owe({ from: before });
      const notice = JSON.stringify(this.noticeFor(device, caller));
      if (notice !== this.told.get(caller)) owe({ notice: true });
      this.told.set(caller, notice);
    }
    return isOwed;
  }

  /** All that is owed, and what the last bulletin held if that may have been lost. With nothing owed, it is a beat. */
  write(mayHaveLost: boolean, hears: string[], news: Pick<Beat, 'slowed' | 'closed'>): Outgoing {
    const { door, edition, debts } = this;
    if (mayHaveLost) for (const [device, debt] of this.paid) debts.set(device, joined(debt, debts.get(device) ?? {}));
    this.paid = debts;
    this.debts = new Map();

    // A seat that has been removed since the campaign was read must not get the key.
    const updated = new Map(
      [...debts].flatMap(([device, { from }]) =>
        from !== undefined && this.parts.has(device) && door.placeOf(device) ? [[device, edition - from]] : [],
      ),
    );
    const stamp = { run: door.group.run, count: ++this.count, edition };
    const changes = updated.size > 0 && this.body.changes(Math.max(...updated.values()));
    const body = changes ? sealShared(changes, stamp) : undefined;

    const bulletin: Bulletin = { beat: { ...stamp, ...news }, letters: {}, body: body?.text };
    for (const [device, { tabs, notice, answers }] of debts) {
      const caller = door.callers.get(device);
      const missed = updated.get(device);
      const update = body && missed !== undefined && this.updateFor(device, missed, body.opener, answers);
      if (!caller || !(tabs || notice || update)) continue;
      const heading = (notice || !update) && { ...stamp, ...this.noticeFor(device, caller), tabs: tabs ?? [], hears };
      const letter: Partial<Letter> = { tabs, ...heading, ...update };
      bulletin.letters[addressOf(device)] = seal(letter, caller.pair);
    }
    return { text: JSON.stringify(bulletin), readers: this.readers(), seeks: door.missesSeats };
  }

  private readers(): string[][] {
    const { door, paid } = this;
    const listening = [...door.callers].flatMap(([device, { here, hears }]) =>
      hears && (here || paid.has(device)) ? [hears] : [],
    );
    return [...listening, ...[...paid.values()].flatMap(({ via }) => (via ? [[via]] : []))];
  }

  private updateFor(device: string, missed: number, key: string, answers: Update['answers']): Update {
    const own = this.parts.get(device)?.changes(missed);
    const isSame = own && 'steps' in own && own.steps.every((step) => step === null);
    return { key, own: isSame && missed === 1 ? undefined : own, answers };
  }

  private noticeFor(device: string, caller: Caller): Omit<Notice, 'tabs'> {
    const { door, version, lobby } = this;
    const standing = door.standingOf(device);
    const place = door.placeOf(device);
    const heading = { protocol: PROTOCOL, version, standing };
    const wish = wishOf(caller, place?.granted);
    if (place) return { ...heading, wish, id: place.id };
    if (standing === 'visitor') return { ...heading, wish, lobby, code: door.codeOf(device) };
    return { ...heading, handedOver: door.wasHandedOver(device) };
  }

  /** Makes a new edition if anything has changed. */
  private record(body: Body, own: TableSnapshot['own']): void {
    // A newcomer can open the body, so it must hold nothing from before they sat down.
    if ([...own.keys()].some((device) => !this.parts.has(device))) this.body = new History();
    this.parts = new Map([...own.keys()].map((device) => [device, this.parts.get(device) ?? new History()]));
    const now = new Map([[this.body, JSON.stringify(body)]]);
    for (const [device, part] of this.parts) now.set(part, JSON.stringify(own.get(device)));
    if ([...now].every(([history, json]) => history.holds(json))) return;
    for (const [history, json] of now) history.record(json);
    this.edition += 1;
  }
}

function wishOf({ wish }: Caller, granted: string | undefined): Notice['wish'] {
  if (wish && wish.id !== granted) return { id: wish.id, state: wish.declined ? 'declined' : 'waiting' };
  return granted === undefined ? undefined : { id: granted, state: 'granted' };
}
