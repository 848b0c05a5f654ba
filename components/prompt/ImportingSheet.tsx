import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { runBetween } from '../../engine/patch';
import { lazyComponent } from '../kit/lazy';
import { OfferedRuleset } from '../rulesets/lazy';
import { type Importing, type ImportProps, importing } from '../tables/importing';
import { type Choice, choiceForFiles, choiceForText } from './choose-import';

const SHEETS = {
  tables: lazyComponent<ImportProps>(async () => (await import('../tables/ImportSheet')).ImportSheet),
  cards: lazyComponent<ImportProps>(async () => (await import('../notebook/CardsSheet')).CardsSheet),
  creatures: lazyComponent<ImportProps>(async () => (await import('../creatures/CreaturesSheet')).CreaturesSheet),
};

const DroppedBackup = lazyComponent(async () => (await import('../backup/DroppedBackup')).DroppedBackup);

/** While files are looked into, the sheet that they were chosen in stays as it was. */
function useChoice(given: Importing): { given: Importing; choice: Choice } | undefined {
  const { as, isChosen, text, highlighted, files } = given;
  const ofText = useMemo(() => (files ? undefined : choiceForText(given)), [as, isChosen, text, highlighted, files]);
  const [ofFiles, setOfFiles] = useState<{ given: Importing; choice: Choice }>();
  useEffect(() => {
    let isLatest = true;
    if (files) void choiceForFiles(given, files).then((choice) => isLatest && setOfFiles({ given, choice }));
    return () => {
      isLatest = false;
    };
  }, [as, isChosen, files]);
  const shown = useRef<typeof ofFiles>(undefined);
  if (ofText) shown.current = { given, choice: ofText };
  else if (ofFiles?.given.files === files) shown.current = ofFiles;
  return shown.current;
}

export function ImportingSheet(props: Importing) {
  const chosen = useChoice(props);
  if (!chosen) return null;
  const { given, choice } = chosen;
  const close = () => (importing.value = undefined);
  if (choice.is === 'ruleset') return <OfferedRuleset text={choice.text} onClose={close} />;
  if (choice.is === 'backup') return <DroppedBackup files={choice.files} onClose={close} />;

  const diverts = (text: string, before: string) => {
    // What is typed, or added to a longer text, stays where it is being written.
    const { at, end } = runBetween(before, text);
    if (end - at < Math.max(2, text.length / 2)) return false;
    const pasted = { as: choice.is === 'tables' ? undefined : choice.is, folder: given.folder, text };
    if (choiceForText(pasted).is === choice.is) return false;
    importing.value = pasted;
    return true;
  };
  const ImportSheet = SHEETS[choice.is];
  return <ImportSheet {...given} diverts={diverts} />;
}
