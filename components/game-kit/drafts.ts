import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { partsOfTopic } from '../../engine/model/draft';
import type { Schema } from '../../engine/schemas';
import { DraftBook } from './draft-book';

const NONE = new DraftBook();

/** Gives the drafts of the campaign that is on screen. */
export const Drafts = createContext<() => DraftBook>(() => NONE);

export function useDraftBook(): DraftBook {
  return useContext(Drafts)();
}

/**
 * `useState` for whatever has been typed or chosen and not yet sent. It outlasts Escape, another tab, a closed popup
 * and a reload, and stays with its campaign. Set it to undefined, or `spend` its topic with a move, to be rid of it.
 */
export function useDraft<Value>(
  topic: string,
  blank: Value,
  schema?: Schema<Value>,
): [Value, (value: Value | undefined) => void] {
  const book = useDraftBook();
  return [book.read(topic, schema) ?? blank, (value) => book.write(topic, value)];
}

/** Everyone's draft of one name, such as the characters of a set-up, in the order that they were begun. */
export function useDraftsOf<Value>(name: string): { topic: string; person: string; value: Value }[] {
  const book = useDraftBook();
  return book.topics.value.flatMap((topic) => {
    const { name: own, person } = partsOfTopic(topic);
    return own === name && person !== undefined ? { topic, person, value: book.read(topic) as Value } : [];
  });
}
