import browser from 'webextension-polyfill';
import type { Audience } from '../../engine/model/audience';
import type { Head } from '../../engine/model/campaign';
import { writeStory } from '../../engine/views/story';
import { longDate } from '../../platform/dates';
import { saveAndSay } from '../backup/save-file';
import { Choices } from '../kit/Choices';
import { useLongWork } from '../kit/LongWork';

export function ExportStory({ head }: { head: Head }) {
  const { run, bar } = useLongWork();
  const save = (reader: Audience, version: string) => async () => {
    await run('Writing', async (progress) => {
      const parts = await writeStory(browser.storage.local, head, { reader, dateOf: longDate, progress });
      await saveAndSay(`${head.name} (${version}).md`, new Blob(parts, { type: 'text/markdown' }));
    });
    return true;
  };
  return (
    <>
      <p>The story of the game, night by night, as a Markdown file. What was undone or struck is left out.</p>
      <Choices
        choices={[
          {
            label: 'The players’ version',
            hint: 'Only what everyone saw. Safe to hand round.',
            run: save('everyone', 'players'),
          },
          { label: 'The GM’s version', hint: 'With your questions, notes and secrets.', run: save('gm', 'GM') },
        ]}
      />
      {bar}
    </>
  );
}
