import { X } from 'lucide-preact';
import { IconButton } from '../kit/Button';
import type { StatusWords } from './status-words';

interface SeatStatusProps {
  words: StatusWords | undefined;
  /** Something else shows its headline, so it is only read out. */
  isFolded?: boolean;
  fold?(): void;
}

export function SeatStatus({ words, isFolded, fold }: SeatStatusProps) {
  return (
    <div role="status" class={words && !isFolded ? 'seat-status' : 'unseen'}>
      {words && fold && !isFolded && <IconButton label="Put this away" icon={X} onClick={fold} />}
      {words && (
        <p>
          <strong>{words.headline}</strong> {words.advice}
        </p>
      )}
      {words?.causes?.length ? (
        <ul>
          {words.causes.map((cause) => (
            <li key={cause}>{cause}</li>
          ))}
        </ul>
      ) : null}
    </div>
  );
}
