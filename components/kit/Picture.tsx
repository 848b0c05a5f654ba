import { computed, effect } from '@preact/signals';
import { Image, ImageOff } from 'lucide-preact';
import { createContext } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import './picture.css';

export interface PictureSource {
  /**
   * A picture is on its way until this settles, and is missing if there is none. It is asked again when a signal changes
   * that it read before its first `await`.
   */
  get(hash: string): Promise<Blob | undefined>;
  /** For a source that must fetch it: it is on screen until what this returns is called. */
  want?(hash: string): () => void;
  /** From 0 to 1, for one that is being fetched, and so is not missing. It may read signals. */
  progressOf?(hash: string): number | undefined;
  /** What whoever reads this screen should know of a missing one. */
  whenMissing: string;
}

/** Where this page's pictures come from. None ever comes from an address. */
export const Pictures = createContext<PictureSource>({ get: async () => undefined, whenMissing: '' });

type Absent = { state: 'coming' | 'missing'; progress?: number };
export type Found = Absent | { state: 'here'; url: string };

export function usePicture(hash: string): Found {
  const source = useContext(Pictures);
  const [answer, setAnswer] = useState<{ hash: string; found: Found }>();
  const progress = useMemo(() => computed(() => source.progressOf?.(hash)), [source, hash]).value;
  useEffect(() => source.want?.(hash), [source, hash]);
  useEffect(() => {
    let url: string | undefined;
    const stop = effect(() => {
      let isWanted = true;
      const take = (picture?: Blob) => {
        if (!isWanted) return;
        // The same hash is the same bytes, so what is drawn already stays.
        if (picture) url ??= URL.createObjectURL(picture);
        setAnswer({ hash, found: picture && url ? { state: 'here', url } : { state: 'missing' } });
      };
      source.get(hash).then(take, () => take());
      return () => {
        isWanted = false;
      };
    });
    return () => {
      stop();
      if (url) URL.revokeObjectURL(url);
      setAnswer(undefined);
    };
  }, [source, hash]);
  const found = answer?.hash === hash ? answer.found : undefined;
  return found && (found.state === 'here' || progress === undefined) ? found : { state: 'coming', progress };
}

/** What stands in the place of a picture that cannot be drawn, yet or at all. */
export function NoPicture({ state, progress }: Absent) {
  const { whenMissing } = useContext(Pictures);
  const Icon = state === 'coming' ? Image : ImageOff;
  return (
    <span class={`picture picture-${state}`}>
      <Icon size={20} aria-hidden />
      <span>{state === 'coming' ? 'The picture is on its way…' : `This picture is missing. ${whenMissing}`}</span>
      {progress !== undefined && <progress aria-label="How much has come" value={progress} />}
    </span>
  );
}

export interface PictureProps {
  hash: string;
  /** What it is a picture of. */
  alt: string;
}

export function Picture({ hash, alt }: PictureProps) {
  const found = usePicture(hash);
  if (found.state !== 'here') return <NoPicture {...found} />;
  return <img class="picture" src={found.url} alt={alt} decoding="async" draggable={false} />;
}
