import { Copy, Megaphone, MegaphoneOff, Pencil, RotateCw, Star, Strikethrough } from 'lucide-preact';
import { isSecret } from '../../engine/model/audience';
import { type Entry, hasSecret, isLoose } from '../../engine/model/entry';
import { openViewOf } from '../../engine/model/entry-view';
import { plainLine } from '../../engine/posting/formats/plain';
import { IconButton } from '../kit/Button';
import { copyText } from '../kit/copy';
import { lazyComponent } from '../kit/lazy';
import { SheetButton } from '../kit/Sheet';
import { rollAsk } from '../store/mask';
import { campaign, campaignId } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { annotate } from './annotate';
import { TellSceneButton } from './TellSceneButton';

const Annotation = lazyComponent(async () => (await import('./Annotation')).Annotation);

export function EntryActions({ entry }: { entry: Entry }) {
  const { again, number, marks } = entry;
  // A roll that was kept secret stays secret when it is rolled again, whatever its kind's default.
  const audience = isSecret(entry.audience) ? 'gm' : undefined;
  // What the GM means to reveal is the scene that is running, and not just the line that began it.
  const began = entry.kind === 'scene' && isSecret(entry.scene?.audience) && entry.scene?.name;
  const secretScene = began && began === campaign.value?.board.secretScene && began;
  return (
    <>
      <IconButton
        label="Star"
        title="Star it for the recap"
        icon={Star}
        class="entry-star"
        aria-pressed={marks.starred === true}
        onClick={() => annotate(entry, { starred: !marks.starred }, campaignId.peek())}
      />
      <SheetButton look="icon" icon={Pencil} label={entry.kind === 'note' ? 'Edit the note' : 'Caption'}>
        {(close) => <Annotation entry={entry} close={close} />}
      </SheetButton>
      {secretScene && <TellSceneButton name={secretScene} />}
      {((hasSecret(entry) && !secretScene) || marks.revealed) && (
        <IconButton
          label={marks.revealed ? 'Hide again' : 'Reveal'}
          title={marks.revealed ? 'Hide from the players again' : 'Reveal to everyone'}
          icon={marks.revealed ? MegaphoneOff : Megaphone}
          onClick={() =>
            marks.revealed
              ? sendToCampaign('hide', { entry: number })
              : sendToCampaign('reveal', { entry: number, grace: true })
          }
        />
      )}
      {isLoose(entry) && (
        <IconButton
          label={marks.struck ? 'Unstrike' : 'Strike'}
          icon={Strikethrough}
          onClick={() => sendToCampaign('strike', { entry: number, struck: !marks.struck })}
        />
      )}
      {again && <IconButton label="Again" icon={RotateCw} onClick={() => rollAsk(again, audience)} />}
      <IconButton label="Copy" icon={Copy} onClick={() => copyText(plainLine(openViewOf(entry)))} />
    </>
  );
}
