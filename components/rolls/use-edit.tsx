import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { GM_ONLY } from '../../engine/model/audience';
import { merged } from '../../engine/model/edit';
import type { Schema } from '../../engine/schemas';
import { listed, shortened } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { mayShow } from '../kit/Veil';

type Work<Value> = Partial<Value> & { was?: Partial<Value> };

function only<Value extends object>(value: Value, isWanted: (field: keyof Value) => boolean): Partial<Value> {
  return Object.fromEntries(
    Object.entries(value).filter(([field]) => isWanted(field as keyof Value)),
  ) as Partial<Value>;
}

/**
 * An editor's work on a record that is `now` as given. The fields in `typed` outlast the editor, as a draft. Any other
 * choice ends with it, or an abandoned one would be saved with the next edit; for a new record, leave `typed` out and
 * all are kept. A field that has changed since its author began on it gives way, and `overtaken` offers theirs back.
 */
export function useEdit<Value extends object>(
  topic: string,
  now: Value,
  schema: Schema<Partial<NoInfer<Value>>>,
  typed?: readonly (keyof Value)[],
) {
  const draftSchema = useMemo(() => v.intersect([schema, v.object({ was: v.optional(schema) })]), [schema]);
  const [draft, setDraft] = useDraft(topic, undefined, draftSchema as Schema<Work<Value>>);
  const [chosen, setChosen] = useState<Work<Value>>({});
  const isKept = (field: keyof Value) => field in now && (typed?.includes(field) ?? true);
  const own: Partial<Value> = {
    ...only((draft ?? {}) as Value, isKept),
    ...only(chosen as Value, (field) => field in now),
  };
  const was = { ...now, ...only((draft?.was ?? {}) as Value, isKept), ...chosen.was };
  const { clashes } = merged(now, { change: own, was }, []);
  const { value } = merged(now, { change: only(own as Value, (field) => !clashes.includes(field)), was }, []);

  const set = (more: Partial<Value>) => {
    const withMore = (work: Work<Value> | undefined, isIts: (field: keyof Value) => boolean) => {
      const part = only(more as Value, isIts);
      return { ...work, ...part, was: { ...work?.was, ...only(now, (field) => field in part) } } as Work<Value>;
    };
    if ((Object.keys(more) as (keyof Value)[]).some(isKept)) setDraft(withMore(draft, isKept));
    setChosen((work) => withMore(work, (field) => !isKept(field)));
  };

  const mine = only(own as Value, (field) => clashes.includes(field));
  const words = Object.values(mine).filter((each) => mayShow(GM_ONLY) && ['string', 'number'].includes(typeof each));
  const quoted = listed(words.map((each) => `“${shortened(`${each}`, 80)}”`));
  return {
    value,
    set,
    /** The fields that differ from the record's, and what the editor shows it to have. */
    change: only(value, (field) => value[field] !== now[field]),
    was: only(now, (field) => value[field] !== now[field]),
    draft: Object.keys(own).length > 0 ? own : undefined,
    discard() {
      setDraft(undefined);
      setChosen({});
    },
    overtaken: clashes.length > 0 && (
      <div class="card row">
        <p class="hint grow" role="status">
          This has changed since you began, so {quoted ? `your ${quoted}` : 'part of your edit'} is left out.
        </p>
        <Button look="chip" class="keeps-width" onClick={() => set(mine)}>
          Use mine
        </Button>
      </div>
    ),
  };
}
