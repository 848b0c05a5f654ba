import { useId } from 'preact/hooks';
import { Button } from '../kit/Button';

interface ClashProps {
  /** The label of the field that was changed both here and elsewhere. */
  field: string;
  /** What it became elsewhere. */
  theirs: string;
  rows: number;
  onMine(): void;
  onTheirs(): void;
  /** For a text, which has room for both. */
  onBoth?(): void;
}

/** Stands under a field of an editor until its author has chosen what to keep. */
export function Clash({ field, theirs, rows, onMine, onTheirs, onBoth }: ClashProps) {
  const id = useId();
  return (
    <fieldset class="card-clash stack" aria-labelledby={id}>
      <p id={id} role="alert">
        While you were editing, “{field}” was changed to:
      </p>
      <textarea
        class="input"
        aria-label="What it was changed to"
        readOnly
        rows={rows}
        placeholder="Nothing"
        value={theirs}
      />
      <div class="row wrap">
        {onBoth && <Button onClick={onBoth}>Keep both</Button>}
        <Button onClick={onMine}>Keep mine</Button>
        <Button onClick={onTheirs}>Use that</Button>
      </div>
    </fieldset>
  );
}
