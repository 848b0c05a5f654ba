import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import * as v from 'valibot';
import type { ReadDraft } from '../../engine/model/draft';
import { partsOfTopic } from '../../engine/model/draft';
import type { Schema } from '../../engine/schemas';
import { DraftBook } from './draft-book';

const NONE = new DraftBook();

/** Gives the drafts of the campaign that is on screen. */
export const Drafts = createContext<() => DraftBook>(() => NONE);

export function useDraftBook(): DraftBook {
  return useContext(Drafts)();
}

type DraftState<Value> = [Value, (value: Value | undefined) => void];

/**
 * `useState` for whatever has been typed or chosen and not yet sent. It outlasts Escape, another tab, a closed popup
 * and a reload, and stays with its campaign. Set it to undefined, or `spend` its topic with a move, to be rid of it.
 * What is stored reads as `blank` unless it fits the schema, which must take all that the controls can write.
 */
export function useDraft(topic: string, blank: string): DraftState<string>;
export function useDraft(topic: string, blank: number): DraftState<number>;
export function useDraft(topic: string, blank: boolean): DraftState<boolean>;
export function useDraft<Value>(topic: string, blank: undefined, schema: Schema<Value>): DraftState<Value | undefined>;
export function useDraft<Value>(topic: string, blank: NoInfer<Value>, schema: Schema<Value>): DraftState<Value>;
export function useDraft(
  topic: string,
  blank: unknown,
  schema: Schema<unknown> = v.custom((value) => typeof value === typeof blank),
): [unknown, (value: never) => void] {
  const book = useDraftBook();
  return [book.read(topic, schema) ?? blank, (value) => book.write(topic, value)];
}

/** For rules that say for themselves which drafts they need. */
export function useDraftReader(): ReadDraft {
  const book = useDraftBook();
  return (topic, schema) => book.read(topic, schema);
}

/** Everyone's draft of one name, such as the characters of a set-up, in the order that they were begun. */
export function useDraftsOf<Value>(
  name: string,
  schema: Schema<Value>,
): { topic: string; person: string; value: Value }[] {
  const book = useDraftBook();
  return book.topics.value.flatMap((topic) => {
    const { name: own, person } = partsOfTopic(topic);
    if (own !== name || person === undefined) return [];
    const value = book.read(topic, schema);
    return value === undefined ? [] : { topic, person, value };
  });
}
