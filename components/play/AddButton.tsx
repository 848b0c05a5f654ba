import { ChartPie, Clapperboard, Hash, ImagePlus, type LucideIcon, Plus, Swords, Type, UserRound } from 'lucide-preact';
import type { FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import { NewCharacter } from '../characters/lazy';
import { JoinFight } from '../fights/lazy';
import { Button } from '../kit/Button';
import { lazyComponent } from '../kit/lazy';
import { PopoverButton } from '../kit/Popover';
import { Sheet } from '../kit/Sheet';
import { choosePictures, offerPictures } from '../notebook/offered-pictures';
import { board } from '../store/board';
import { openOnPlay } from '../store/opened';

export const SceneEditor = lazyComponent(async () => (await import('./SceneEditor')).SceneEditor);
const TrackerEditor = lazyComponent(async () => (await import('../trackers/TrackerEditor')).TrackerEditor);

/** The sheet opens once it is made. */
export function CharacterEditor({ close }: { close(): void }) {
  const open = (id: string) => {
    close();
    openOnPlay({ kind: 'sheet', id });
  };
  return <NewCharacter onMade={open} />;
}

interface Addition {
  face: string;
  title: string;
  icon: LucideIcon;
  Editor: FunctionComponent<{ close(): void }>;
}

const additions = (isFighting: boolean): Addition[] => [
  { face: 'Scene', title: 'New scene', icon: Clapperboard, Editor: SceneEditor },
  { face: 'Fight', title: isFighting ? 'Join the fight' : 'New fight', icon: Swords, Editor: JoinFight },
  { face: 'Clock', title: 'New clock', icon: ChartPie, Editor: (props) => <TrackerEditor kind="clock" {...props} /> },
  { face: 'Counter', title: 'New counter', icon: Hash, Editor: (props) => <TrackerEditor kind="counter" {...props} /> },
  { face: 'Words', title: 'New words', icon: Type, Editor: (props) => <TrackerEditor kind="words" {...props} /> },
  { face: 'Character', title: 'New character', icon: UserRound, Editor: CharacterEditor },
];

/** The one button that puts things on Play. */
export function AddButton() {
  const [adding, setAdding] = useState<Addition>();
  const close = () => setAdding(undefined);
  return (
    <>
      <PopoverButton look="chip" class="desk-add" icon={Plus} label="Add to Play" face={<span>Add to Play</span>}>
        {(closeList) => [
          ...additions(board.value?.fight !== undefined).map((addition) => (
            <Button
              key={addition.face}
              look="item"
              icon={addition.icon}
              aria-label={addition.title}
              onClick={() => {
                closeList();
                setAdding(addition);
              }}
            >
              {addition.face}
            </Button>
          )),
          <Button
            key="Picture"
            look="item"
            icon={ImagePlus}
            aria-label="New picture"
            onClick={() => {
              closeList();
              choosePictures(offerPictures);
            }}
          >
            Picture
          </Button>,
        ]}
      </PopoverButton>
      {adding && (
        <Sheet title={adding.title} onClose={close}>
          <adding.Editor close={close} />
        </Sheet>
      )}
    </>
  );
}
