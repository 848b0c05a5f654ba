import { forStep } from '../../engine/games/step-drafts';
import type { Schema } from '../../engine/schemas';
import { useDraftBook } from './drafts';

/** A draft under a fixed topic that belongs to one step, and is blank in any other. A change is merged in. */
export function useStepDraft<Value extends object>(
  topic: string,
  step: string,
  blank: NoInfer<Omit<Value, 'step'>>,
  schema: Schema<Value & { step: string }>,
): [Omit<Value, 'step'>, (change: Partial<Value>) => void] {
  const book = useDraftBook();
  const value = forStep(book.read(topic, schema), step) ?? blank;
  return [value, (change) => book.write(topic, { ...value, ...change, step })];
}
