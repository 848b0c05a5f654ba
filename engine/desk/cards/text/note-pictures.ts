// The pictures that a note uses, and which of a vault's files each is.

import { fileNameOf } from '../../../markdown/links';
import { nameForPicture, PICTURE_LIMITS } from '../../../model/picture';
import { groupedBy, hashOf } from '../../../values';
import { linksForPlayers } from './card-text';
import { linkOf, mentionsOn } from './embeds';
import type { Note, PictureUse } from './note-file';
import { bestAmong, followed, plain } from './paths';
import { aliasesIn } from './properties';
import type { VaultFile } from './vault';

/** A wiki link starts from the top of the vault. Any other may have been written by a program that starts from the note. */
export type FindFile = (link: string, folder: string, isWiki: boolean) => VaultFile | undefined;

export function finderAmong(files: readonly VaultFile[]): FindFile {
  const known = files
    .map((file) => ({ file, name: fileNameOf(linkOf(file.path)), path: plain(linkOf(file.path)) }))
    .sort((one, other) => one.path.length - other.path.length);
  const byName = groupedBy(known, ({ path }) => fileNameOf(path));
  return (link, from, isWiki) => {
    const [wanted, folder] = [plain(link), plain(linkOf(from))];
    const namesakes = byName.get(fileNameOf(wanted)) ?? [];
    const found =
      namesakes.find(({ path }) => !isWiki && path === followed(wanted.startsWith('/') ? '' : folder, wanted)) ??
      bestAmong(namesakes, wanted, folder) ??
      // Files that were chosen one by one, or with only a part of their vault, come without the folders above them.
      namesakes.findLast(({ path }) => `/${followed('', wanted)}`.endsWith(`/${path}`));
    // Some disks hold two names that differ only in their case.
    return (namesakes.find(({ path, name }) => path === found?.path && name === fileNameOf(link)) ?? found)?.file;
  };
}

const nameOf = (path: string) => fileNameOf(path).slice(-PICTURE_LIMITS.name);

/** In the order of the note, once for each link. */
export function usesIn({ card, exported = [] }: Note, find: FindFile): PictureUse[] {
  const { folder = '', known } = card;
  const shown = linksForPlayers(known);
  const audienceOf = (links: string[]) => (links.some((link) => shown.has(link)) ? 'everyone' : 'gm');
  const uses = exported.flatMap(({ file, name, links, audience }): PictureUse[] =>
    links
      ? [
          {
            links,
            name,
            audience: audience ?? audienceOf(links),
            isChosen: !!audience,
            file: find(file, folder, false),
          },
        ]
      : [],
  );
  const seen = new Set(uses.flatMap(({ links }) => links));
  for (const { link, isWiki } of mentionsOn(card)) {
    if (seen.has(link)) continue;
    seen.add(link);
    const file = find(link, folder, isWiki);
    uses.push({ links: [link], name: nameOf(file?.path ?? link), audience: audienceOf([link]), file });
  }
  return uses;
}

/** A secret card for a picture that no note uses. The picture goes with it when it is shown, and its file's name finds it. */
export function noteOfPicture(picture: VaultFile): Note {
  const file = fileNameOf(picture.path);
  const written = file.replace(/[ %#?()<>\\]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  const properties = `aliases: [${JSON.stringify(file.replace(/\.\w+$/, ''))}]\n`;
  return {
    card: {
      kind: 'note',
      name: nameForPicture(hashOf(file)),
      audience: 'gm',
      known: `![](${written})`,
      secret: '',
      folder: picture.path.slice(0, -file.length).replace(/\/$/, ''),
      file,
      properties,
      aliases: aliasesIn(properties),
    },
    uses: [{ links: [linkOf(written)], name: nameOf(file), audience: 'everyone', file: picture }],
    isOnlyPicture: true,
  };
}
