import { useEffect, useState } from 'preact/hooks';
import { failureOf, ok, type Result } from '../../engine/result';
import { ProgressBar } from '../kit/LongWork';
import { Sheet } from '../kit/Sheet';
import { ImportPreview } from './ImportPreview';
import { type Offered, offerOf } from './offer';

/** A backup that was dropped, or chosen in some other import. */
export function DroppedBackup({ files, onClose }: { files: readonly File[]; onClose(): void }) {
  const [done, setDone] = useState(0);
  const [read, setRead] = useState<Result<Offered>>();
  useEffect(() => {
    let isLatest = true;
    setRead(undefined);
    void offerOf(files, (done) => isLatest && setDone(done))
      .then(ok, failureOf)
      .then((result) => isLatest && setRead(result));
    return () => {
      isLatest = false;
    };
  }, [files]);
  return (
    <Sheet title="What this file holds" onClose={onClose}>
      {!read && <ProgressBar label="Reading" done={done} />}
      {read?.ok && <ImportPreview {...read.value} close={onClose} />}
      {read?.ok === false && (
        <p role="alert" class="bad">
          {read.error.message}
        </p>
      )}
    </Sheet>
  );
}
