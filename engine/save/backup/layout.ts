// What a backup looks like from outside.

/** In a zip, the JSON comes first and is not compressed, so both kinds of file have the stamp near their start. */
export const DOCUMENT_NAME = 'Sidetable backup.json';

export const pathOfPicture = (hash: string, type: string) => `pictures/${hash}.${type.split('/')[1] ?? 'webp'}`;

/** A picture is known by its file's name, in whichever folder it has come to lie. */
export const hashInPath = (path: string) => /(?:^|\/)([0-9a-f]{64})[^/]*$/.exec(path)?.[1];

export const STAMP_WITHIN = 200;
export const hasStamp = (start: string) => /"sidetable"\s*:\s*"backup"/.test(start);
