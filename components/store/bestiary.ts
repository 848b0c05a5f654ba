import { drafts } from './mirror';
import { openTab } from './open-tab';

/** The draft that turns the Notebook to the library. It holds the id of the creature that is open, or `THE_LIST`. */
export const OPEN_CREATURE = 'notebook-creature';
export const THE_LIST = 'list';

export function openBestiary(id = THE_LIST): void {
  drafts.peek().write(OPEN_CREATURE, id);
  openTab.value = 'Notebook';
}
