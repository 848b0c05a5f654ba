import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { ImportOf } from '../../engine/save/table-source';
import { longSourceSchema, longSourceSlot, type Source } from '../../engine/save/table-source';
import { correctionSchema } from '../../engine/tables/corrections';
import { sum } from '../../engine/values';
import { useDraft } from '../game-kit/drafts';
import { campaign } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { newReader } from '../store/storage';

/** Up to this a source fits in a draft, and is read again at each key. */
const SHORT = 24_000;

export const isLong = (sources: readonly Source[]) => sum(sources.map(({ text = '' }) => text.length + 50)) > SHORT;

/** What the person has said about the tables that were read. */
const answersSchema = v.object({
  corrections: v.array(correctionSchema),
  choices: v.record(v.string(), v.string()),
  folder: v.optional(v.string()),
  /** `edited` replaces even a table that was edited here. */
  replace: v.optional(v.union([v.boolean(), v.literal('edited')])),
  /** Tables that an earlier import has brought are taken again. */
  again: v.optional(v.boolean()),
});
export type ImportAnswers = v.InferOutput<typeof answersSchema>;

const originSchema = v.partial(longSourceSchema);
const UNANSWERED: ImportAnswers = { corrections: [], choices: {} };

/** What an import that is not saved yet reads. A long source is stored once, beside the draft and not in it. */
export function useSourceDraft(of: ImportOf, onRestart: (others?: Source[]) => void) {
  const [origin, setOrigin] = useDraft(`${of}-source`, {}, originSchema);
  const [long, setLong] = useState<{ token: string; sources: Source[] }>();
  const { token } = origin;
  const id = campaign.value?.id;
  useEffect(() => {
    if (!token || !id || long?.token === token) return;
    let wanted = true;
    void newReader()
      .attempt(longSourceSlot(id, of))
      .then((kept) => wanted && setLong(kept.ok && kept.value.token === token ? kept.value : { token, sources: [] }));
    return () => {
      wanted = false;
    };
  }, [token, id]);

  const setSources = (sources?: Source[]) => {
    const source = sources && isLong(sources) ? { token: crypto.randomUUID(), sources } : undefined;
    setLong(source);
    setOrigin(source ? { token: source.token } : sources && { sources });
    if (source || token) void sendToCampaign('keepImportSource', { of, source });
  };
  const sources = token ? (long?.token === token ? long.sources : undefined) : origin.sources;
  return {
    sources: sources?.length ? sources : undefined,
    isLoading: token !== undefined && !sources,
    /** The surface was closed before a long source had been stored. */
    isLost: sources?.length === 0,
    /** Keeps the answers, which find what they were about again. */
    edit: setSources,
    /** Starts on other sources, or with none, ends the import. */
    restart(others?: Source[]) {
      if (others && JSON.stringify(others) === JSON.stringify(sources)) return;
      setSources(others);
      onRestart(others);
    },
  };
}
export type SourceDraft = ReturnType<typeof useSourceDraft>;

/** An import of tables that is not saved yet. */
export function useImportDraft() {
  const [answers, setAnswers] = useDraft('table-answers', UNANSWERED, answersSchema);
  const { folder } = answers;
  const draft = useSourceDraft('table', (others) =>
    setAnswers(others && folder !== undefined ? { ...UNANSWERED, folder } : undefined),
  );
  return { ...draft, answers, answer: (part: Partial<ImportAnswers>) => setAnswers({ ...answers, ...part }) };
}
export type ImportDraft = ReturnType<typeof useImportDraft>;
