import type { Patch } from '../../engine/patch';
import { patchFrom } from '../../engine/patch';
import { copyOf } from '../../engine/values';
import type { PrivatePart } from '../../engine/views/projection';
import { digest, newKey, seal } from '../wire/keys';
import { addressOf, type Body, type Bulletin, type Letter, PROTOCOL, type Standing } from '../wire/messages';
import type { Caller } from './caller';
import type { Door } from './door';
import type { TableSnapshot } from './snapshot';

/** What is owed even if nothing has changed: a letter to everyone, or the whole table as well. */
export type Owed = 'letters' | 'whole' | undefined;

interface Told {
  body?: Body;
  /** By device. */
  parts: Record<string, PrivatePart | undefined>;
}
const NOTHING: Told = { parts: {} };

/** Writes what the host sends. It compares only what players may see, so a secret causes no bulletin. */
export class Bulletins {
  edition = 0;
  private lastWhole = 0;
  private count = 0;
  private told = NOTHING;
  private readonly standings = new WeakMap<Caller, Standing>();

  constructor(
    private readonly door: Door,
    private readonly version: string,
  ) {}

  /**
   * After any patch, the next regular bulletin carries the whole table, for a seat that missed the patch and cannot get
   * through to ask.
   */
  get owedAtBeat(): Owed {
    return this.lastWhole === this.edition ? 'letters' : 'whole';
  }

  /**
   * The next bulletin, if one is needed. It holds only what has changed, unless a seat asks for more or `mayHaveMissed`
   * the last.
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
    const last = this.told;
    const now: Told = copyOf({ body: { projection, lobby, dialect, company }, parts: Object.fromEntries(own) });
    const changed = JSON.stringify(now) !== JSON.stringify(last);
    // The regular bulletin goes out to an empty table too, since it is what shows that a socket has died.
    if (!owed && (!changed || door.callers.size === 0)) return undefined;
    const isWhole = owed === 'whole' || mayHaveMissed || [...own.keys()].some((device) => !last.parts[device]);
    const [base, since] = isWhole ? [NOTHING] : [last, this.edition];
    if (changed) this.edition += 1;
    if (isWhole) this.lastWhole = this.edition;
    this.told = now;
    const sealed = company.length > 0 ? sealOnce(patchFrom(base.body, now.body)) : undefined;
    return this.write(sealed?.text, (device, caller) => {
      const [standing, place, part] = [door.standingOf(device), door.placeOf(device), now.parts[device]];
      const wish = wishOf(caller, place?.granted);
      if (standing === 'visitor') return { standing, wish, lobby };
      if (!place)
        return this.standings.get(caller) !== standing || caller.greeted.length > 0 ? { standing } : undefined;
      const patch = { id: place.id, since, own: patchFrom(base.parts[device], part) };
      const update = sealed && part ? { ...sealed.opener, ...patch, answers: caller.takeAnswers() } : undefined;
      return { standing, wish, edition: this.edition, update };
    });
  }

  farewell(): string {
    return this.write(undefined, (device) =>
      ['seated', 'visitor'].includes(this.door.standingOf(device)) ? { standing: 'closed' } : undefined,
    );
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

function sealOnce(body: Patch | undefined) {
  const key = newKey();
  const text = seal(body ?? null, key);
  return { text, opener: { key, digest: digest(text) } };
}

function wishOf({ wish }: Caller, granted: string | undefined): Letter['wish'] {
  if (wish && wish.id !== granted) return { id: wish.id, state: wish.declined ? 'declined' : 'waiting' };
  return granted === undefined ? undefined : { id: granted, state: 'granted' };
}
