import { mentionsHitPoints } from '../../engine/creatures/recognise';
import { Button } from '../kit/Button';
import { Sheet } from '../kit/Sheet';
import { ImportPreview } from './ImportPreview';
import { type ImportProps, importing } from './importing';
import { readSources } from './read-sources';
import { SourceBox, sourcesToRead } from './SourceBox';
import { useImportDraft } from './use-import-draft';
import { useImported } from './use-imported';

/** In characters: how far a source is looked into for a sign of creatures. */
const GLANCE = 20_000;

const READER = {
  read: readSources,
  startThread: () => new Worker(new URL('./read-thread.ts', import.meta.url), { type: 'module' }),
};

export function ImportSheet(given: ImportProps) {
  const { text: pasted, highlighted, files, folder } = given;
  const draft = useImportDraft();
  const [first] = draft.sources ?? [];
  const read = useImported(READER, sourcesToRead(draft), draft.answers.choices);
  const close = () => (importing.value = undefined);
  const prose = (!first?.name && first?.text) || '';
  const readAs = (as: 'cards' | 'creatures', text: string) => {
    draft.restart();
    importing.value = { as, isChosen: true, ...(text ? { text } : { files }) };
  };
  const whole = (prose === pasted && highlighted) || prose;
  return (
    <Sheet title="Import tables" onClose={close}>
      <SourceBox
        given={{ ...given, as: undefined }}
        draft={draft}
        read={read}
        label="Paste a table"
        example={'d6 Weather\n1-3 Drizzle\n4-5 Fog\n6 A storm for 1d4 hours'}
        formats="Text from a PDF or a forum, spreadsheet cells, CSV, Markdown, Foundry, Datasworn, Roll20 and Perchance all work."
      />
      {read?.ok && (
        <ImportPreview
          imported={read.value}
          draft={draft}
          startIn={folder}
          quick={!!pasted && first?.text === pasted}
          close={close}
        />
      )}
      {(prose !== '' || files?.some(({ name }) => /\.(?:md|markdown|txt|zip)$/i.test(name))) && (
        <Button look="quiet" onClick={() => readAs('cards', prose)}>
          Keep as cards instead
        </Button>
      )}
      {(whole || files) && mentionsHitPoints((whole || first?.text || '').slice(0, GLANCE)) && (
        <Button look="quiet" onClick={() => readAs('creatures', whole)}>
          Read as creatures instead
        </Button>
      )}
    </Sheet>
  );
}
