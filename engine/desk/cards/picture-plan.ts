// Which pictures an import brings, for the notes that it takes and for those whose cards are here already.
import { isPublic } from '../../model/audience';
import type { Card, CardListing } from '../../model/card';
import { type ArrivingPicture, PICTURE_LIMITS } from '../../model/picture';
import type { Result } from '../../result';
import { canonicalJson, groupedBy } from '../../values';
import { numeral } from '../../words';
import type { Planned, Wanted } from './import-plan';
import { paired, startOf, withPictures } from './picture-versions';
import type { PictureUse } from './text/note-file';
import type { VaultFile } from './text/vault';

export interface LeftOutFile {
  path: string;
  cause: string;
}

export interface Surroundings {
  list: readonly CardListing[];
  /** The hashes that the browser still holds. */
  stored: ReadonlySet<string>;
  /** For each file that has been read, its hash, or why it cannot be a picture. */
  looks: ReadonlyMap<VaultFile, Result<string>>;
}

export interface PicturePlan {
  plan: Planned[];
  /** How many different pictures come. */
  count: number;
  leftOut: LeftOutFile[];
  /** The plan holds only once these have been read. The others, which may be thousands, never are. */
  unread: VaultFile[];
}

const MISSING = 'Not among these files. Choose the whole folder, or the pictures together with their notes.';
const NO_ROOM = `A campaign holds ${numeral(PICTURE_LIMITS.campaign)} pictures at most.`;
/** Some that are read turn out to be refused, or copies. A few more are read at once to take their places. */
const SPARE = 24;

type Use = PictureUse & { source?: string };

/** Two links may lead to one file, and two files may be copies. It is for the players if any of its embeds is. */
function distinct(uses: readonly Use[]): Use[] {
  return [...groupedBy(uses, (use) => use.source ?? use.file ?? use).values()].flatMap((same) => {
    const leader = same.find(({ isChosen }) => isChosen) ?? same.find(isPublic) ?? same[0];
    return leader ? { ...leader, links: same.flatMap(({ links }) => links) } : [];
  });
}

const cardBefore = ({ target, kept }: Planned) => target?.card ?? kept;

class Planning {
  readonly leftOut = new Map<string, LeftOutFile>();
  readonly unread = new Set<VaultFile>();
  private readonly around: Surroundings;
  private readonly holders: Map<string, unknown[]>;
  /** The campaign's pictures, by the start of their own hash and of their source's. */
  private readonly known = new Map<string, string>();
  private readonly admitted = new Set<string | VaultFile>();
  private room: number;
  private spare = SPARE;

  constructor(cards: readonly Card[], around: Surroundings) {
    this.around = around;
    this.holders = groupedBy(
      around.list.flatMap(({ pictures = [] }) => pictures),
      ({ hash }) => hash,
    );
    this.room = PICTURE_LIMITS.campaign - this.holders.size;
    for (const hash of this.holders.keys()) this.known.set(startOf(hash), hash);
    for (const { source, hash } of cards.flatMap(({ embedded = [] }) => embedded)) {
      const whole = this.known.get(hash);
      if (whole) this.known.set(source, whole);
    }
  }

  private admits(picture: string | VaultFile): boolean {
    if (this.admitted.has(picture)) return true;
    if (this.room <= 0) return false;
    this.room -= 1;
    this.admitted.add(picture);
    return true;
  }

  /** `isTaken` is false for a note that is only asked what it would bring. */
  picturesOf(row: Planned, isTaken: boolean): { pictures: ArrivingPicture[]; wanted: Wanted[] } {
    const { looks, stored } = this.around;
    const { uses = [], exported = [] } = row;
    const exportOf = (source?: string) => exported.find(({ hash }) => hash === source);
    const card = cardBefore(row) ?? row.card;
    const sourced = uses.map((use): Use => {
      const look = use.file && looks.get(use.file);
      const source = look?.ok ? look.value : undefined;
      // By its bytes, a secret picture is known after it has been renamed in the vault.
      const { audience } = exportOf(source) ?? {};
      return { ...use, source, ...(audience && { audience, isChosen: true }) };
    });
    const wanted: Wanted[] = [];
    const pictures = paired(card, distinct(sourced)).map(({ arriving, was, here, isSame }): ArrivingPicture => {
      const { file, source, ...said } = arriving;
      const without = (cause: string) => {
        const path = file?.path ?? said.links[0] ?? said.name;
        if (isTaken) this.leftOut.set(`${cause} ${path}`, { path, cause });
        return said;
      };
      if (!file) return was && (!here || stored.has(here.hash)) ? said : without(MISSING);
      const look = looks.get(file);
      if (!look) {
        const mayBeHere =
          cardBefore(row)?.embedded !== undefined || exported.some(({ hash }) => this.holders.has(hash));
        if (mayBeHere || this.admits(file) || (this.unread.size > 0 && this.spare-- > 0)) this.unread.add(file);
        return this.unread.has(file) ? said : without(NO_ROOM);
      }
      if (!look.ok) return was && !here ? said : without(look.error.message);
      const whole = { ...said, source: look.value };
      if ((was && !here) || (here && isSame && stored.has(here.hash))) return whole;
      const storedAs = this.known.get(startOf(whole.source));
      const takesItsPlace = here && this.holders.get(here.hash)?.length === 1;
      if (isTaken && !storedAs && !takesItsPlace && !this.admits(whole.source)) return without(NO_ROOM);
      wanted.push({ source: whole.source, file, storedAs, isExported: !!exportOf(source) });
      return whole;
    });
    return { pictures, wanted };
  }
}

/** A note whose card is up to date is taken too, if its pictures are not. */
export function planWithPictures(rows: readonly Planned[], around: Surroundings): PicturePlan {
  const planning = new Planning(
    rows.flatMap((row) => cardBefore(row) ?? []),
    around,
  );
  const plan = rows.map((row): Planned => {
    const before = cardBefore(row);
    const isSame = row.standing === 'same' && before !== undefined;
    if (!row.uses || !(row.taken || isSame) || (row.uses.length === 0 && !before?.embedded)) return row;
    const { pictures, wanted } = planning.picturesOf(row, !row.isUnticked);
    if (!isSame) {
      const isEmpty =
        row.isOnlyPicture &&
        !before &&
        wanted.length === 0 &&
        !row.uses.some(({ file }) => file && planning.unread.has(file));
      return isEmpty ? { ...row, taken: false, fault: 'Its picture cannot come in' } : { ...row, pictures, wanted };
    }
    const isChanged = canonicalJson(withPictures(before, pictures).pictures) !== canonicalJson(before.pictures);
    if (wanted.length === 0 && !isChanged) return row;
    return { ...row, hasNewPictures: true, ...(!row.isUnticked && { taken: true, pictures, wanted }) };
  });
  return {
    plan,
    count: new Set(plan.flatMap(({ wanted = [] }) => wanted.map(({ source }) => source))).size,
    leftOut: [...planning.leftOut.values()],
    unread: [...planning.unread],
  };
}
