import type { Source } from '../../engine/save/table-source';
import { NAME_LIMIT } from '../../engine/schemas';
import { listedFew, plural } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Sheet } from '../kit/Sheet';
import { Private } from '../kit/Veil';
import { type ImportProps, importing } from '../tables/importing';
import { SourceBox, sourcesToRead } from '../tables/SourceBox';
import { useSourceDraft } from '../tables/use-import-draft';
import { useImported } from '../tables/use-imported';
import { Warnings } from '../tables/Warnings';
import { answersSchema } from './arrival-plan';
import { Preview } from './Preview';
import { readCreatures } from './read-creatures';

const READER = {
  read: readCreatures,
  startThread: () => new Worker(new URL('./read-thread.ts', import.meta.url), { type: 'module' }),
};

export function CreaturesSheet(given: ImportProps) {
  const { text, highlighted = text, files, folder } = given;
  const [answers, setAnswers] = useDraft('creature-answers', {}, answersSchema);
  const draft = useSourceDraft('creature', () => setAnswers(undefined));
  const { sources = [] } = draft;
  const read = useImported(READER, sourcesToRead(draft), undefined);
  const { others = [], warnings = [] } = read?.ok ? read.value : {};
  const close = () => (importing.value = undefined);

  const filesOf = (some: readonly Source[]) =>
    some.map(({ name = '', text = '' }) => files?.find((file) => file.name === name) ?? new File([text], name));
  const readAs = (as?: 'cards') => {
    const [first] = sources;
    const pasted = first?.text === highlighted && !as ? text : first?.text;
    draft.restart();
    importing.value = {
      as,
      isChosen: true,
      folder,
      ...(first?.name ? { files: files ?? filesOf(sources) } : { text: pasted }),
    };
  };
  const readOthers = () => {
    const rest = filesOf(sources.filter(({ name = '' }) => others.includes(name)));
    importing.value = { isChosen: true, folder, files: rest };
  };
  const finish = () => {
    draft.restart();
    close();
  };
  return (
    <Sheet title="Import creatures" onClose={close}>
      <SourceBox
        given={{ ...given, as: given.as === 'creatures' ? given.as : undefined, text: highlighted }}
        draft={draft}
        read={read}
        secret
        label="Paste a stat block"
        example={'Bog hag\nAC 15\nHP 52 (8d8 + 16)\nClaws. Melee Attack Roll: +6. Hit: 2d6 + 4 slashing damage.'}
        formats="Fifth edition and Pathfinder stat blocks, one line such as “AC 15 HP 22”, Markdown, and the files of Open5e, 5e-bits and Improved Initiative all work."
      />
      {warnings.length + others.length > 0 && (
        <Private what="what is left out">
          <Warnings
            label="Left out"
            warnings={[...warnings, ...(others.length > 0 ? [`No stat block is in ${listedFew(others)}.`] : [])]}
          />
        </Private>
      )}
      {read?.ok && (
        <Preview
          found={read.value.found}
          source={sourceOf(sources, files)}
          prefersLibrary={given.as === 'creatures' && !given.isChosen}
          quick={files ? sources[0]?.name === files[0]?.name : !!highlighted && sources[0]?.text === highlighted}
          answers={answers}
          setAnswers={setAnswers}
          onKept={finish}
        />
      )}
      {sources.length > 0 && (
        <div class="row wrap spread">
          <Button look="quiet" onClick={others.length > 0 ? readOthers : () => readAs()}>
            {others.length > 0 ? `Read the ${plural(others.length, 'other file')} as tables` : 'Read as tables instead'}
          </Button>
          <Button look="quiet" onClick={() => readAs('cards')}>
            Keep as notes instead
          </Button>
          {read?.ok && (
            <Button look="quiet" onClick={finish}>
              Discard
            </Button>
          )}
        </div>
      )}
    </Sheet>
  );
}

/** What the library files them under: their folder, or their one file. */
function sourceOf([first, second]: readonly Source[], files: readonly File[] | undefined): string {
  const [folder] = files?.[0]?.webkitRelativePath?.split('/') ?? [];
  const name = folder || (second ? 'Files' : first?.name?.replace(/\.\w+$/, ''));
  return name?.slice(0, NAME_LIMIT).trim() || 'Pasted';
}
