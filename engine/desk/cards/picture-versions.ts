// What becomes of a card's pictures when those of its file arrive. All that was added, removed or made secret here stays so.
import { isPublic } from '../../model/audience';
import { type Card, type Embedded, picturesToShow } from '../../model/card';
import type { ArrivingPicture, CardPicture } from '../../model/picture';
import { putAway } from '../../model/showing';
import { linksForPlayers } from './text/card-text';
import { mentionsOn } from './text/embeds';

export const startOf = (hash: string) => hash.slice(0, 16);

interface Pair<Arriving> {
  arriving: Arriving;
  was?: Embedded;
  /** None, though there `was` one, if it has been removed here. */
  here?: CardPicture;
  /** Its file is the one that was imported, or an export of what is here. */
  isSame: boolean;
}

/** By its bytes first, so that a picture is followed when it is renamed, or numbered anew. */
export function paired<Arriving extends Pick<ArrivingPicture, 'links' | 'source' | 'hash'>>(
  { pictures = [], embedded = [] }: Pick<Card, 'pictures' | 'embedded'>,
  all: readonly Arriving[],
): Pair<Arriving>[] {
  const free = new Set(embedded);
  const claim = (fits: (was: Embedded) => boolean) => {
    const was = [...free].find(fits);
    if (was) free.delete(was);
    return was;
  };
  const byBytes = all.map(({ source }) =>
    source === undefined ? undefined : claim((was) => [was.source, was.hash].includes(startOf(source))),
  );
  return all.map((arriving, place) => {
    const was = byBytes[place] ?? claim(({ links }) => links.some((link) => arriving.links.includes(link)));
    const here = pictures.find(({ hash }) =>
      was ? startOf(hash) === was.hash : hash === (arriving.hash ?? arriving.source),
    );
    return { arriving, was, here, isSame: was ? was === byBytes[place] : here !== undefined };
  });
}

/** What the card then holds of one picture, and what it remembers. `mayShow` is false if its embed was hidden here. */
function outcomeOf(pair: Pair<ArrivingPicture>, mayShow: boolean): { picture?: CardPicture; memory?: Embedded } {
  const { arriving, was, here, isSame } = pair;
  const { links, name, audience, isChosen, source = '', hash = here?.hash } = arriving;
  const allowed = mayShow ? audience : 'gm';
  if (was && !here) return { memory: { ...was, links } };
  if (hash === undefined) return {};
  const hashes = { source: startOf(source), hash: startOf(hash) };
  if (!was || !here) {
    const memory = { links, ...hashes, audience, ...(here && { own: true }) };
    return { picture: here ?? { hash, name, audience: allowed }, memory };
  }
  // Left as it is remembered, a choice that was made here is still told from the file's own at the next import.
  const isChosenHere = here.audience !== was.audience && (!isPublic(here) || (isChosen && audience === here.audience));
  const follows = audience !== was.audience && !isChosenHere;
  const isReplaced = !isSame && arriving.hash !== undefined;
  return {
    picture: { ...here, hash, ...(isReplaced && { name }), ...(follows && { audience: allowed }) },
    memory: { ...was, links, ...(isReplaced ? hashes : { hash: hashes.hash }), ...(follows && { audience }) },
  };
}

/** The card has the text that it will have. A picture that comes without a `hash` adds and replaces nothing. */
export function withPictures(card: Card, arriving: readonly ArrivingPicture[]): Card {
  const { pictures: before = [], embedded = [] } = card;
  if (arriving.length + embedded.length === 0) return card;
  const shown = linksForPlayers(card.known);
  const pairs = paired(card, arriving).map((pair) => {
    const { isChosen, links } = pair.arriving;
    return { ...pair, ...outcomeOf(pair, isChosen || links.some((link) => shown.has(link))) };
  });

  // One that the file has lost stays for as long as the card's own text names it.
  const named = new Set(mentionsOn(card).map(({ link }) => link));
  for (const link of arriving.flatMap(({ links }) => links)) named.delete(link);
  const lost = embedded
    .filter((one) => !pairs.some(({ was }) => was === one))
    .map((was) => ({ ...was, links: was.links.filter((link) => named.has(link)) }));
  const staying = lost.filter(({ links }) => links.length > 0);
  const isGone = ({ hash }: CardPicture) => {
    const memories = lost.filter((was) => was.hash === startOf(hash));
    return memories.length > 0 && memories.every((was) => !was.own && !staying.includes(was));
  };

  const kept = before.flatMap((picture) => {
    const versions = pairs.filter(({ here }) => here === picture).flatMap(({ picture }) => picture ?? []);
    return versions.length > 0 || isGone(picture) ? versions : [picture];
  });
  const added = pairs.flatMap(({ here, picture }) => (!here && picture) || []);
  const pictures = [...kept, ...added].filter(
    ({ hash }, place, all) => all.findIndex((other) => other.hash === hash) === place,
  );
  const memories = [...pairs.flatMap(({ memory }) => memory ?? []), ...staying];
  // A new picture is not put before the players unseen.
  const isAsShown = picturesToShow({ pictures }).every((hash) => picturesToShow(card).includes(hash));
  return {
    ...(isAsShown ? card : putAway(card)),
    pictures: pictures.length > 0 || card.pictures ? pictures : undefined,
    embedded: memories.length > 0 ? memories : undefined,
  };
}
