import { Upload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { FileButton } from '../kit/FileButton';
import { useLongWork } from '../kit/LongWork';
import { dismiss } from '../kit/Notices';
import { Sheet } from '../kit/Sheet';
import { importing } from '../tables/importing';
import { isCharacterFile } from './character-files';
import { ImportPreview } from './ImportPreview';
import { type Offered, offerOf } from './offer';

export function ImportBackup() {
  const [offered, setOffered] = useState<Offered>();
  const { run, busy, bar } = useLongWork();
  const read = (file: File) =>
    run('Reading', async (progress) => {
      dismiss();
      if (await isCharacterFile(file)) {
        importing.value = { as: 'cards', files: [file] };
        return;
      }
      setOffered(await offerOf([file], progress));
    });
  return (
    <>
      <FileButton icon={Upload} disabled={busy} accept=".zip,application/zip,.json,application/json,.md" onFile={read}>
        {busy ? 'Reading…' : 'Import'}
      </FileButton>
      {bar && <div style={{ flex: '1 1 100%' }}>{bar}</div>}
      {offered && (
        <Sheet title="What this file holds" onClose={() => setOffered(undefined)}>
          <ImportPreview {...offered} close={() => setOffered(undefined)} />
        </Sheet>
      )}
    </>
  );
}
