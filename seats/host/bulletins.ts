import type { Patch } from '../../engine/patch';
import { patchFrom } from '../../engine/patch';
import { oncePer } from '../../engine/values';
import { digest, newKey, seal } from '../wire/keys';
import {
  addressOf,
  type Body,
  type Bulletin,
  type Changes,
  type Letter,
  type Note,
  PROTOCOL,
  type Shared,
  type Standing,
} from '../wire/messages';
import type { Slice } from '../wire/slices';
import { sliced } from '../wire/slices';
import type { Caller } from './caller';
import type { Door } from './door';
import type { TableSnapshot } from './snapshot';

/** What is owed even if nothing has changed: a letter to everyone, or the regular bulletin. */
export type Owed = 'letters' | 'beat' | undefined;

/** How many editions a seat can miss and still be sent only the changes. */
const MOST_STEPS = 100;
/** The edition of a page that shows nothing yet. */
const NONE = -1;

const slicesOf = oncePer(sliced);

/** One value as it was last told, and the patches that led to it, one for each edition. */
class History {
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

/** Writes what the host sends. It compares only what players may see, so a secret causes no bulletin. */
export class Bulletins {
  private edition = 0;
  private editionAtBeat = 0;
  private count = 0;
  private body = new History();
  /** Each seat's private part. This and the next two are by device. */
  private parts = new Map<string, History>();
  /** The editions that pages have said they show, since the last bulletin. */
  private readonly shown = new Map<string, number>();
  /** The editions that the last bulletin led on from. */
  private sentFrom = new Map<string, number>();
  /** The slices of the ruleset that seats wait for, in the order that they asked. */
  private readonly slices = new Set<Slice>();
  private readonly standings = new WeakMap<Caller, Standing>();

  constructor(
    private readonly door: Door,
    private readonly version: string,
  ) {}

  /** A seat's page waits for an answer, and shows this edition of this run's, if any. */
  hear(device: string, edition = NONE): void {
    this.shown.set(device, Math.min(edition, this.shown.get(device) ?? edition));
  }

  get owesSlices(): boolean {
    return this.slices.size > 0;
  }

  /** Seats that ask at once are answered once. */
  hearWant({ stamp, from }: NonNullable<Note['wants']>, { rules }: TableSnapshot): void {
    const part = rules.find((each) => each.stamp === stamp);
    for (const slice of part ? slicesOf(part).slice(from) : []) this.slices.add(slice);
  }

  /**
   * The next bulletin, if one is needed. It holds only what has changed: since the last, or since what a seat has said
   * that it shows. It repeats the last if seats `mayHaveMissed` that. The regular one repeats all since the one before,
   * for a seat that has missed something and cannot get through to ask.
   */
  next(
    { projection, lobby, dialect, own, company: seats }: TableSnapshot,
    owed: Owed,
    mayHaveMissed: boolean,
  ): string | undefined {
    const { door } = this;
    door.forgetGoneVisitors();
    const present = door.group.seats.filter(({ device }) => door.callerOf(device).here);
    const company = seats.map((seat) => ({ ...seat, here: present.some(({ id }) => id === seat.id) }));
    if (!owed && door.callers.size === 0) return undefined;
    const before = owed === 'beat' ? this.editionAtBeat : this.edition;
    const changed = this.record({ projection, lobby, dialect, company }, own);
    // The regular bulletin goes out to an empty table too, since it is what shows that a socket has died.
    if (!owed && !changed) return undefined;
    if (owed === 'beat') this.editionAtBeat = this.edition;

    const oldestOf = (device: string) =>
      Math.min(
        before,
        this.shown.get(device) ?? before,
        (mayHaveMissed ? this.sentFrom.get(device) : before) ?? before,
      );
    const from = new Map([...own.keys()].map((device) => [device, oldestOf(device)]));
    this.sentFrom = from;
    this.shown.clear();
    const [slice] = this.slices;
    if (slice) this.slices.delete(slice);
    const changes = from.size > 0 && this.body.changes(this.edition - Math.min(...from.values()));
    const sealed = changes ? sealOnce({ changes, slice }) : undefined;
    return this.write(sealed?.text, (device, caller) => {
      const standing = door.standingOf(device);
      const place = door.placeOf(device);
      const wish = wishOf(caller, place?.granted);
      if (standing === 'visitor') return { standing, wish, lobby, code: door.codeOf(device) };
      if (!place)
        return this.standings.get(caller) !== standing || caller.greeted.length > 0
          ? { standing, handedOver: door.wasHandedOver(device) }
          : undefined;
      const part = this.parts.get(device)?.changes(this.edition - (from.get(device) ?? NONE));
      const update = sealed && part && { ...sealed.opener, id: place.id, own: part, answers: caller.takeAnswers() };
      return { standing, wish, edition: this.edition, update };
    });
  }

  farewell(): string {
    return this.write(undefined, (device) =>
      ['seated', 'visitor'].includes(this.door.standingOf(device)) ? { standing: 'closed' } : undefined,
    );
  }

  /** Makes a new edition if anything has changed, and says whether it did. */
  private record(body: Body, own: TableSnapshot['own']): boolean {
    // A newcomer can open the body, so it must hold nothing from before they sat down.
    if ([...own.keys()].some((device) => !this.parts.has(device))) this.body = new History();
    this.parts = new Map([...own.keys()].map((device) => [device, this.parts.get(device) ?? new History()]));
    const now = new Map([[this.body, JSON.stringify(body)]]);
    for (const [device, part] of this.parts) now.set(part, JSON.stringify(own.get(device)));
    if ([...now].every(([history, json]) => history.holds(json))) return false;
    for (const [history, json] of now) history.record(json);
    this.edition += 1;
    return true;
  }

  private write(
    body: string | undefined,
    contentFor: (device: string, caller: Caller) => (Partial<Letter> & Pick<Letter, 'standing'>) | undefined,
  ): string {
    const { door, version } = this;
    const bulletin: Bulletin = { letters: {}, body };
    const heading = { protocol: PROTOCOL, run: door.group.run, count: ++this.count, version };
    for (const [device, caller] of door.callers) {
      const content = contentFor(device, caller);
      if (!content) continue;
      const letter: Letter = { ...heading, tabs: caller.greeted.splice(0), ...content };
      bulletin.letters[addressOf(device)] = seal(letter, caller.pair);
      this.standings.set(caller, content.standing);
    }
    return JSON.stringify(bulletin);
  }
}

function sealOnce(body: Shared) {
  const key = newKey();
  const text = seal(body, key);
  return { text, opener: { key, digest: digest(text) } };
}

function wishOf({ wish }: Caller, granted: string | undefined): Letter['wish'] {
  if (wish && wish.id !== granted) return { id: wish.id, state: wish.declined ? 'declined' : 'waiting' };
  return granted === undefined ? undefined : { id: granted, state: 'granted' };
}
