export const GENRES = ['Fantasy', 'Modern', 'Science fiction'] as const;
export type Genre = (typeof GENRES)[number];

export const IMPROVISED = ['NPC', 'Name', 'Place', 'Twist', 'Spark'] as const;
export type Improvised = (typeof IMPROVISED)[number];

const ROOT = 'Improvising/';

export function isImprovising(folder: string): boolean {
  return folder.startsWith(ROOT);
}

export function genreFolder(genre: Genre = 'Fantasy'): string {
  return ROOT + genre;
}

/** The folder of tables that `npc` and its like roll. */
export function improvisingFolder(genre: Genre | undefined, what: Improvised): string {
  return `${genreFolder(genre)}/${what}`;
}
