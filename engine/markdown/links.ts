import type { Branch } from './tree';

/** The kinds of file that Obsidian shows besides notes. */
const ATTACHMENT = /\.(?:png|jpe?g|gif|bmp|svg|webp|avif|mp3|wav|m4a|ogg|flac|webm|mp4|mov|mkv|pdf|canvas|base)$/i;
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\s)/i;

export const isWebAddress = (address: string) => /^https?:\/\//i.test(address);

/** `Folder/Name#Heading`. The Dice Roller also writes a block as `Name^id`. */
function parted(path: string): { target: string; place?: string } {
  const [target = '', place] = path.split(/(?:#(?=\S)|(?=\^[\w-]+$))(.*)/s);
  return {
    target: target.trim(),
    place: place
      ?.split(/#(?=\S)/)
      .at(-1)
      ?.trim(),
  };
}

const LABEL = /\\?\|(.*)/s;

/** The note or the table that `[[written]]` names. */
export const targetOf = (written: string) => parted(written.split(LABEL)[0] ?? '').target;

export const fileNameOf = (target: string) => target.slice(target.lastIndexOf('/') + 1);

export const noteNameOf = (target: string) => fileNameOf(target).replace(/\.md$/i, '');

/** What stands between `[[` and `]]`. Its children are what is read of it, where it has no label. */
export function wikiLink(written: string, embeds: boolean): Branch {
  const [path = '', label = ''] = written.split(LABEL);
  const { target, place } = parted(path);
  if (ATTACHMENT.test(target) && (embeds || !label))
    return { type: 'picture', path: target, embeds, children: [fileNameOf(target)] };
  // After an embed's bar stand its size and its style.
  const labelled = !embeds && label.trim() !== '';
  const name = [target.replace(/\.md$/i, ''), !place?.startsWith('^') && place].filter(Boolean).join(' > ');
  return { type: 'link', target, place, written, labelled, embeds, children: labelled ? [] : [name || path] };
}

/** `[label](address)`, without its label. An address that is neither on the web nor a note's leads nowhere. */
export function markdownLink(address: string, decode: (address: string) => string): Branch | undefined {
  if (isWebAddress(address)) return { type: 'webLink', address, children: [] };
  if (/^(?:datasworn:)?oracle_rollable:/.test(address))
    return {
      type: 'link',
      target: fileNameOf(address).replaceAll('_', ' '),
      labelled: true,
      rolls: true,
      children: [],
    };
  const { target, place } = parted(address);
  if (!address || SCHEME.test(address) || ATTACHMENT.test(target)) return undefined;
  return { type: 'link', target: decode(target), place: place && decode(place), labelled: true, children: [] };
}

/** `![label](address)`, which may embed a note too. */
export function markdownEmbed(address: string, label: string, decode: (address: string) => string): Branch {
  const [words = ''] = label.split('|');
  const isFile = !SCHEME.test(address);
  if (isFile && /\.md(?:#|$)/i.test(address)) return wikiLink(decode(address), true);
  const [path = ''] = address.split(/[?#]/);
  const file = isFile || isWebAddress(address) ? decode(fileNameOf(path)) : '';
  const name = (/^\d*(?:x\d+)?$/.test(words) ? file : words) || 'Picture';
  return { type: 'picture', ...(isWebAddress(address) ? { address } : { path }), embeds: true, children: [name] };
}
