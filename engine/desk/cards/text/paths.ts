// How Obsidian follows a link's path, to a note or to a picture.

export const plain = (text: string) => text.normalize().toLowerCase().replace(/\s+/g, ' ').trim();

/** The path that `link` leads to from a folder. */
export function followed(folder: string, link: string): string {
  const parts = folder ? folder.split('/') : [];
  for (const part of link.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Obsidian's order: the whole path, then a path's end within the linking note's folder, then the shortest. */
export function bestAmong<File extends { path: string }>(namesakes: readonly File[], link: string, folder: string) {
  const wanted = /^\.\.?\//.test(link) ? followed(folder, link) : link.replace(/^\//, '');
  const ending = namesakes.filter(({ path }) => `/${path}`.endsWith(`/${wanted}`));
  return (
    ending.find(({ path }) => path === wanted) ??
    ending.find(({ path }) => path.startsWith(`${folder}/`) || !folder) ??
    ending[0]
  );
}
