import { imageDimensionsFromData } from 'image-dimensions';
import { readCardList } from '../../desk/cards/boxes';
import { hashesOn, hashOfPicture, PICTURE_LIMITS, type PictureStore } from '../../model/picture';
import { causeOf, Refusal } from '../../result';
import { jsonOf } from '../record';
import { Reader, type Store } from '../transaction';
import type { Kinship } from './kinship';
import { hashesIn, picturesOnCards, soundPicture } from './named-pictures';
import type { BackedUpCampaign, Backup } from './read';
import type { PackedFile } from './unpack';
import type { Progress } from './write';

export interface ArrivingPicture {
  hash: string;
  /** Absent for one that only an undo step names. */
  on?: { card: string; name: string };
  inFile: 'sound' | 'absent' | 'damaged' | 'too large' | 'no picture';
  isHere: boolean;
  /** The file's campaigns that name it. */
  campaigns: BackedUpCampaign[];
  /** A campaign that is here names it, so it is put back whatever else is imported. */
  isUsedHere: boolean;
}

type Planned = readonly { campaign: BackedUpCampaign; kin?: Kinship; wanted: boolean }[];

async function checked(hash: string, file: PackedFile): Promise<Blob | ArrivingPicture['inFile']> {
  if (file.size > PICTURE_LIMITS.keptBytes) return 'too large';
  const bytes = await new Response(file.stream()).arrayBuffer().catch(() => undefined);
  if (!bytes) return 'damaged';
  const found = imageDimensionsFromData(new Uint8Array(bytes));
  const picture = new Blob([bytes], { type: found && `image/${found.type}` });
  if ((await hashOfPicture(picture)) !== hash) return 'damaged';
  if (!found) return 'no picture';
  return found.width * found.height > PICTURE_LIMITS.pixels ? 'too large' : picture;
}

/** Checks each picture that the file's campaigns name, one at a time. Nothing else in a zip is ever unpacked. */
export async function planPictures(
  { pictures: packed }: Backup,
  planned: Planned,
  { store, pictures, progress }: { store: Store; pictures: PictureStore; progress?: Progress },
): Promise<ArrivingPicture[]> {
  const arriving = new Map<string, ArrivingPicture>();
  const usedHere = new Set<string>();
  for (const { campaign, kin } of planned) {
    const onCards = new Map(picturesOnCards(campaign.records).map(({ hash, ...on }) => [hash, on]));
    const { head, steps, records } = campaign;
    const parts = packed.size > 0 ? [head, ...steps, ...Object.values(records)] : [];
    const others = parts.flatMap((part) => hashesIn(jsonOf(part ?? null))).filter((hash) => packed.has(hash));
    for (const hash of new Set([...onCards.keys(), ...others])) {
      const picture = arriving.get(hash) ?? { hash, inFile: 'absent', isHere: false, campaigns: [], isUsedHere: false };
      picture.on ??= onCards.get(hash);
      picture.campaigns.push(campaign);
      arriving.set(hash, picture);
      if (kin?.answer === 'same') usedHere.add(hash);
    }
    if (kin) for (const hash of hashesOn(await readCardList(new Reader(store), kin.head.id))) usedHere.add(hash);
  }
  for (const [place, picture] of [...arriving.values()].entries()) {
    const file = packed.get(picture.hash);
    const found = file ? await checked(picture.hash, file) : 'absent';
    picture.inFile = typeof found === 'string' ? found : 'sound';
    picture.isHere = (await soundPicture(pictures, picture.hash)) !== undefined;
    picture.isUsedHere = usedHere.has(picture.hash);
    progress?.((place + 1) / arriving.size);
  }
  return [...arriving.values()];
}

/** The sound ones that something will name once the plan is carried out. */
export function picturesTaken({
  pictures,
  campaigns,
}: {
  pictures: ArrivingPicture[];
  campaigns: Planned;
}): ArrivingPicture[] {
  const wanted = campaigns.filter((one) => one.wanted).map(({ campaign }) => campaign);
  return pictures.filter(
    (one) => one.inFile === 'sound' && (one.isUsedHere || one.campaigns.some((each) => wanted.includes(each))),
  );
}

/** Answers whether it was new here. That is asked anew, since one that nothing named may have been swept away since. */
export async function storePicture(hash: string, { pictures: packed }: Backup, pictures: PictureStore) {
  const file = packed.get(hash);
  if (!file || (await soundPicture(pictures, hash))) return false;
  const picture = await checked(hash, file);
  if (typeof picture === 'string')
    throw new Refusal(
      'file-changed',
      'That file was moved or changed meanwhile. No campaign was imported: choose it again.',
    );
  await pictures.put(hash, picture).catch((thrown) => {
    const cause = thrown?.name === 'QuotaExceededError' ? 'The disk is full.' : causeOf(thrown);
    throw new Refusal('no-room', `The browser could not store a picture, so no campaign was imported. ${cause}`);
  });
  return true;
}
