// The one place that decides what a paste, a highlight or some files are.
import { holdsStatBlock } from '../../engine/creatures/recognise';
import { withoutInlinePictures } from '../../engine/desk/cards/text/inline-pictures';
import { isProse } from '../../engine/desk/cards/text/is-prose';
import { isOwnNote } from '../../engine/desk/cards/text/note-file';
import { NOTE_ENDING } from '../../engine/desk/cards/text/vault';
import { CARD_LIMITS } from '../../engine/model/card';
import { ok, type Result } from '../../engine/result';
import { isBackup } from '../../engine/save/backup/unpack';
import { LIMITS } from '../../engine/tables/table';
import { readText } from '../kit/read-text';
import { isMeantAsRuleset, textOfRuleset } from '../rulesets/files';
import type { Importing } from '../tables/importing';

export type Choice =
  | { is: 'tables' | 'cards' | 'creatures' }
  | { is: 'ruleset'; text: Result<string> }
  | { is: 'backup'; files: readonly File[] };

const asGiven = ({ as }: Importing): Choice => ({ is: as === 'cards' || as === 'creatures' ? as : 'tables' });

export function choiceForText(given: Importing): Choice {
  const { as, isChosen, text = '', highlighted = text } = given;
  if (isChosen) return asGiven(given);
  if (isOwnNote(text)) return { is: 'cards' };
  if (isMeantAsRuleset(text)) return { is: 'ruleset', text: ok(text) };
  if (holdsStatBlock(highlighted)) return { is: 'creatures' };
  return as === 'either' && isProse(withoutInlinePictures(text).text) ? { is: 'cards' } : asGiven(given);
}

/** A bestiary's folder shows what it is within its first few. */
const MOST_LOOKED_INTO = 200;
const MAY_BE_CREATURES = /\.(?:md|markdown|txt|json|ya?ml)$|^[^.]*$/i;
const OF_VAULT = /\.(?:md|markdown|zip)$/i;

/** One that cannot be read is left to whoever takes the rest. */
const textOf = async (file: File) => (file.size <= LIMITS.bytes ? readText(file).catch(() => '') : '');

/** A vault's notes stay notes, which remember their files and get their own stats. A page of many creatures is no note. */
async function areNotes(files: readonly File[], lone: string | undefined): Promise<boolean> {
  if (!files.some(({ name }) => OF_VAULT.test(name))) return false;
  if (lone === undefined || !holdsStatBlock(lone)) return true;
  if (lone.length > CARD_LIMITS.text) return false;
  const read = (await import('../../engine/creatures')).importCreatures(lone);
  return !read.ok || read.value.creatures.length < 2;
}

export async function choiceForFiles(given: Importing, files: readonly File[]): Promise<Choice> {
  if (await isBackup(files)) return { is: 'backup', files };
  if (given.isChosen) return asGiven(given);
  // No other import can read one. In a folder of other files it is only an attachment.
  if (files.length > 0 && files.every(({ name }) => /\.zip$/i.test(name))) return { is: 'cards' };
  const [only] = files.length === 1 ? files.filter(({ name }) => MAY_BE_CREATURES.test(name)) : [];
  const lone = only && (await textOf(only));
  if (given.as === 'cards' && (await areNotes(files, lone))) return { is: 'cards' };

  let hasCreatures = false;
  for (const file of files.filter(({ name }) => MAY_BE_CREATURES.test(name)).slice(0, MOST_LOOKED_INTO)) {
    const text = lone ?? (await textOf(file));
    if (NOTE_ENDING.test(file.name) && isOwnNote(text)) return { is: 'cards' };
    hasCreatures ||= holdsStatBlock(text);
  }
  if (only && /\.(?:ya?ml|json|txt)$/i.test(only.name)) {
    const isYaml = /\.ya?ml$/i.test(only.name) && !hasCreatures && given.as !== 'creatures';
    if (isYaml || isMeantAsRuleset(lone ?? '')) return { is: 'ruleset', text: await textOfRuleset(only) };
  }
  return hasCreatures ? { is: 'creatures' } : asGiven(given);
}
