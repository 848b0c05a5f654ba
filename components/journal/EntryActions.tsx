import {
  Copy,
  Ellipsis,
  type LucideIcon,
  Megaphone,
  MegaphoneOff,
  Pencil,
  Reply,
  RotateCw,
  Star,
  Strikethrough,
} from 'lucide-preact';
import { useState } from 'preact/hooks';
import { isSecret } from '../../engine/model/audience';
import { type Entry, hasSecret, isLoose, mayBeRevealed, mayBeReworded } from '../../engine/model/entry';
import { openViewOf } from '../../engine/model/entry-view';
import { eventOf } from '../../engine/model/event';
import { rollInput } from '../../engine/model/sheet';
import { plainLine } from '../../engine/posting/formats/plain';
import { Button, IconButton } from '../kit/Button';
import { copyText } from '../kit/copy';
import { lazyComponent } from '../kit/lazy';
import { PopoverButton } from '../kit/Popover';
import { Sheet } from '../kit/Sheet';
import { masked, rollAsk } from '../store/mask';
import { campaign, campaignId } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { whisperTo } from '../store/whispering-to';
import { annotate } from './annotate';

const Annotation = lazyComponent(async () => (await import('./Annotation')).Annotation);

interface Action {
  label: string;
  hint: string;
  icon: LucideIcon;
  pressed?: boolean;
  run(): unknown;
}

/** What can be done with the secret in an entry, if it has or had one. */
function secrecyOf(entry: Entry): Action | undefined {
  const { number, scene } = entry;
  if (entry.marks.revealed) {
    const run = () => sendToCampaign('hide', { entry: number });
    return { label: 'Hide again', hint: 'Hide it from the players again', icon: MegaphoneOff, run };
  }
  // What the GM means to reveal is the scene that is running, and not just the line that began it.
  if (entry.kind === 'scene' && scene && isSecret(scene.audience) && scene.name === campaign.value?.board.secretScene) {
    const run = () => sendToCampaign('scene', { name: scene.name, audience: 'everyone' });
    return { label: 'Tell the players this scene', hint: 'They see it at once', icon: Megaphone, run };
  }
  if (!mayBeRevealed(entry)) {
    const label = entry.fromSeat ? 'Reply' : 'Whisper again';
    return { label, hint: 'Whisper to the same players', icon: Reply, run: () => whisperTo(entry.to) };
  }
  const run = () => sendToCampaign('reveal', { entry: number, grace: true });
  return hasSecret(entry) ? { label: 'Reveal', hint: 'Reveal it to everyone', icon: Megaphone, run } : undefined;
}

function againOf(entry: Entry): Action | undefined {
  // The new roll would be no whisper: its player would not see it, and a chat's other GMs could.
  if (entry.to) return undefined;
  const look = { label: 'Again', hint: 'Roll it again', icon: RotateCw };
  // A roll that was kept secret stays secret when it is rolled again, whatever its kind's default.
  const audience = isSecret(entry.audience) ? 'gm' : undefined;
  const { again } = entry;
  if (again) return { ...look, run: () => rollAsk(again, audience) };
  const played = eventOf(entry, 'check')?.played;
  if (!played || played.stray) return undefined;
  const { person, row, targets } = played;
  // Nothing is spent unasked.
  const input = { ...rollInput({ ...played.attempt, spends: undefined }), person, row, targets, audience } as const;
  return { ...look, run: () => sendToCampaign('rollCheck', { ...input, ...masked() }) };
}

/** Two buttons for what is most often done with this entry, and a menu of the rest. */
export function EntryActions({ entry }: { entry: Entry }) {
  const [captioning, setCaptioning] = useState(false);
  const close = () => setCaptioning(false);
  const { number, marks } = entry;
  const secrecy = secrecyOf(entry);
  const star: Action = {
    label: 'Star',
    hint: 'Star it for the recap',
    icon: Star,
    pressed: marks.starred === true,
    run: () => annotate(entry, { starred: !marks.starred }, campaignId.peek()),
  };
  const caption: Action = {
    label: mayBeReworded(entry) ? 'Edit the note' : 'Caption',
    hint: mayBeReworded(entry) ? 'Change its words' : 'Say what it turned out to mean',
    icon: Pencil,
    run: () => setCaptioning(true),
  };
  const again = againOf(entry);
  const strike: Action = {
    label: marks.struck ? 'Unstrike' : 'Strike',
    hint: marks.struck ? 'It counts again' : 'It no longer counts',
    icon: Strikethrough,
    run: () => sendToCampaign('strike', { entry: number, struck: !marks.struck }),
  };
  const copy: Action = {
    label: 'Copy',
    hint: 'As one line, for a chat',
    icon: Copy,
    run: () => copyText(plainLine(openViewOf(entry))),
  };
  const buttons = [secrecy ?? star, again ?? caption];
  const items = [star, caption, copy, ...(isLoose(entry) ? [strike] : [])].filter((each) => !buttons.includes(each));
  return (
    <>
      {buttons.map(({ label, hint, icon, pressed, run }, place) => (
        <IconButton key={place} label={label} title={hint} icon={icon} aria-pressed={pressed} onClick={run} />
      ))}
      <PopoverButton look="icon" label="More for this entry" icon={Ellipsis}>
        {(hide) =>
          items.map(({ label, hint, icon, pressed, run }) => (
            <Button
              key={label}
              look="item"
              icon={icon}
              title={hint}
              aria-pressed={pressed}
              onClick={() => {
                hide();
                run();
              }}
            >
              {label}
            </Button>
          ))
        }
      </PopoverButton>
      {captioning && (
        <Sheet title={caption.label} onClose={close}>
          <Annotation entry={entry} close={close} />
        </Sheet>
      )}
    </>
  );
}
