import { useLayoutEffect } from 'preact/hooks';
import { notify, withdraw } from '../kit/Notices';
import { closeSheets, isUnderSheet } from '../kit/Sheet';

/** It goes beside a need. If that comes while a map or another sheet hides the page, it says so there. */
export function Knock({ words }: { words: string }) {
  useLayoutEffect(() => {
    if (!isUnderSheet.peek()) return;
    notify(words, { label: 'Go there', run: closeSheets });
    const stop = isUnderSheet.subscribe((isHidden) => isHidden || withdraw(words));
    return () => {
      stop();
      withdraw(words);
    };
  }, []);
  return null;
}
