import { ofYear } from '../../../engine/games/white-iron/drafts';
import type { PublicView } from '../../../engine/games/white-iron/views';
import type { Schema } from '../../../engine/schemas';
import { useDraftBook, useDraftReader } from '../../game-kit/drafts';

/** A draft that is blank again when its step comes round next year. */
export function useYearDraft<Value>(
  view: PublicView,
  topic: string,
  blank: NoInfer<Value>,
  schema: Schema<Value>,
): [Value, (value: Value) => void] {
  const book = useDraftBook();
  const read = ofYear(view, useDraftReader());
  return [read(topic, schema) ?? blank, (value) => book.write(topic, { round: view.round, value })];
}
