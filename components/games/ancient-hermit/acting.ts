import { dated, valueNow } from '../../../engine/games/ancient-hermit/drafts';
import { momentOf } from '../../../engine/games/ancient-hermit/moment';
import type { View } from '../../../engine/games/ancient-hermit/views';
import type { Schema } from '../../../engine/schemas';
import { useDraft } from '../../game-kit/drafts';
import { useHost } from '../../game-kit/host-tools';

/** The host acts for anyone, a seat for its own person, and an onlooker for nobody. */
export function useActsFor(me: string | undefined): (id: number | undefined) => boolean {
  const host = useHost();
  return (id) => host !== undefined || (id !== undefined && String(id) === me);
}

/** A draft that is blank again at any other moment of play. */
export function useDraftNow<Value>(
  view: View,
  topic: string,
  blank: NoInfer<Value>,
  schema: Schema<Value>,
): [Value, (value: Value) => void] {
  const [draft, setDraft] = useDraft(topic, undefined, dated(schema));
  return [valueNow(view, draft) ?? blank, (value) => setDraft({ moment: momentOf(view), value })];
}
