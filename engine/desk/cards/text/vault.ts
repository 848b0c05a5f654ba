// How a vault's files are named and laid out, by Obsidian, by Notion, and by the programs that zip them.
import { kindFiledUnder } from './guess-kind';

export const NOTE_ENDING = /\.(?:md|markdown|txt)$/i;
export const PICTURE_ENDING = /\.(?:png|jpe?g|jfif|webp|gif|avif)$/i;

/** A file that is known by its path and size, and not read yet. */
export interface VaultFile {
  path: string;
  size: number;
  open(): Promise<Blob>;
}

/** Windows may part folders with backslashes, `zip` may begin with `./`, and macOS writes an accent apart from its letter. */
export const plainPath = (path: string) =>
  path
    .normalize()
    .split(/[\\/]/)
    .filter((part) => !/^\.{0,2}$/.test(part))
    .join('/');

/** What macOS adds to any folder or zip. */
export const isLitter = (path: string) => /(?:^|\/)(?:__MACOSX\/|\.DS_Store$|\._)/.test(path);

/** Obsidian keeps its settings and its trash in folders that start with a dot. */
export const isHidden = (path: string) => /(?:^|\/)\./.test(path);

/** Notion ends the name of each page, and of its folder, with the page's id. */
const NOTION_ID = / ([0-9a-f]{32})(?=\/|$)/g;
export const withoutIds = (path: string) => path.replace(NOTION_ID, '');
export const idIn = (file: string) => [...file.matchAll(NOTION_ID)][0]?.[1];

/**
 * The start of these paths that is the vault's own name, and so no part of a note's folder. A folder such as "NPCs" is
 * only a part of a vault.
 */
export function rootOf(paths: readonly string[]): string {
  const [root = '', name = ''] = /^([^/]+)\//.exec(paths[0] ?? '') ?? [];
  const isVault = !kindFiledUnder(withoutIds(name)) && !isHidden(name);
  return isVault && paths.every((path) => path.startsWith(root)) ? root : '';
}

/** Most file systems allow 255 bytes, and a number and an extension may follow. */
const NAME_BYTES = 245;

/** One that any computer can save. Windows keeps a few, such as "Con", for its devices. */
export function fileName(name: string): string {
  const { read } = new TextEncoder().encodeInto(name.normalize(), new Uint8Array(NAME_BYTES));
  return name
    .normalize()
    .slice(0, read)
    .replace(/[\\/:*?"<>|\p{Cc}\p{Cs}]|^\.|[. ]$/gu, '_')
    .replace(/^(?:con|prn|aux|nul|com\d|lpt\d|__MACOSX)$|^$/i, '$&_');
}
