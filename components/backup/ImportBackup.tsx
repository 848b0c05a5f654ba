import { Upload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { unwrap } from '../../engine/result';
import { planRestore } from '../../engine/save/backup/plan';
import { readBackup } from '../../engine/save/backup/read';
import { FileButton } from '../kit/FileButton';
import { useLongWork } from '../kit/LongWork';
import { dismiss } from '../kit/Notices';
import { Sheet } from '../kit/Sheet';
import { importing } from '../tables/importing';
import { isCharacterFile } from './character-files';
import { ImportPreview, type Offered } from './ImportPreview';

export function ImportBackup() {
  const [offered, setOffered] = useState<Offered>();
  const { run, busy } = useLongWork();
  const read = (file: File) =>
    run('Reading', async () => {
      dismiss();
      if (await isCharacterFile(file)) {
        importing.value = { as: 'cards', files: [file] };
        return;
      }
      const backup = unwrap(await readBackup(file));
      setOffered({ backup, plan: await planRestore(backup, browser.storage.local) });
    });
  return (
    <>
      <FileButton icon={Upload} disabled={busy} accept=".json,application/json,.md" onFile={read}>
        {busy ? 'Reading…' : 'Import'}
      </FileButton>
      {offered && (
        <Sheet title="What this file holds" onClose={() => setOffered(undefined)}>
          <ImportPreview {...offered} close={() => setOffered(undefined)} />
        </Sheet>
      )}
    </>
  );
}
