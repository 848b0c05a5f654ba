import { signal } from '@preact/signals';

export interface Importing {
  /** Whose import it was given to: the tables', unless this says otherwise. With `either`, it was nobody's. */
  as?: 'cards' | 'creatures' | 'either';
  /** The user has said that it is for that one, whatever it looks like. */
  isChosen?: boolean;
  text?: string;
  /** All that was highlighted on a page, of which `text` may have only the tables or lists. */
  highlighted?: string;
  files?: File[];
  folder?: string;
}

/** What an import's sheet is drawn with. */
export interface ImportProps extends Importing {
  /** Takes a text that was pasted into its box to another sheet, if that is where it belongs. Answers whether it did. */
  diverts(typed: string, before: string): boolean;
}

/** What the import sheet opens with, for as long as it is open. */
export const importing = signal<Importing | undefined>(undefined);
