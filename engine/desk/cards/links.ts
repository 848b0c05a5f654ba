import { fileNameOf } from '../../markdown/links';
import { type CardListing, folderOf } from '../../model/card';
import { groupedBy, oncePer } from '../../values';
import { folded } from '../../words';
import { bestAmong, followed, plain } from './text/paths';

/** A name by which a link may know a card, and the path that the card has under that name. */
interface Known {
  card: CardListing;
  name: string;
  path: string;
}

const within = (folder: string, name: string) => (folder ? `${folder}/${name}` : name);

/** A card's names, from the surest: its file's, its own, its aliases, and those that it had before. */
const NAMINGS: ((card: CardListing) => readonly string[])[] = [
  ({ file, name }) => [file ?? name],
  ({ file, name }) => (file && file !== name ? [name] : []),
  ({ aliases = [] }) => aliases,
  ({ formerly = [] }) => formerly,
];

/** For each naming, the cards by the last part of that name, with the shortest paths first. */
const indexesOf = oncePer((list: readonly CardListing[]) =>
  NAMINGS.map((namesOf) => {
    const known = list.flatMap((card) =>
      namesOf(card).map((name): Known => ({ card, name: plain(name), path: plain(within(folderOf(card), name)) })),
    );
    known.sort((one, other) => one.path.length - other.path.length);
    return groupedBy(known, ({ name }) => folded(fileNameOf(name)));
  }),
);

/**
 * The card that a link leads to. `target` is the link's decoded path, without its `#heading` or `|label`, and `from`
 * is the card that holds the link.
 */
export function cardLinked(list: readonly CardListing[], target: string, from?: CardListing): CardListing | undefined {
  const link = plain(target).replace(/\.(?:md|markdown)$/, '');
  if (!link) return from;
  const folder = plain(from ? folderOf(from) : '');
  const key = folded(fileNameOf(link));
  const byNaming = indexesOf(list).map((index) => index.get(key) ?? []);
  for (const namesakes of byNaming) {
    const found = bestAmong(namesakes, link, folder);
    if (found) return found.card;
  }
  // A link may be typed without its accents, and a note may have come without the folders above it.
  const fitting = byNaming.flat().filter(({ card, name, path }) => {
    const whole = `/${folded(followed('', link))}`;
    return `/${folded(path)}`.endsWith(whole) || whole.endsWith(`/${folded(card.folder ? path : name)}`);
  });
  return fitting[0]?.card;
}
