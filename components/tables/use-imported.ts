import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Result, refuse } from '../../engine/result';
import type { Source } from '../../engine/save/table-source';
import { isLong } from './use-import-draft';

/** A way to read sources: here and now, or on a thread that calls the same function. */
export interface SourceReader<Choices, Value> {
  read(sources: readonly Source[], choices: Choices): Result<Value>;
  startThread(): Worker;
}

/** What the sources hold. Long ones are read on a thread of their own, and give nothing until it answers. */
export function useImported<Choices, Value>(
  reader: SourceReader<Choices, Value>,
  sources: readonly Source[] | undefined,
  choices: Choices,
): Result<Value> | undefined {
  const job = useMemo(() => {
    const atOnce = sources && !isLong(sources) ? reader.read(sources, choices) : undefined;
    return { atOnce };
  }, [sources, JSON.stringify(choices)]);
  const [answer, setAnswer] = useState<{ job: object; read: Result<Value> }>();
  useEffect(() => {
    if (!sources || job.atOnce) return;
    const thread = reader.startThread();
    const answered = (read: Result<Value>) => {
      thread.terminate();
      setAnswer({ job, read });
    };
    thread.addEventListener('message', ({ data }) => answered(data));
    thread.addEventListener('error', () =>
      answered(refuse('unreadable', 'That could not be read. Try it in smaller parts.')),
    );
    thread.postMessage([sources, choices]);
    return () => thread.terminate();
  }, [job]);
  return job.atOnce ?? (answer?.job === job ? answer.read : undefined);
}
